import { readdirSync } from "node:fs";
import { amountOf } from "../../../module/rules/core/formula.ts";
import { recordOf } from "../../../module/rules/core/records.ts";
import { orRefusal, Refusal } from "../../../module/rules/core/refusal.ts";
import type { Character } from "../../../module/rules/model/characters/character.ts";
import { SKILL_IDS } from "../../../module/rules/model/characters/skills.ts";
import { DEFAULT_GEAR } from "../../../module/rules/model/gear/gear.ts";
import { isMet, openOptions, type Picks } from "../../../module/rules/model/powers/choices.ts";
import { LEVEL_RANKS } from "../../../module/rules/model/powers/levels.ts";
import { ENVELOPE_FIELDS, type Power } from "../../../module/rules/model/powers/power.ts";
import { expanded } from "../../../module/rules/powers/definition/expansion.ts";
import { preparePower } from "../../../module/rules/powers/definition/prepared.ts";
import { fullStrength, statsOf } from "../../../module/rules/powers/definition/stats.ts";
import { box, device } from "../gear/kit.ts";
import {
  buildOf,
  homebrew,
  power,
  spot,
  weapon,
  World,
  type Faces,
  type Played,
  type Sketch,
} from "../world.ts";

export const slugsIn = (pack: string) =>
  readdirSync(`packs/${pack}`).map((file) => file.replace(".yaml", ""));

/** Something for a power that works on gear: a loose device, a graft with spent charges, and a gun. */
const KIT: Sketch = {
  weapons: [weapon("pistol", { size: "large" })],
  gear: [
    device({ id: "trinket", size: "fine", powers: [] }),
    device({ grafted: true, size: "fine", powers: [] }),
    box({ count: 1 }),
    { ...DEFAULT_GEAR, id: "pistol", name: "pistol", img: "", type: "weapon" },
  ],
};

const kitFor = (known: Power) => JSON.stringify(known).includes(`"kind":"gear"`) && KIT;

/** A level 1 character who meets every requisite of a power: all skills at 10 ranks, and each power that it names. */
export function adept(known: Power, sketch: Sketch = {}): Sketch {
  const wanted = [known.requires, ...known.evolutions.map(({ requires }) => requires)].join().toLowerCase();
  const others = [
    ...new Set([...wanted.matchAll(/(?<!!)(?:ranks|level)in\((\w+)\)/g)].map(([, name]) => name)),
  ];
  const zap = homebrew("zap", { energy: "1", attack: "touch", effects: [{ kind: "damage" }] });
  const powers = [
    known,
    zap,
    ...others.map((name) => homebrew(name, { ranks: 10, reach: "self", group: "defense" })),
  ];
  return { skills: recordOf(SKILL_IDS, () => 10), health: 1000, ...kitFor(known), ...sketch, powers };
}

/** A pack power's figures at full level, as the sheet shows them. */
export function figures(slug: string, ranks: number, changes = {}, sketch: Sketch = {}, picks: Picks = {}) {
  const known = power(slug, ranks, changes);
  const user = { build: buildOf(adept(known, sketch)), marks: [] };
  return statsOf(preparePower(user, known, fullStrength(user, known), picks));
}

const FOE_POWERS = [
  homebrew("ray", {
    energy: "2",
    attack: "normal",
    effects: [{ kind: "damage", amount: "3d6", damageType: "fire" }],
  }),
  homebrew("sap", { attack: "touch", save: "will", effects: [{ kind: "drain", amount: "2", returns: "1" }] }),
  homebrew("probe", {
    group: "telepathy",
    energy: "2",
    save: "will",
    effects: [{ kind: "condition", rounds: "1" }],
  }),
  homebrew("ward", { reach: "self", energy: "1", effects: [{ kind: "modifier" }] }),
];

/** The user with an ally and a foe at arm's length, a second foe behind the first, and a wall beyond. */
export function arena(known: Power) {
  const foe = { powerLevel: 5, health: 1000, powers: FOE_POWERS };
  const cast: Record<string, Sketch> = {
    user: adept(known, { at: [10, 10], cha: 14, con: 14 }),
    ally: { at: [10, 9], health: 1000, ...kitFor(known) },
    foe: { ...foe, at: [11, 10], dr: 2 },
    other: { ...foe, at: [12, 10] },
    beast: { health: 1000, at: [9, 10], mind: "mammal" },
  };
  return new World(cast, { walls: [[14, 0, 15, 20]] });
}

/** The usual picks, and then each option of each choice by itself. */
export function picksToTry(world: World, known: Power): Picks[] {
  const user = world.get("user");
  const { scope } = preparePower(user, known, fullStrength(user, known));
  const offered = expanded(known).choices.filter(
    ({ when, requires }) => when === "use" && isMet(requires, scope),
  );
  const variants = offered.flatMap((choice): Picks[] => {
    const { id, style, total } = choice;
    if (style === "number") return [{ [id]: Math.min(2, total ? amountOf(total, scope).flat : 2) }];
    const options = openOptions(choice, scope).slice(style === "one" ? 1 : 0, 8);
    return options.map((option) => (style === "one" ? { [id]: option.id } : { [option.id]: 1 }));
  });
  return [{}, ...variants];
}

/** The user's rolls are high and everyone else's low, or the other way about. */
export const luck =
  (userRolls: number, othersRoll: number): Faces =>
  ({ count, faces, roller }) => {
    const d20 = roller === "user" || roller?.startsWith("m") ? userRolls : othersRoll;
    return Array(count).fill(faces === 20 && roller ? d20 : Math.ceil(faces / 2));
  };

/** Uses a power, then gives all that it left behind a chance to act. Returns the reason if the use is refused. */
export function playThrough(world: World, known: Power, picks: Picks, faces: Faces) {
  const settle = (played: Played | undefined) => {
    for (let asked = 0; asked < 10 && played?.card.rows.some(({ question }) => question); asked += 1) {
      const { kind } = played.card.rows.find(({ question }) => question)!.question!;
      played.answer(kind === "reaction" || kind === "item" ? 0 : "roll", faces);
    }
  };
  const attempt = (action: () => Played | undefined) => {
    const result = orRefusal(() => settle(action()));
    // A broken formula or field is the data's fault. Anything else is the rules saying no.
    if (result instanceof Refusal && /^(formula|unknownValue|fieldType|effect|gone)/.test(result.reason.key))
      throw new Error(JSON.stringify(result.reason));
    return result instanceof Refusal ? result.reason : undefined;
  };
  const foesAttack = () => {
    attempt(() => world.attack("foe", "user", {}, faces));
    for (const item of ["ray", "sap", "probe"])
      attempt(() => world.use("foe", item, { targets: ["user"] }, faces));
  };

  world.use("foe", "ward");
  if (known.choices.some(({ style }) => style === "felt"))
    world.use("other", "ray", { targets: ["user"] }, { d20: 19 });
  const user = world.get("user");
  const { power: form } = preparePower(user, known, fullStrength(user, known), picks);
  const area = form.shape === "none" ? undefined : form.shape === "spot" ? spot(10, 11) : spot(11, 10);
  const targets = [form.friendly ? "ally" : "foe"];
  const refused = form.reactive
    ? undefined
    : attempt(() => world.use("user", known.id, { targets, area, picks }, faces));
  if (form.group === "telepathy" && !form.reactive && form.reach !== "self" && !area)
    attempt(() => world.use("user", known.id, { targets: ["beast"], picks }, faces));
  attempt(() => world.use("user", "zap", { targets: ["foe"] }, faces));
  attempt(() => world.check("user", "diplomacy", { targets: ["foe"], dc: 10 }, faces));
  attempt(() => world.attack("ally", "foe", {}, faces));
  foesAttack();
  attempt(() => world.skip(6, faces));
  for (const actor of [...world.characters.keys()])
    for (const { mark, index } of world.characters.has(actor) ? world.actions(actor) : [])
      if (world.characters.has(actor))
        attempt(() =>
          world.play(
            { type: "direct", actor, mark, index, targets: [actor === "foe" ? "user" : "foe"] },
            faces,
          ),
        );
  attempt(() => world.harm("user", 600, {}, faces));
  attempt(() => world.skip(12, faces));
  attempt(() => world.skip(3600, faces));
  return refused;
}

/** All that the table would see of a play-through, apart from what is only told to the GM. `user` is as they began. */
export function outcomeOf(world: World, known: Power, picks: Picks, user: Character) {
  const { power: form, scope } = preparePower(user, known, fullStrength(user, known), picks);
  const envelope = Object.entries(ENVELOPE_FIELDS)
    .filter(([name]) => name !== "narration")
    .map(([name, { type }]) => (type === "formula" ? amountOf(form[name], scope) : form[name]));
  const rows = world.log.flatMap(({ card }) => card.rows);
  const lines = rows
    .flatMap((row) => row.lines)
    .filter((line) => line.t !== "note" || line.key !== "narration");
  const passives = user.build.passives?.map(({ boosts, grants, triggers }) => [boosts, grants, triggers]);
  const totals = expanded(known).choices.map(({ total }) => amountOf(total, scope));
  // A mark remembers that an evolution was taken, which by itself changes nothing.
  return JSON.stringify(
    [totals, envelope, lines, rows.map(({ changes }) => changes), passives],
    (key, value) => (key === "scope" ? undefined : value),
  );
}

export const LEVELS = LEVEL_RANKS.slice(0, 4);
