import { total } from "../rules/core/parts.ts";
import { keysOf } from "../rules/core/records.ts";
import type { Character } from "../rules/model/characters/character.ts";
import { SKILL_IDS } from "../rules/model/characters/skills.ts";
import { abilityModifier, skillOf, skillParts } from "../rules/model/characters/stats.ts";
import { creatureOf, type Resistance } from "../rules/model/creatures/creature.ts";
import { carriedBy } from "../rules/model/gear/load.ts";
import { isStack } from "../rules/model/gear/stacks.ts";
import type { NamedValue, Power } from "../rules/model/powers/power.ts";
import { usualRange } from "../rules/model/senses/held.ts";
import { ANY_RANGE } from "../rules/model/senses/table.ts";
import { inWords } from "./descriptor.ts";
import { MODIFIERS_TREE } from "./import.ts";
import { SENSE_WORDS } from "./natures.ts";
import { capitalized, oneLine, signed } from "./text.ts";

/** A name without the signs that would part it from itself in a list. */
export const plainName = (name: string, keepsCommas = false): string =>
  oneLine(name.replace(keepsCommas ? /[;:()]/g : /[,;:]/g, " "));

const withDetails = (name: string, details: readonly string[]): string =>
  details.length ? `${name} (${details.join(", ")})` : name;

/** The evolutions taken and the choices made on learning. */
const detailsOf = ({ evolutions, choices }: Power): string[] => [
  ...evolutions
    .filter(({ taken }) => taken)
    .map(({ name, taken }) => plainName(name) + (taken > 1 ? ` x${taken}` : "")),
  ...choices
    .filter(
      ({ when, picked, style }) =>
        when === "learn" && picked && !["power", "number", "split"].includes(style),
    )
    .map(({ picked, options, style }) =>
      style === "weapon"
        ? plainName(picked)
        : picked
            .split(",")
            .map((id) => plainName(options.find((one) => one.id === id)?.name ?? inWords(id)))
            .join("/"),
    ),
];

/** A character to be written, with what the rules do not keep of its items, by their ids. */
export interface Subject extends Character {
  readonly namedValues: ReadonlyMap<string, readonly NamedValue[]>;
  /** For a renamed item, the name of the one that it is a copy of. */
  readonly models: ReadonlyMap<string, string>;
}

function originOf({ models }: Subject, { id }: Power): string[] {
  const model = models.get(id);
  return model ? [`as ${plainName(model)}`] : [];
}

/** A feat, with those of its numbers that a stat block prints. */
function featText(character: Subject, feat: Power): string {
  const values = character.namedValues.get(feat.id) ?? [];
  const printed = (id: string): string[] =>
    values.flatMap((one) => (one.id === id && !/[a-z]{2}/i.test(one.formula) ? one.formula : []));
  const name = [feat.name, ...printed("amount")].join(" ");
  return withDetails(name, [
    ...originOf(character, feat),
    ...printed("saveDc").map((dc) => `DC ${dc}`),
    ...printed("later").map((dice) => `secondary ${dice}`),
    ...printed("feet").map((feet) => `${feet} ft.`),
    ...detailsOf(feat),
  ]);
}

const featsIn = (character: Subject, ...categories: readonly string[]): string[] =>
  (character.build.feats ?? [])
    .filter(({ feat }) => feat && categories.includes(feat.category) && feat.tree !== MODIFIERS_TREE)
    .map((feat) => featText(character, feat));

function resistanceText({ kind, against, amount }: Resistance): string {
  const list = against.replace(/ ?, ?/g, " and ");
  if (kind === "resistant") return `${list} resistance ${amount}`;
  return kind === "immune"
    ? `immune to ${list}`
    : `${list} vulnerability${kind === "double" ? " (double)" : ""}`;
}

export function qualitiesText(character: Subject): string {
  const { build } = character;
  const { dr, drPassedBy, fastHealing, regeneration, regenerationPassedBy, resistances } = creatureOf(build);
  const either = (list: string): string => list.replace(/ ?, ?/g, " or ");
  const senses = keysOf(SENSE_WORDS).map((id) => {
    const feet = build.senses?.[id] ?? usualRange(build, id);
    return feet > 0 && SENSE_WORDS[id][0] + (feet < ANY_RANGE ? ` ${feet} ft.` : "");
  });
  return [
    ...featsIn(character, "quality"),
    dr > 0 && `damage reduction ${dr}/${either(drPassedBy) || "-"}`,
    fastHealing > 0 && `fast healing ${fastHealing}`,
    regeneration > 0 &&
      withDetails(
        `regeneration ${regeneration}`,
        regenerationPassedBy ? [`except ${either(regenerationPassedBy)}`] : [],
      ),
    ...resistances.map(resistanceText),
    build.senses?.sight === 0 && "blind",
    build.senses?.hearing === 0 && "deaf",
    ...senses,
  ]
    .filter(Boolean)
    .join(", ");
}

/** The skills that have ranks, or are better or worse than their ability alone. */
function skillTexts(character: Character): string[] {
  const { ownSkills, background } = character.build;
  const named = [
    ...SKILL_IDS.map((id) => ({ id, name: inWords(id).replace(/\b(?!of)\w/g, capitalized) })),
    ...ownSkills,
  ];
  const skills = named.flatMap(({ id, name }) => {
    const skill = skillOf(character.build, id);
    const bonus = skill ? total(skillParts(character, skill)) : 0;
    const isPlain =
      !skill ||
      (skill.ranks < 1 && (skill.trainedOnly || bonus === abilityModifier(character, skill.ability)));
    return isPlain ? [] : `${plainName(name)} ${signed(bonus)}`;
  });
  return [...skills, ...(background?.languages ?? []).map((language) => `Speak ${language}`)];
}

export function sectionsOf(character: Subject): string[] {
  const { powers, background } = character.build;
  const likeness = (id: string): string => {
    const model = character.models.get(id);
    return model ? ` (${plainName(model)})` : "";
  };
  const sections = {
    Occupation: background?.occupation ? [background.occupation.name] : [],
    Skills: skillTexts(character),
    Feats: featsIn(character, "feat"),
    Talents: featsIn(character, "talent", "feature"),
    Powers: powers
      .filter(({ device, bestowed }) => !device && !bestowed)
      .map((power) =>
        withDetails(power.transforms ? power.name : `${power.name} ${power.ranks}${power.ap ? " APs" : ""}`, [
          ...originOf(character, power),
          ...detailsOf(power),
        ]),
      ),
    Possessions: carriedBy(character)
      .filter((gear) => !isStack(gear) || gear.count > 0)
      .toSorted((a, b) => a.name.localeCompare(b.name, "en"))
      .map(
        (gear) =>
          `${isStack(gear) && (gear.count > 1 || gear.type === "ammunition") ? `${gear.count} ` : ""}${plainName(gear.name)}${likeness(gear.id)}`,
      ),
  };
  return Object.entries(sections).flatMap(([label, entries]) =>
    entries.length ? `${label}: ${entries.join(", ")}.` : [],
  );
}
