import type { Effect } from "../module/rules/core/fields.ts";
import { variablesIn } from "../module/rules/core/formula-names.ts";
import { everyEffect, topEffects } from "../module/rules/model/powers/effect-lists.ts";
import {
  CHOICE_FIELDS,
  ENVELOPE_FIELDS,
  type Evolution,
  OPTION_FIELDS,
  type Power,
} from "../module/rules/model/powers/power.ts";
import { readPower } from "../module/rules/model/powers/reading.ts";
import { expanded } from "../module/rules/powers/definition/expansion.ts";
import { formulasOf } from "../module/rules/powers/definition/warnings.ts";
import { kindOf } from "../module/rules/powers/runtime/run-effects.ts";
import type { Source } from "./sources.ts";
import { readEnglish } from "./english.ts";

export const POWER_LIST = "docs/players/power-list.md";

type Words = Record<string, Record<string, string>>;

const PACKS: Record<string, string> = {
  campaign: "Campaign",
  telepathy: "Telepathic techniques",
  "ap-powers": "AP powers",
};

const textIn = (value: unknown): string => (typeof value === "string" ? value.replaceAll("|", "\\|") : "");

function phraseFor(effect: Effect, words: Words): string | undefined {
  const word = (group: string, id: string): string => words[group]?.[id] ?? "";
  switch (effect.kind) {
    case "condition":
      return textIn(effect.ownCondition) || word("condition", effect.condition ?? "dazed") || "Condition";
    case "roll":
      return word("rollType", effect.type ?? "save");
    case "move":
      return word("how", effect.how ?? "push");
    case "trigger":
      return effect.asks ? "Reaction" : effect.on === "action" ? `Action: ${textIn(effect.name)}` : "Trigger";
    case "summon":
      return "Token";
    case "patch":
      return "Figures";
    case "tell":
      return "Figures for the GM";
    case "group":
    case "if":
      return undefined;
    default:
      return word("kind", effect.kind);
  }
}

function automated(effects: readonly Effect[], words: Words, first: readonly (string | false)[]): string {
  const phrases = [...first, ...everyEffect(effects).map((effect) => phraseFor(effect, words))];
  return [...new Set(phrases.filter(Boolean))].join(", ");
}

/** The names that a power's formulas read, apart from those of one evolution's own effects. */
function namesRead(power: Power, apart: Evolution): string[] {
  const effects = topEffects({ ...power, evolutions: power.evolutions.filter((other) => other !== apart) });
  return [
    ...formulasOf({ ...power }, ENVELOPE_FIELDS),
    ...power.choices
      .flatMap((choice) => [choice, ...choice.options])
      .flatMap((one) => formulasOf({ ...one }, { ...CHOICE_FIELDS, ...OPTION_FIELDS })),
    ...everyEffect(effects).flatMap((effect) => formulasOf(effect, kindOf(effect).fields)),
  ].flatMap(([, formula]) => variablesIn(formula));
}

/** A power, or one of its evolutions. */
interface Entry {
  readonly power: string;
  readonly evolution?: string;
  readonly automated: string;
  readonly narration: string;
}

/** The kinds that change nothing by themselves. */
const ONLY_LEADING: readonly string[] = ["roll", "trigger", "group", "if", "tell"];

/** What an entry leaves to the GM: its narration or, where its rolls lead to nothing but sentences, those. */
function leftToGm(narration: unknown, effects: readonly Effect[]): string {
  const all = everyEffect(effects);
  const told = all.flatMap((effect) => (effect.kind === "tell" ? textIn(effect.text) : []));
  const isOnlyTold = told.length > 0 && all.every(({ kind }) => ONLY_LEADING.includes(kind));
  return (
    textIn(narration) || (isOnlyTold ? `The card says: ${told.join(" / ").replace(/\{[^}]*\}/g, "…")}` : "")
  );
}

function entriesOf({ name, system = {} }: Source, words: Words): Entry[] {
  const power = expanded(readPower(system));
  const envelope = [
    system.energy !== undefined && "Cost",
    system.upkeep !== undefined && "Upkeep",
    system.shape !== undefined && "Placing",
    system.attack !== undefined && "Attack",
    system.save !== undefined && "Save",
  ];
  const evolved = power.evolutions.map((evolution) => {
    const does = automated(evolution.effects, words, [
      namesRead(power, evolution).includes(evolution.id.toLowerCase()) && "Figures",
      Boolean(evolution.base || evolution.factor) && "Price",
    ]);
    const kind = evolution.kind === "evolution" ? "" : ` (${evolution.kind})`;
    return {
      power: name,
      evolution: textIn(evolution.name) + kind,
      automated: does || "Nothing",
      narration: leftToGm(evolution.narration, evolution.effects),
    };
  });
  return [
    {
      power: name,
      automated: automated(power.effects, words, envelope),
      narration: leftToGm(system.narration, power.effects),
    },
    ...evolved,
  ];
}

const table = (headings: readonly string[], rows: readonly (readonly string[])[]): string =>
  [headings, headings.map(() => "-"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

/** The clauses that no rule plays, in one list. */
function statedOnly(entries: readonly Entry[]): string {
  const rows = entries
    .filter(({ narration }) => narration)
    .map(({ power, evolution, narration }) => [evolution ? `${power}: ${evolution}` : power, narration])
    .sort(([a = ""], [b = ""]) => a.localeCompare(b));
  return `## What the card only states

Of the ${entries.length} powers and evolutions, these ${rows.length} have a clause that the system does not play. The card states it
when the power is used, and the GM applies it.

${table(["Entry", "Left to the GM"], rows)}`;
}

/** The page that says what each power and evolution does by itself, and what it leaves to the GM. */
export function powerList(sources: ReadonlyMap<string, Source>): string {
  const { OS: words } = readEnglish() as object as { OS: Words };
  const groups = new Map<string, Entry[]>();
  for (const [slug, source] of sources) {
    const group = source.folder ?? PACKS[slug.replace(/\/.*/, "")] ?? "";
    if (source.type === "power" || source.type === "apPower")
      groups.set(group, [...(groups.get(group) ?? []), ...entriesOf(source, words)]);
  }
  const tables = [...groups]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([group, entries]) => {
      const rows = entries.map(({ power, evolution, automated, narration }) => [
        evolution ? `↳ ${evolution}` : `**${power}**`,
        automated,
        narration && "[Yes](#what-the-card-only-states)",
      ]);
      return `## ${group}\n\n${table(["Power", "Automated", "In part only stated"], rows)}`;
    });
  const intro = `# The powers

\`npm run docs\` makes this page from the packs. **Figures** means that the numbers or options of the power change.
**Figures for the GM** are worked out and shown on the card, and the GM applies them.`;
  return [intro, statedOnly([...groups.values()].flat()), ...tables].join("\n\n");
}
