import type { Data, Source } from "./sources.ts";
import { readEnglish } from "./english.ts";

export const POWER_LIST = "docs/power-list.md";

type Words = Record<string, Record<string, string>>;

const PACKS: Record<string, string> = {
  campaign: "Campaign",
  telepathy: "Telepathic techniques",
  "ap-powers": "AP powers",
};

const listIn = (value: unknown): Data[] => (Array.isArray(value) ? (value as Data[]) : []);
const textIn = (value: unknown): string => (typeof value === "string" ? value.replaceAll("|", "\\|") : "");

/** Every effect in a list, however deeply it is nested. */
const flattened = (effects: unknown): Data[] =>
  listIn(effects).flatMap((effect) => [effect, ...Object.values(effect).flatMap(flattened)]);

function phraseFor(effect: Data, words: Words): string | undefined {
  const word = (group: string, id: unknown, usual: string): string =>
    words[group]?.[textIn(id) || usual] ?? "";
  const phrases: Record<string, string | undefined> = {
    condition: textIn(effect.ownCondition) || word("condition", effect.condition, "dazed") || "Condition",
    roll: word("rollType", effect.type, "save"),
    move: word("how", effect.how, "push"),
    trigger: effect.asks ? "Reaction" : effect.on === "action" ? `Action: ${textIn(effect.name)}` : "Trigger",
    summon: "Token",
    patch: "Figures",
    tell: "Figures for the GM",
    group: undefined,
  };
  const kind = textIn(effect.kind);
  return kind in phrases ? phrases[kind] : word("kind", kind, "");
}

function automated(effects: unknown, words: Words, first: readonly (string | false)[]): string {
  const phrases = [...first, ...flattened(effects).map((effect) => phraseFor(effect, words))];
  return [...new Set(phrases.filter(Boolean))].join(", ");
}

function rowsFor({ name, system = {} }: Source, words: Words): string[] {
  const { evolutions, ...own } = system;
  const envelope = [
    system.energy !== undefined && "Cost",
    system.upkeep !== undefined && "Upkeep",
    system.shape !== undefined && "Placing",
    system.attack !== undefined && "Attack",
    system.save !== undefined && "Save",
  ];
  const evolved = listIn(evolutions).map((evolution) => {
    const others = listIn(evolutions).flatMap((other) => (other === evolution ? [] : [other.effects]));
    const isRead = new RegExp(`[^"\\w]${textIn(evolution.id)}\\b|:"${textIn(evolution.id)}\\b`, "i");
    const formulas = JSON.stringify([{ ...own, description: "", narration: "" }, others]);
    const does = automated(evolution.effects, words, [
      isRead.test(formulas) && "Figures",
      Boolean(evolution.base ?? evolution.factor) && "Price",
    ]);
    const kind = evolution.kind && evolution.kind !== "evolution" ? ` (${textIn(evolution.kind)})` : "";
    return `| ↳ ${textIn(evolution.name)}${kind} | ${does || "Nothing"} | ${textIn(evolution.narration)} |`;
  });
  return [
    `| **${name}** | ${automated(system.effects, words, envelope)} | ${textIn(system.narration)} |`,
    ...evolved,
  ];
}

/** The page that says what each power and evolution does by itself, and what it leaves to the GM. */
export function powerList(sources: ReadonlyMap<string, Source>): string {
  const { OS: words } = readEnglish() as object as { OS: Words };
  const groups = new Map<string, string[]>();
  for (const [slug, source] of sources) {
    const group = source.folder ?? PACKS[slug.replace(/\/.*/, "")] ?? "";
    if (source.type === "power" || source.type === "apPower")
      groups.set(group, [...(groups.get(group) ?? []), ...rowsFor(source, words)]);
  }
  const tables = [...groups]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(
      ([group, rows]) => `## ${group}\n\n| Power | Automated | Left to the GM |\n|-|-|-|\n${rows.join("\n")}`,
    );
  const intro = `# The powers

\`npm run docs\` makes this page from the packs. **Figures** means that the numbers or options of the power change.
**Figures for the GM** are worked out and shown on the card, and the GM applies them. The card also shows whatever is
left to the GM.`;
  return [intro, ...tables].join("\n\n");
}
