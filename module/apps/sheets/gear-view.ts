import { type CharacterData, dataOf, NpcData } from "../../data/actors.ts";
import { advancementTerms } from "../../data/settings.ts";
import { actorOf } from "../../play/identity.ts";
import { isTemplate } from "../../play/template-actors.ts";
import { total } from "../../rules/core/parts.ts";
import { keysOf } from "../../rules/core/records.ts";
import { isCorrupted, storedIn } from "../../rules/mechanics/energy/converters.ts";
import { whyBroken } from "../../rules/mechanics/energy/sources.ts";
import { drawnThisRound, fuelLeft, misfit, slotsTaken } from "../../rules/mechanics/gear/engines.ts";
import type { Build, Character } from "../../rules/model/characters/character.ts";
import { hasTrait } from "../../rules/model/characters/special-traits.ts";
import { ABILITIES } from "../../rules/model/characters/traits.ts";
import { canBeReloaded } from "../../rules/model/gear/ammunition.ts";
import { findGear, type Gear, GEAR_TYPES, hitPointsLeft, ofType } from "../../rules/model/gear/gear.ts";
import { purchaseDc } from "../../rules/model/gear/prices.ts";
import { LOCATIONS } from "../../rules/model/gear/tables.ts";
import { isNatural } from "../../rules/model/gear/weapon.ts";
import {
  avatarBudget,
  avatarParts,
  hasCyberspace,
  scoreBreaches,
} from "../../rules/powers/advancement/restrictions.ts";
import { DATAMIND_USES, linkRange } from "../../rules/procedures/campaign/datamind.ts";
import { handlingsOf } from "../../rules/procedures/gear/handling.ts";
import { listText, reasonText, signed, t, timeText } from "../../text/words.ts";
import { derivedAmount } from "../breakdown.ts";
import { checkboxControl } from "../forms/controls.ts";
import { loadFigure, weightFigure } from "../load-figures.ts";
import { ammunitionFigures } from "../weapon-figures.ts";
import type { ActorContext } from "./actor-context.ts";

type Figures = Record<string, string | number | false | undefined>;

function gearFigures(holder: Character, gear: Gear): Figures {
  const { type, powers, joined, expires, count, hitPoints } = gear;
  const [time] = holder.now;
  const of = (left: number, most: number): string => t("sheet.outOf", { left, most });
  const made = !["armor", "weapon", "ammunition", "converter", "equipment"].includes(type);
  const shared = {
    "field.specialEffect": made && t(`specialEffect.${gear.specialEffect}`),
    "tab.powers": powers.length > 0 && listText(powers.map(({ name }) => name)),
    "counter.hitPoints": hitPointsLeft(gear) < hitPoints && of(hitPointsLeft(gear), hitPoints),
  };
  if (gear.planned) return { ...shared, "figure.purchaseDc": purchaseDc(gear) };
  const own: Readonly<Record<Gear["type"], () => Figures>> = {
    device: () => ({ "figure.engine": findGear(holder, joined)?.name }),
    engine: () => ({
      "figure.output": of(Math.max(0, gear.rating - drawnThisRound(holder, gear)), gear.rating),
      "figure.fuel": timeText(fuelLeft(gear, time)),
      "field.location": gear.location && t(`location.${gear.location}`),
    }),
    charge: () => ({
      "fieldOf.gear.count": String(count),
      "part.energy": gear.energy,
      "field.level": t(`level.${gear.level}`),
      "figure.loadedIn": findGear(holder, joined)?.name,
    }),
    converter: () => ({ "part.energy": of(storedIn(gear, time), gear.capacity) }),
    fetish: () => ({
      "figure.keeps": count > 0 && expires !== null && expires > time && timeText(expires - time),
    }),
    armor: () => ({ "stat.defense": signed(gear.bonus) }),
    weapon: () => ({}),
    equipment: () => ({ "field.quantity": count !== 1 && String(count) }),
    ammunition: () => ({ "field.ammunition": gear.ammunition, "figure.left": String(count) }),
  };
  return { ...shared, ...own[type]() };
}

function stateOf(gear: Gear, time: number): string | undefined {
  const { type, planned, jammed, since, count, expires, grafted, worn } = gear;
  const states = {
    dropped: gear.dropped,
    planned,
    broken: !hitPointsLeft(gear),
    jammed,
    stalled: type === "engine" && !fuelLeft(gear, time),
    running: type === "engine" && since !== null,
    usedUp: ["fetish", "charge", "ammunition", "equipment"].includes(type) && !count,
    inert: expires !== null && expires <= time,
    grafted,
    inUse: worn && type === "equipment",
    worn,
  };
  const state = keysOf(states).find((key) => states[key]);
  return state && t(`gearState.${state}`);
}

function rowOf(holder: Character, gear: Gear, template: boolean): object {
  const { id, name, img, location } = gear;
  const weapon = holder.build.weapons.find((one) => one.id === id);
  const error = location && !whyBroken(gear) ? misfit(holder, gear, location) : undefined;
  return {
    ...{ id, name, img },
    state: stateOf(gear, holder.now[0]),
    fault: error && reasonText(error),
    figures: [
      ...Object.entries(gearFigures(holder, gear)).flatMap(([label, value]) =>
        value ? { label: t(label), value } : [],
      ),
      ...(weapon ? ammunitionFigures(holder, weapon) : []),
      ...weightFigure(holder, gear),
    ],
    // Handing over from a template would take it from every token.
    handlings: handlingsOf(gear)
      .filter((op) => !template || !["hand", "sell"].includes(op))
      .filter((op) => op !== "reload" || (weapon && canBeReloaded(holder, weapon)))
      .map((op) => ({
        id: `${id}|${op}`,
        label: t(`gear.${gear.worn && op === "don" ? "doff" : gear.worn && op === "use" ? "stow" : op}`),
      })),
  };
}

export const isRestricted = ({ powerLevel }: Build): boolean =>
  powerLevel === null && advancementTerms().restrictions;

function budgetView(data: CharacterData): object | undefined {
  const base = data instanceof NpcData && data.avatarOf ? actorOf(data.avatarOf) : undefined;
  const budget = base && dataOf(base) && avatarBudget((dataOf(base) ?? data).stats.build);
  if (!base || budget === undefined) return undefined;
  const parts = avatarParts(data.stats.build);
  return {
    text: t("sheet.avatarOf", { name: base.name, budget }),
    spent: derivedAmount(t("sheet.pointsSpent"), parts),
    over: Math.max(0, total(parts) - budget),
    percent: Math.round((100 * total(parts)) / Math.max(1, budget)),
  };
}

const NET_ICONS = {
  global: "fa-globe",
  subtle: "fa-user-secret",
  manual: "fa-download",
  emp: "fa-burst",
  hack: "fa-terminal",
  avatar: "fa-vr-cardboard",
} as const;

/** What a Datamind and a Datalink let a character do. */
function datamindView(character: Character): object[] {
  const { build } = character;
  const uses = hasTrait(character, "datamind")
    ? DATAMIND_USES.filter((use) => use !== "emp" || game.user.isGM)
    : [];
  const links = [
    ...(linkRange(character) > 0 ? (["hack"] as const) : []),
    ...(hasCyberspace(build) ? (["avatar"] as const) : []),
  ];
  return [
    ...uses.map((id) => ({ id, action: "datamind", name: t(`datamind.${id}`) })),
    ...links.map((id) => ({ id, action: id, name: t(`sheet.${id}`) })),
  ].map((one) => ({ ...one, icon: NET_ICONS[one.id], text: t(`netText.${one.id}`) }));
}

export function gearView({ actor, character, data }: ActorContext): object {
  const { build } = character;
  const natural = build.weapons.filter(isNatural).map(({ id }) => id);
  const gear = character.gear?.filter(({ id }) => !natural.includes(id)) ?? [];
  const template = isTemplate(actor);
  const places = ofType(character, "engine").length ? keysOf(LOCATIONS) : [];
  return {
    wealth: data.wealth.value,
    load: loadFigure(character),
    ignoresLoad: checkboxControl("system.ignoresLoad", data.ignoresLoad, { label: t("field.ignoresLoad") }),
    searches: !template,
    gear: gear.map((held) => rowOf(character, held, template)),
    gearTypes: GEAR_TYPES.map((value) => ({ value, label: game.i18n.localize(`TYPES.Item.${value}`) })),
    slots: places.map((place) => ({
      label: t(`location.${place}`),
      taken: slotsTaken(character, place),
      most: LOCATIONS[place],
    })),
    net: datamindView(character),
    ordinaryArms: isRestricted(build) && gear.some(({ type }) => type === "weapon" || type === "armor"),
  };
}

/** What stands at the top of the first tab: the campaign's restrictions, and an avatar's budget. */
export function warningsView({ character, data }: ActorContext): object {
  const { build } = character;
  const breaches = isRestricted(build)
    ? ABILITIES.flatMap((id) => scoreBreaches(build, id)).map(reasonText)
    : [];
  return {
    avatar: budgetView(data),
    breaches: [...breaches, ...(isCorrupted(character) ? [t("note.corrupted")] : [])],
  };
}
