import { expect, test } from "@jest/globals";
import { readdirSync, readFileSync } from "node:fs";
import type { Fields } from "../module/rules/core/fields.ts";
import { keysOf } from "../module/rules/core/records.ts";
import { HARM_MODELS } from "../module/rules/engine/snapshot.ts";
import { MANNERS } from "../module/rules/mechanics/checks/attempt.ts";
import { SURGE_TRIGGERS } from "../module/rules/mechanics/surges/triggers.ts";
import { ACTIONS } from "../module/rules/model/actions/action.ts";
import { CHALLENGE_IDS } from "../module/rules/model/challenges/challenges.ts";
import { TASKS } from "../module/rules/model/challenges/tasks.ts";
import { STATS } from "../module/rules/model/characters/boosts.ts";
import { COUNTERS } from "../module/rules/model/characters/character.ts";
import { PROGRESSIONS } from "../module/rules/model/characters/classes.ts";
import { ABILITIES, SIZES } from "../module/rules/model/characters/traits.ts";
import { STYLES } from "../module/rules/model/checks/circumstances.ts";
import { statLabel, TRAIT_IDS } from "../module/rules/model/checks/rollable.ts";
import { SENSES } from "../module/rules/model/conditions/summary.ts";
import { CONDITION_IDS, FAMILIES, LIMITATIONS, TREE_IDS } from "../module/rules/model/conditions/table.ts";
import { WEAPON_FIELDS } from "../module/rules/model/gear/weapon.ts";
import { LEVEL_RANKS } from "../module/rules/model/powers/levels.ts";
import { ENVELOPE, POWER_FIELDS } from "../module/rules/model/powers/power.ts";
import { EFFECT_KINDS, KIND_IDS } from "../module/rules/powers/runtime/run-effects.ts";
import { FEATS_OF_EFFORT } from "../module/rules/procedures/effort/extra-effort.ts";
import { SURGE_EFFECTS } from "../module/rules/procedures/surges/play-out.ts";
import { RESTS } from "../module/rules/procedures/time/rest.ts";
import { readEnglish } from "../tools/english.ts";

const keysIn = (texts: object, prefix = ""): string[] =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string" ? prefix + key : keysIn(value, `${prefix}${key}.`),
  );

const { OS } = readEnglish();
const known = new Set(keysIn(OS));

/** A counted text is named by its stem. */
const missing = (keys: readonly string[]) =>
  [...new Set(keys)].filter(
    (key) => !known.has(key) && !(known.has(`${key}.one`) && known.has(`${key}.many`)),
  );

const sourcesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(ts|hbs)$/.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"))
    .join("\n");

const [code, templates] = [sourcesIn("module"), sourcesIn("templates")];
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, key]) => key);
const under = (group: string, ids: readonly (string | number)[]) => ids.map((id) => `${group}.${id}`);

/** Each key in an argument, which may choose between several; not what it compares with. */
const inArgument = (pattern: RegExp) =>
  found(code, pattern).flatMap((text) => found(text, /(?:^|[?:])\s*"([\w.]+)"/g));

test.each([
  ["refusals", under("refusal", inArgument(/\b(?:refuse|forbid)\(([^,()]*)/g))],
  ["reasons", under("refusal", inArgument(/\{\s*key: ([^,()}]*),\s*slots\b/g))],
  ["notes", under("note", inArgument(/\.(?:note|secretNote)\(\s*[\w.]+,([^,()]*)/g))],
  ["texts", inArgument(/\b(?:t|sentence|counted|textOf|titled)\(([^,()`]*)/g)],
  ["labels", found(code, new RegExp(`"((?:${Object.keys(OS).join("|")})\\.[\\w.]+)"`, "g"))],
  ["whole keys", found(code + templates, /(?<!labelPrefix: )["']OS\.([\w.]+)["']/g)],
])("the %s that are named literally have English", (_, keys) => {
  expect(keys.length).toBeGreaterThan(3);
  expect(missing(keys)).toEqual([]);
});

const ofFields = (fields: Fields) =>
  Object.entries(fields).flatMap(([name, field]) => [
    `field.${name}`,
    ...(field.type !== "option"
      ? []
      : field.labels === "stat"
        ? field.options.map(statLabel)
        : under(field.labels, field.options)),
  ]);

/** Ids that a module keeps to itself, read from the table or the union that lists them. */
function listed(start: string, pattern = /^ {2}(\w+):/gm) {
  const from = code.indexOf(start);
  const ids = from < 0 ? [] : found(code.slice(from).split(/^\}|;\n\n/m)[0], pattern);
  if (!ids.length) throw new Error(`Nothing is listed at "${start}"`);
  return ids;
}
const heroUses = listed("const USES = {");

test.each([
  ["traits", [...[...TRAIT_IDS, ...STATS].map(statLabel), ...under("abilityShort", ABILITIES)]],

  [
    "the sheet's lists",
    [...under("size", keysOf(SIZES)), ...under("counter", COUNTERS), ...under("progression", PROGRESSIONS)],
  ],
  [
    "conditions",
    [...under("condition", [...CONDITION_IDS, ...TREE_IDS]), ...under("conditionText", CONDITION_IDS)],
  ],
  ["groups of conditions", [...under("tree", TREE_IDS), ...under("family", keysOf(FAMILIES))]],
  [
    "details of conditions",
    [
      ...under("limitation", LIMITATIONS),
      ...under("sense", SENSES),
      ...[1, 2, 3, 4].map((tier) => `note.influence${tier}`),
    ],
  ],
  ["challenges", [...under("challenge", CHALLENGE_IDS), ...under("challengeText", CHALLENGE_IDS)]],
  [
    "benefits",
    under(
      "note.benefit",
      CHALLENGE_IDS.filter((id) => id !== "fastTask" && id !== "simultaneousTasks"),
    ),
  ],
  [
    "tasks",
    [
      ...under("task", keysOf(TASKS)),
      ...under(
        "note.mishap",
        keysOf(TASKS).filter((id) => TASKS[id].mishap),
      ),
    ],
  ],
  [
    "actions",
    [
      ...under("action", ACTIONS),
      ...under("act", listed("const PLAIN_ACTIONS")),
      ...under("need", listed("export type Need =", /"(\w+)"/g)),
    ],
  ],
  [
    "rolls",
    [
      ...under("style", STYLES),
      ...under("manner", MANNERS),
      ...under("result", listed("export type Result =", /"(\w+)"/g)),
    ],
  ],
  ["hero points", [...under("heroUse", ["reroll", ...heroUses]), ...under("heroUseText", heroUses)]],
  ["effort", [...under("effortUse", FEATS_OF_EFFORT), ...under("effortUseText", FEATS_OF_EFFORT)]],
  [
    "surges",
    [...under("surgeTrigger", [...SURGE_TRIGGERS, "death"]), ...under("surgeEffect", SURGE_EFFECTS)],
  ],
  [
    "rests and settings",
    [
      ...under("rest", keysOf(RESTS)),
      ...under("restLength", keysOf(RESTS)),
      ...under("harmModel", HARM_MODELS),
    ],
  ],
  [
    "powers",
    [
      ...ofFields(POWER_FIELDS),
      ...under("envelope", keysOf(ENVELOPE)),
      ...under(
        "level",
        LEVEL_RANKS.map((_, index) => index + 1),
      ),
    ],
  ],
  ["weapons", ofFields(WEAPON_FIELDS)],
  ["effects", [...under("kind", KIND_IDS), ...KIND_IDS.flatMap((id) => ofFields(EFFECT_KINDS[id].fields))]],
])("the generated keys of %s have English", (_, keys) => {
  expect(keys.length).toBeGreaterThan(3);
  expect(missing(keys)).toEqual([]);
});
