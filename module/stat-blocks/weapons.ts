import type { Effect } from "../rules/core/fields.ts";
import { clamp } from "../rules/core/parts.ts";
import { damageTypesIn } from "../rules/model/harm/damage-types.ts";
import { linkFeat } from "./abilities.ts";
import { isDamageType, type PrintedAttack, readAttacks, singular } from "./attacks.ts";
import { reachesOf } from "./body.ts";
import { type ItemSource, nameKey } from "./catalog.ts";
import type { NpcDraft } from "./draft.ts";
import { gearLike, isEntryFor, possessionsOf } from "./gear.ts";
import { abbreviationOf } from "./labels.ts";

const NATURAL = {
  piercing: /\b(bite|gore|sting(er)?|fang|horn|tusk|beak|snake|spike|quill|proboscis)s?$/i,
  slashing: /(claw|talon|rake|pincer|blade)s?$/i,
  bludgeoning:
    /\b(slam|slap|tail|tentacle|hoof|butt|wing|kick|stamp|ram|fist|punch|touch|pseudopod|tendril|vine)s?$|^unarmed/i,
};

/** For a ranged weapon that nothing in the catalog resembles. */
const USUAL_INCREMENT = "30";

export interface PrintedAttacks {
  /** For each weapon, the entry that gives its numbers. */
  readonly weapons: readonly (readonly [item: ItemSource, printed: PrintedAttack])[];
  /** The bonuses that name no weapon. */
  readonly bare: readonly PrintedAttack[];
  readonly routines: readonly (readonly (readonly [item: ItemSource, printed: PrintedAttack])[])[];
  readonly riders: readonly (readonly [quality: string, weapon: string])[];
}

function modelFor(draft: NpcDraft, { name, ranged }: PrintedAttack): ItemSource | undefined {
  const { catalog } = draft;
  const exact = catalog.named(["weapon"], name);
  if (exact ?? /^unarmed/i.test(name)) return exact;
  const description = `${name} ${possessionsOf(draft).find((entry) => isEntryFor(entry, name)) ?? ""}`;
  const like = gearLike(draft, description, ["weapon"]) ?? catalog.describedBy(["weapon"], description);
  return ranged === undefined || ranged === ((like?.system.handling ?? "melee") !== "melee")
    ? like
    : undefined;
}

/** Extra dice, such as `1d6 acid`, as an effect of the weapon. */
function extraDamage(rider: string): Effect | undefined {
  const [, amount, type = ""] = /^(\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,4})?) ?(.*)$/i.exec(rider) ?? [];
  const isKnown = amount && (!type || isDamageType(type));
  return isKnown
    ? { kind: "damage", amount: amount.toLowerCase(), damageType: damageTypesIn(type).join(", ") }
    : undefined;
}

function addWeapon(draft: NpcDraft, printed: PrintedAttack, isPrimary: boolean): ItemSource {
  const { name, dice, flat, threat = 20, words, times, ranged, touch, riders } = printed;
  const model = modelFor(draft, printed);
  const [bodily] = Object.entries(NATURAL).find(([, pattern]) => pattern.test(name)) ?? [];
  const isCarried = possessionsOf(draft).some((entry) => isEntryFor(entry, name));
  const usesTools = ["", "humanoid", "giant", "monstrousHumanoid", "fey"].includes(
    draft.system.creature.type,
  );
  const isNatural = !model && !isCarried && (bodily !== undefined || !usesTools);
  const own = {
    handling: ranged ? "fired" : "melee",
    damageType: bodily ?? "",
    ...(ranged && { increment: USUAL_INCREMENT }),
  };
  const item = draft.add(model ?? { name, type: "weapon", system: own });
  const type = damageTypesIn(words.filter(isDamageType).join(" ")).join(", ");
  const [reach = 0] = reachesOf(draft).find(([, of]) => nameKey(of).includes(nameKey(name))) ?? [];
  const longer = reach - (draft.system.creature.reach ?? 0);
  if (nameKey(item.name) !== nameKey(name)) item.name = name;
  item.system.effects = [
    ...((item.system.effects ?? []) as Effect[]),
    ...riders.flatMap((rider) => extraDamage(rider) ?? []),
  ];
  Object.assign(
    item.system,
    { damage: dice || String(flat), threat: String(clamp(threat, 2, 20)), touch },
    { endless: item.system.feed !== "consumed" && (ranged ?? false) },
    !dice && { strength: "none" },
    type && type !== damageTypesIn(String(item.system.damageType)).join(", ") && { damageType: type },
    words.some((word) => /lethal|subdual/.test(word)) && { stuns: true },
    longer > 0 && { reach: String(longer) },
    isNatural && { natural: isPrimary ? "primary" : "secondary", times: String(times) },
  );
  if (ranged && !model) draft.note(`${name} (${USUAL_INCREMENT} ft. increment?)`);
  return item;
}

/** An attack with no roll, as in `swarm (2d6 plus poison)`, is a special quality. Says whether there is one. */
function linkUnrolled(draft: NpcDraft, piece: string): boolean {
  const [, name = "", amount = "", rest = ""] =
    /^(?:or )?([a-z ]+?) ?\((\d+d\d+(?: ?[+-] ?\d+)?)(.*)\)\.?$/i.exec(piece) ?? [];
  const quality = name && draft.catalog.named(["feat"], name, `${name} attack`);
  if (!quality) return false;
  if (rest.trim()) draft.note(`${quality.name}: ${rest.trim()}`);
  return (
    draft.items.some((item) => item.name === quality.name) || linkFeat(draft, `${quality.name} (${amount})`)
  );
}

/** Adds a weapon for each attack that the block names. */
export function readWeapons(draft: NpcDraft): PrintedAttacks {
  const [single = [], full = []] = (["attack", "fullAttack"] as const).map((id) => {
    const { routines, unread } = readAttacks(draft.field(id).replace(/^same.*/i, draft.field("attack")));
    for (const piece of unread) if (!linkUnrolled(draft, piece)) draft.note(`${abbreviationOf(id)} ${piece}`);
    return routines.map((routine) =>
      routine.map((one) =>
        one.dice && /^(weapon)?$/i.test(one.name)
          ? { ...one, name: `${one.ranged ? "Ranged" : "Melee"} weapon` }
          : one,
      ),
    );
  });
  const keyOf = ({ name, ranged }: PrintedAttack): string => `${nameKey(singular(name))}${ranged ? "@" : ""}`;
  const all = [...single, ...full];
  const weapons = new Map<string, [ItemSource, PrintedAttack]>();
  for (const routine of all)
    for (const printed of routine.filter((one) => one.name && !weapons.has(keyOf(one)))) {
      const same = all.flat().filter((other) => keyOf(other) === keyOf(printed));
      const isPrimary =
        all.some(([first]) => first && keyOf(first) === keyOf(printed)) ||
        printed.bonuses[0] === routine[0]?.bonuses[0];
      const times = Math.max(...same.map((other) => other.times));
      weapons.set(keyOf(printed), [addWeapon(draft, { ...printed, times }, isPrimary), printed]);
    }
  const withItem = (printed: PrintedAttack): (readonly [ItemSource, PrintedAttack])[] => {
    const [item] = weapons.get(keyOf(printed)) ?? [];
    return item ? [[item, printed]] : [];
  };
  return {
    weapons: [...weapons.values()],
    bare: all.flat().filter(({ name }) => !name),
    routines: (full.length ? full : single)
      .map((routine) => routine.flatMap(withItem))
      .filter(({ length }) => length),
    riders: [...weapons.values()].flatMap(([{ name, system }, { riders }]) =>
      // A weapon from the catalog that has effects of its own, such as a stun gun, plays its rider already.
      riders.some(extraDamage) || !(system.effects as Effect[]).length
        ? riders.filter((rider) => !extraDamage(rider)).map((rider) => [rider, name] as const)
        : [],
    ),
  };
}
