import { lookUp, lookupName, type Names, type Scope } from "../../core/formula.ts";
import { loadAt } from "../../core/measures.ts";
import { total } from "../../core/parts.ts";
import { keysOf, recordOf } from "../../core/records.ts";
import { attributeOf, attributeScope } from "../../model/ap/attributes.ts";
import { apName, ATTRIBUTES } from "../../model/ap/spheres.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { characterLevel, classSave } from "../../model/characters/classes.ts";
import { derivedFromStats } from "../../model/characters/derived.ts";
import { loadParts } from "../../model/characters/movement.ts";
import { type OwnSkill, SKILL_IDS } from "../../model/characters/skills.ts";
import { abilityModifier, baseAttackParts, scoreParts } from "../../model/characters/stats.ts";
import { ABILITIES } from "../../model/characters/traits.ts";
import { trainedLevel } from "../../model/powers/training.ts";
import { ratingScope } from "../../model/ratings/ratings.ts";
import { sizeStep } from "../runtime/target-variables.ts";
import { DEFAULT_VARIABLES } from "../runtime/variables.ts";

/** A specialty called "Tactics" or "Knowledge (tactics)" is `knowledgeTactics`, and counts for `anyKnowledge`. */
function specialtyNames({ base, name }: OwnSkill): string[] {
  const skill = base.toLowerCase();
  const field = lookupName(name);
  return base ? [`any${skill}`, field.startsWith(skill) ? field : skill + field] : [];
}

/** What the lookups find among a character's classes, feats, skills and powers. */
const trainingOf = derivedFromStats((user) => {
  const { powers, feats = [], ownSkills, skills, classes } = user.build;
  const found = new Map<string, number>();
  const put = (lookup: string, name: string, value: (before: number) => number): void => {
    const key = `${lookup}:${lookupName(name)}`;
    found.set(key, value(found.get(key) ?? 0));
  };
  for (const { name, levels } of classes) put("classlevel", name, (before) => before + levels);
  for (const { name, feat } of feats) {
    put("hasfeat", name, (before) => before + 1);
    if (feat?.tree) put("featsin", feat.tree, (before) => before + 1);
  }
  const train = (id: string, name: string, ranks: number): void => {
    if (ranks < 1) return;
    put("ranksin", name, (before) => Math.max(before, Math.floor(ranks)));
    put("levelin", name, (before) => Math.max(before, trainedLevel(user, id, ranks)));
  };
  for (const id of SKILL_IDS.filter((one) => skills[one].ranks))
    for (const name of [id, `any${id}`]) train(id, name, skills[id].ranks);
  for (const own of ownSkills)
    for (const name of [own.name, ...specialtyNames(own)]) train(own.id, name, own.ranks);
  for (const { id, name, ranks, device } of powers) if (!device) train(id, name, ranks);
  return found;
});

type UserVariable = (user: StatSource) => number;

const USER_VARIABLES = new Map<string, UserVariable>([
  ...ABILITIES.flatMap((id): [string, UserVariable][] => [
    [id, (user) => abilityModifier(user, id)],
    [`${id}score`, (user) => total(scoreParts(user, id))],
  ]),
  ...ATTRIBUTES.map((id): [string, UserVariable] => [
    apName(id).toLowerCase(),
    (user) => attributeOf(user, id),
  ]),
  ...keysOf(ratingScope(undefined)).map((name): [string, UserVariable] => [
    name,
    (user) => ratingScope(user)[name] ?? 0,
  ]),
  ["characterlevel", ({ build }) => characterLevel(build.classes)],
  ["usersize", sizeStep],
  ["armorweight", ({ build }) => build.armorWeight ?? 0],
  ["baseattack", (user) => total(baseAttackParts(user))],
  ["basefortitude", ({ build }) => total(classSave(build.classes, "fortitude"))],
  ["basereflex", ({ build }) => total(classSave(build.classes, "reflex"))],
  ["basewill", ({ build }) => total(classSave(build.classes, "will"))],
  ["carried", ({ build }) => build.carried ?? 0],
  // Without what a running power adds, since that power may be about to be used again.
  ["maxcarried", (user) => total(loadParts(user, []))],
]);

/** Every name that a formula may use, as an item that nobody holds reads it. */
export const UNHELD_VARIABLES: Scope = {
  ...DEFAULT_VARIABLES,
  ...recordOf([...USER_VARIABLES.keys()], (name) => (name.endsWith("score") ? 10 : 0)),
  ...attributeScope(undefined),
  ...ratingScope(undefined),
  characterlevel: characterLevel([]),
  maxcarried: loadAt(10),
};

/** The names that come from the user, each worked out when it is read. */
export const userNames =
  (user: StatSource | undefined): Names =>
  (name) => {
    if (user && name.includes(":")) return trainingOf(user).get(name);
    return (user && USER_VARIABLES.get(name)?.(user)) ?? lookUp(UNHELD_VARIABLES, name);
  };
