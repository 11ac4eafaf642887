import type { Scope } from "../../rules/core/formula.ts";
import { FUNCTIONS, LOOKUPS } from "../../rules/core/functions.ts";
import { apName, ATTRIBUTES } from "../../rules/model/ap/spheres.ts";
import { SKILL_IDS } from "../../rules/model/characters/skills.ts";
import { ABILITIES } from "../../rules/model/characters/traits.ts";
import { TRAIT_IDS } from "../../rules/model/checks/rollable.ts";
import { SENSES } from "../../rules/model/conditions/summary.ts";
import { CONDITION_IDS } from "../../rules/model/conditions/table.ts";
import { ENVELOPE_FIELDS } from "../../rules/model/powers/power.ts";
import { RATING_IDS } from "../../rules/model/ratings/ratings.ts";
import { SENSE_IDS } from "../../rules/model/senses/table.ts";
import { UNHELD_VARIABLES } from "../../rules/powers/definition/user-variables.ts";
import { hasText, t } from "../../text/words.ts";
import { type Choice, choicesOf } from "../forms/controls.ts";
import { nodeId, nodesWithIds } from "./ids.ts";
import { fieldText, labelOf, titleOf } from "./labels.ts";
import type { BuilderNode } from "./nodes.ts";
import { isPower, nodeSchemaOf } from "./schemas.ts";
import { choicesInScope } from "./validation.ts";

/** Scopes hold their names in lower case. These read better otherwise. */
const SPELLINGS = new Map(
  [
    ...`characterLevel baseReflex inCombat sensesAttacker spotPenalty spotDistance knownSpot companyWeight maxCarried maxHealth hitPoints maxHitPoints fromMaker incomingRanks
    incomingCost invokedCost targetSize targetStr targetDex targetCon targetWis targetCha targetWill targetIsObject targetIsFragile speedCap
    feetMoved feetRisen turnAngle moveActions noRoom feetThisTurn feetLastTurn actsEarlier`.split(/\s+/),
    ...ABILITIES.map((id) => `${id}Score`),
    ...RATING_IDS.map((id) => `${id}Rating`),
    ...["ap", "roller", "rival"].flatMap((whose) => ATTRIBUTES.map((id) => apName(id, whose))),
  ].map((name) => [name.toLowerCase(), name]),
);

const FIRST = ["aps", "level", "ranks", "dc", "characterlevel"];

export const CALLS = ["byLevel", ...Object.keys(FUNCTIONS), ...LOOKUPS];

export const namesIn = (scope: Scope): string[] =>
  Object.keys({ ...UNHELD_VARIABLES, ...scope }).filter((name) => /^\w+$/.test(name));

function described(name: string, value = SPELLINGS.get(name) ?? name): Choice {
  const key = `formulaName.${name.toLowerCase()}`;
  return { value, label: hasText(key) ? t(key) : "" };
}

function formulaWords(ancestry: readonly BuilderNode[], scope: Scope, before: string): Choice[] {
  const lookup = /(\w+)\s*\(\s*$/.exec(before)?.[1]?.toLowerCase() ?? "";
  if (LOOKUPS.some((name) => name.toLowerCase() === lookup))
    return lookup.endsWith("has") ? choicesOf("condition", CONDITION_IDS) : choicesOf("stat", SKILL_IDS);
  const names = namesIn(scope);
  const power = ancestry.find(({ sort }) => isPower(sort));
  const own = (power ? nodesWithIds(power) : []).filter(
    (node) =>
      node.sort === "value" || (node.sort !== "namedBlock" && names.includes(nodeId(node).toLowerCase())),
  );
  const taken = [...FIRST, ...own.map((node) => nodeId(node).toLowerCase())];
  return [
    ...FIRST.filter((name) => names.includes(name)).map((name) => described(name)),
    ...own.map((node) => ({
      value: nodeId(node),
      label: `${t(`entry.${node.sort}.one`)}: ${node.sort === "value" ? fieldText(node, "formula") : titleOf(node)}`,
    })),
    ...CALLS.map((name) => described(name, `${name}(`)),
    ...names.filter((name) => !taken.includes(name)).map((name) => described(name)),
  ];
}

const bare = (words: string): Choice[] => words.split(" ").map((value) => ({ value, label: "" }));
const damageTypes = (): Choice[] =>
  bare("fire cold electricity acid sonic mental physical bludgeoning slashing piercing falling");
const traits = (): Choice[] => choicesOf("stat", TRAIT_IDS);

/** By field, the words that a text usually holds. Any other may be typed. */
const USUAL_WORDS: Readonly<Record<string, (node: BuilderNode) => Choice[]>> = {
  damageType: damageTypes,
  favours: () => [...bare("energy melee ranged"), ...damageTypes()],
  trait: traits,
  userTrait: traits,
  ranksFrom: () => choicesOf("stat", SKILL_IDS),
  clears: () => Object.keys(ENVELOPE_FIELDS).map((value) => ({ value, label: labelOf("power", value) })),
  detail: () => choicesOf("sense", SENSES),
  name: (node) => (["sense", "veil"].includes(fieldText(node, "what")) ? choicesOf("sense", SENSE_IDS) : []),
  picked: ({ lists }) => (lists.options ?? []).map((one) => ({ value: nodeId(one), label: titleOf(one) })),
};

export const choiceReferenceOptions = (ancestry: readonly BuilderNode[]): Choice[] =>
  choicesInScope(ancestry).map((choice) => ({
    value: `$${nodeId(choice)}`,
    label: t("builder.asChosen", { name: titleOf(choice) }),
  }));

export interface Suggestions {
  /** Where the word that they would replace starts and ends. */
  readonly from: number;
  readonly to: number;
  readonly words: readonly Choice[];
}

/** What could stand at the caret. Until the user `asked`, only a word that has been begun is finished. */
export function suggestionsFor(
  ancestry: readonly [BuilderNode, ...BuilderNode[]],
  name: string,
  scope: Scope,
  { text, caret, asked }: { text: string; caret: number; asked: boolean },
): Suggestions {
  const begun = /[\w$]*$/.exec(text.slice(0, caret))?.[0].toLowerCase() ?? "";
  const [from, to] = [caret - begun.length, caret + (/^\w*/.exec(text.slice(caret))?.[0].length ?? 0)];
  const isFormula = nodeSchemaOf(ancestry[0]).fields[name]?.type === "formula";
  const all = [
    ...(isFormula
      ? formulaWords(ancestry, scope, text.slice(0, from))
      : (USUAL_WORDS[name]?.(ancestry[0]) ?? [])),
    ...(!isFormula || begun.startsWith("$") ? choiceReferenceOptions(ancestry) : []),
  ];
  // The d of "(level)d6" begins no name.
  const isDice = /^\d/.test(begun) || text[from - 1] === ")";
  const isWhole = all.some(({ value }) => value.toLowerCase() === text.slice(from, to).toLowerCase());
  if (isDice || (!asked && (!begun || isWhole))) return { from, to, words: [] };
  const place = ({ value }: Choice): number => value.toLowerCase().indexOf(begun);
  const inside = begun.length > 2 ? all.filter((word) => place(word) > 0) : [];
  return { from, to, words: [...all.filter((word) => place(word) === 0), ...inside] };
}
