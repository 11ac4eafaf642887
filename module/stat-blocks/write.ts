import { type Amount, notation } from "../rules/core/formula.ts";
import { total } from "../rules/core/parts.ts";
import { keysOf } from "../rules/core/records.ts";
import { reputationParts } from "../rules/model/advancement/reputation.ts";
import { boostsTo } from "../rules/model/characters/boosts.ts";
import type { Character } from "../rules/model/characters/character.ts";
import { speedOf } from "../rules/model/characters/movement.ts";
import { reachOf } from "../rules/model/characters/reach.ts";
import {
  abilityModifier,
  baseAttackParts,
  initiativeParts,
  maximumOf,
  saveParts,
} from "../rules/model/characters/stats.ts";
import { ABILITIES, SIZES } from "../rules/model/characters/traits.ts";
import { RACIAL_SAVES } from "../rules/model/creatures/creature-types.ts";
import {
  creatureOf,
  fractionText,
  lacksScore,
  OTHER_SPEEDS,
  SPACES_BY_SIZE,
} from "../rules/model/creatures/creature.ts";
import { armorWorn } from "../rules/model/gear/armor.ts";
import { figureOf, isNatural, type Weapon } from "../rules/model/gear/weapon.ts";
import { PHYSICAL_TYPES } from "../rules/model/harm/damage-types.ts";
import { grappleParts } from "../rules/procedures/combat/actions/contest.ts";
import { fullAttackOf, strikesSingly } from "../rules/procedures/combat/weapons/full-attack.ts";
import { usualDamage, weaponError } from "../rules/procedures/combat/weapons/profile.ts";
import { inWords } from "./descriptor.ts";
import { capitalized, signed } from "./text.ts";
import { attackTotal, defensesOf, THRESHOLD_STEP } from "./totals.ts";
import { plainName, qualitiesText, sectionsOf, type Subject } from "./write-lists.ts";

function heading({ name, build }: Character): string {
  const classes = build.classes.filter(({ racial }) => !racial);
  const levels = classes.map((of) => `${of.name} ${of.levels}`).join("/");
  const isListed =
    !levels || classes.every((of) => new RegExp(String.raw`[a-z] ${of.levels}\b`, "i").test(name));
  return isListed ? name : `${name} (${levels})`;
}

function hitDiceText({ build }: Character, con: number): string {
  const dice = build.classes.map(({ levels, hitDie, racial }) => {
    const count = racial?.dice ?? levels;
    return `${fractionText(count)}${count < 1 ? " " : ""}d${hitDie}${con ? signed(con * levels) : ""}`;
  });
  return dice.join(" plus ");
}

function speedText(character: Character): string {
  const { speeds, maneuverability } = creatureOf(character.build);
  const others = OTHER_SPEEDS.filter((mode) => speeds[mode]).map(
    (mode) => `${mode} ${speeds[mode]} ft.${mode === "fly" ? ` (${maneuverability})` : ""}`,
  );
  const walks = character.build.speed > 0 || !others.length;
  return [...(walks ? [`${speedOf(character)} ft.`] : []), ...others].join(", ");
}

function defenseText(character: Character): string {
  const { build, gear = [] } = character;
  const [usual, touch, flatFooted] = defensesOf(character);
  const parts: [string, number][] = [
    ["size", SIZES[build.size].modifier],
    ["Dex", abilityModifier(character, "dex")],
    ["natural", creatureOf(build).naturalArmor],
    ...armorWorn(gear).map(({ name, bonus }): [string, number] => [plainName(name), bonus]),
  ];
  const breakdown = parts.filter(([, value]) => value).map(([name, value]) => `${signed(value)} ${name}`);
  return `${usual}, touch ${touch}, flat-footed ${flatFooted}${breakdown.length ? ` (${breakdown.join(", ")})` : ""}`;
}

/** Attacks with one weapon that are written as one entry. */
interface Entry {
  readonly weapon: Weapon;
  readonly bonuses: number[];
  readonly damage: Amount;
}

function entryText({ weapon, bonuses, damage }: Entry): string {
  const { name, handling, touch, threat, stuns, damageType, effects } = weapon;
  const isMany = bonuses.length > 1 && new Set(bonuses).size === 1;
  const extra = effects.flatMap((one) =>
    one.kind === "damage" ? `plus ${one.amount ?? ""} ${one.damageType ?? ""}`.trim() : [],
  );
  const type = PHYSICAL_TYPES.includes(damageType) ? "" : damageType.replaceAll(",", "");
  const harm = [
    notation(damage) + (Number(threat) < 20 ? `/${threat}-20` : ""),
    stuns && "nonlethal",
    type,
    ...extra,
  ];
  const [shown, named] = isMany
    ? [bonuses.slice(0, 1), `${bonuses.length} ${plainName(name).replace(/(?<!s)$/, "s")}`]
    : [bonuses, plainName(name)];
  const reach = `${handling === "melee" ? "melee" : "ranged"}${touch ? " touch" : ""}`;
  return `${shown.map(signed).join("/")} ${reach} (${harm.filter(Boolean).join(" ")}, ${named})`;
}

const singleEntry = (character: Character, weapon: Weapon): Entry => ({
  weapon,
  bonuses: [attackTotal(character, weapon)],
  damage: usualDamage(character, weapon),
});

function routineText(character: Character, first: Weapon): string {
  const entries: Entry[] = [];
  for (const { item, modifiers = [], damage: more = 0 } of strikesSingly(first)
    ? fullAttackOf(character, first)
    : [{ item: first.id }]) {
    const { weapon, bonuses, damage } = singleEntry(
      character,
      character.build.weapons.find(({ id }) => id === item) ?? first,
    );
    const [last, bonus] = [entries.at(-1), (bonuses[0] ?? 0) + total(modifiers)];
    if (last?.weapon === weapon) last.bonuses.push(bonus);
    else entries.push({ weapon, bonuses: [bonus], damage: { ...damage, flat: damage.flat + more } });
  }
  return entries.map(entryText).join(", ");
}

function attackFields(character: Character): string[] {
  const sound = character.build.weapons.filter((weapon) => !weaponError(character, weapon));
  const primary = sound.filter(({ natural }) => natural !== "secondary");
  const leading = primary.length ? primary : sound;
  const alternatives = (texts: readonly string[]): string => texts.join(", or ") || "none";
  return [
    `Atk ${alternatives(leading.map((weapon) => entryText(singleEntry(character, weapon))))}`,
    `Full Atk ${alternatives(leading.map((weapon) => routineText(character, weapon)))}`,
  ];
}

function reachText(character: Character): string {
  const feet = reachOf(character);
  const longer = character.build.weapons.filter((weapon) => isNatural(weapon) && figureOf(weapon, "reach"));
  return [
    `${feet} ft.`,
    ...longer.map((one) => `${feet + figureOf(one, "reach")} ft. (${plainName(one.name)})`),
  ].join(", ");
}

/** A character as a d20 Modern stat block. Give it one with no marks, so that nothing passing is written down. */
export function writeStatBlock(character: Subject): string {
  const { build, counters } = character;
  const { challengeRating, type, subtypes } = creatureOf(build);
  const score = (id: (typeof ABILITIES)[number]): string =>
    lacksScore(build, id) ? "-" : String(build.abilities[id].score);
  const threshold =
    build.abilities.con.score + THRESHOLD_STEP * Math.max(0, total(boostsTo(character, "toughness")));
  const spaces =
    keysOf(SIZES).indexOf(build.size) < keysOf(SIZES).indexOf("small")
      ? "2 1/2"
      : 5 * SPACES_BY_SIZE[build.size];
  const [dice, qualities] = [
    hitDiceText(character, abilityModifier(character, "con")),
    qualitiesText(character),
  ];
  const fields = [
    `CR ${challengeRating ? fractionText(challengeRating) : "-"}`,
    `${capitalized(build.size)}${build.size === "medium" ? "-size" : ""} ${inWords(type || "humanoid")}${subtypes && ` (${plainName(subtypes, true)})`}`,
    dice && `HD ${dice}`,
    `hp ${maximumOf(build, "health")}`,
    `Mas ${lacksScore(build, "con") ? "-" : threshold}`,
    `Init ${signed(total(initiativeParts(character)))}`,
    `Spd ${speedText(character)}`,
    `Defense ${defenseText(character)}`,
    `BAB ${signed(total(baseAttackParts(character)))}`,
    `Grap ${signed(total(grappleParts(character)))}`,
    ...attackFields(character),
    `FS ${spaces} ft. by ${spaces} ft.`,
    `Reach ${reachText(character)}`,
    qualities && `SQ ${qualities}`,
    `AL ${build.background?.allegiances.map((one) => plainName(one)).join(", ") || "none"}`,
    `SV ${RACIAL_SAVES.map((id, nth) => `${["Fort", "Ref", "Will"][nth]} ${signed(total(saveParts(character, id)))}`).join(", ")}`,
    `AP ${counters.heroPoints}`,
    `Rep ${signed(total(reputationParts(character)))}`,
    build.powerLevel !== null && `PL ${build.powerLevel}`,
    counters.wealth > 0 && `Wealth ${signed(counters.wealth)}`,
    ABILITIES.map((id) => `${capitalized(id)} ${score(id)}`).join(", "),
  ];
  return [`${heading(character)}: ${fields.filter(Boolean).join("; ")}.`, ...sectionsOf(character)].join(
    "\n",
  );
}
