import { keysOf } from "../rules/core/records.ts";
import { refuse } from "../rules/core/refusal.ts";
import { SIZES } from "../rules/model/characters/traits.ts";
import { CREATURE_TYPE_IDS } from "../rules/model/creatures/creature-types.ts";
import { inWords, readDescriptor } from "./descriptor.ts";
import { type FieldId, type FoundLabel, isSection, isWordy, LABEL_WORDS, labelsIn } from "./labels.ts";
import { oneLine, outsideBrackets, SENTENCE_END, withoutMarkup, withWordsMended } from "./text.ts";

export const IMPORT_LIMITS = { characters: 250_000, blocks: 100, field: 4000 } as const;

/** One stat block, cut into its fields and not yet understood. */
export interface RawBlock {
  name: string;
  fields: Partial<Record<FieldId, string>>;
  /** Text that belongs to no field, such as a paragraph on a special quality. */
  readonly leftovers: string[];
}

const FORMAT_WORDS = new Set(
  [...LABEL_WORDS, ...keysOf(SIZES), ...CREATURE_TYPE_IDS.flatMap((id) => inWords(id).split(" "))]
    .concat("melee ranged touch flat footed plus nonlethal natural class none or and ft by".split(" "))
    .concat("climb swim fly burrow speak read write hero ordinary".split(" "))
    .map((word) => word.toLowerCase()),
);

/** "As its humanoid form, except:" makes a block a variant of the one before it. */
const VARIANT = /:\s*(?:as|same\sas)\s[^:;]{1,60}except\s*:?\s*$/i;
const HEADING = /^#+ /m;

/** How far a list may lie from the field before it, and still belong to the same block. */
const FARTHEST_SECTION = 1500;

/** Labels in runs, each of which would be a stat block if it had enough in it. */
function runsOf(text: string, labels: readonly FoundLabel[]): FoundLabel[][] {
  const runs: FoundLabel[][] = [];
  for (const label of labels) {
    const run = runs.at(-1) ?? [];
    const last = run.at(-1);
    const gap = outsideBrackets(text.slice(last?.end, label.start).slice(-FARTHEST_SECTION));
    const isRepeat = label.id !== "heading" && run.some(({ id }) => id === label.id);
    const followsName = /:\s*$/.test(gap) || (label.id === "cr" && /\.\s+\w[^;]*$/.test(gap));
    if (!last || (!isSection(label.id) && (isRepeat || followsName))) runs.push([label]);
    else run.push(label);
  }
  return runs;
}

function isBlock(text: string, run: readonly FoundLabel[]): boolean {
  const numbered = run.filter(({ id, end }) => !isSection(id) && /[\d+-]/.test(text.charAt(end)));
  const figures = new Set(numbered.map(({ id }) => id));
  return figures.size >= 3 && (["hd", "hp", "defense"] as const).some((id) => figures.has(id));
}

/** The runs that are stat blocks. The others were prose, though a list in one may still belong to the block before. */
function blocksAmong(text: string, runs: readonly FoundLabel[][]): FoundLabel[][] {
  const blocks: FoundLabel[][] = [];
  for (const run of runs) {
    const isVariant = VARIANT.test(text.slice(Math.max(0, (run[0]?.start ?? 0) - 100), run[0]?.start));
    const isOwn = isBlock(text, run) || (isVariant && blocks.length > 0);
    if (isOwn) blocks.push([]);
    const block = blocks.at(-1) ?? [];
    for (const label of run.filter(({ id }) => isOwn || isSection(id))) {
      const from = block.at(-1)?.end ?? label.start;
      const isNear = label.start - from < FARTHEST_SECTION && !HEADING.test(text.slice(from, label.start));
      if (isNear || !isSection(label.id)) block.push(label);
    }
  }
  return blocks;
}

const lastIndexOf = (text: string, pattern: RegExp): number =>
  [...text.matchAll(pattern)].reduce((_, { index, 0: found }) => index + found.length, 0);

interface Head {
  readonly name: string;
  readonly descriptor?: string;
  /** How much of the text before the block it takes up. */
  readonly length: number;
}

/** The name at the end of what comes before a block. It may run over several lines only where the block itself does. */
function headOf(before: string, isWrapped: boolean, followsField: boolean): Head {
  const near = before.slice(-400);
  let text = near.replace(VARIANT, ":");
  const [line = "", described = ""] = /[:;,\n]\s*([^:;,\n]+(?:\n[a-z][^:;,\n]*)?)[;,\s]*$/.exec(text) ?? [];
  const { size, type } = readDescriptor(oneLine(described)) ?? {};
  const isDescribed =
    size && type && (type !== "humanoid" || /human/i.test(described) || line.startsWith(":"));
  if (isDescribed) text = text.slice(0, -line.length);
  text = text.replace(/[\s:;,.(-]+$/, "");
  const masked = outsideBrackets(text);
  const sentence = Math.max(lastIndexOf(masked, SENTENCE_END), lastIndexOf(masked, /\n\n|^#.*\n|;/gm));
  const lastLine = masked.lastIndexOf("\n") + 1;
  const title = oneLine(text.slice(sentence, lastLine)).toLowerCase();
  const runsOn = isWrapped && (sentence > 0 || !followsField) && title.length < 80;
  const start =
    runsOn && !text.slice(lastLine).toLowerCase().includes(title) ? sentence : Math.max(sentence, lastLine);
  // With nothing to part it from the last block's last field, it is no name.
  const from = followsField && !start && near === before ? text.length : start;
  return {
    name: oneLine(text.slice(from)).replace(/^#+ ?|^name ?: ?/i, ""),
    descriptor: isDescribed ? described : undefined,
    length: near.length - from,
  };
}

/** Where a field's value stops, in the text from its label to the next. */
function endOfValue(id: FieldId, text: string): number {
  const masked = outsideBrackets(text.slice(0, IMPORT_LIMITS.field));
  const stops = [
    SENTENCE_END,
    /^#/m,
    isSection(id) ? /(?<!,)\n\n(?=[A-Z])|\n(?=.{1,40}⟨··⟩:)/ : /;(?!\s*(?:touch|flat|or\b|and\b|[+-]))/i,
    ...(isWordy(id)
      ? []
      : [/\n(?=[a-z]{3})(?!touch|flat|plus|fly|swim|climb|burrow|feet|size)(?<=[\d⟩.]\n)/i]),
  ];
  return Math.min(masked.length, ...stops.map((stop) => masked.search(stop)).filter((index) => index >= 0));
}

function addLeftovers(block: RawBlock, text: string): void {
  for (const piece of text.split(/\n\n|^#+ |\n(?=.{1,40}\((?:ex|su|sp)\):)/im)) {
    const kept = oneLine(piece).replace(/^[;,.\s]+|[;,\s]+$/g, "");
    if (/[\p{L}\d]/u.test(kept)) block.leftovers.push(kept);
  }
}

function addField(
  block: RawBlock,
  { id }: FoundLabel,
  label: string,
  text: string,
  given: Set<FieldId>,
): void {
  const end = endOfValue(id, text);
  const value = oneLine(text.slice(0, end)).replace(/[;,\s]+$/, "");
  const adds = /^adjusted/i.test(label) || (given.has(id) && id === "talents");
  if (given.has(id) && !adds && id !== "heading") addLeftovers(block, label + value);
  else block.fields[id] = adds && block.fields[id] ? `${block.fields[id]}, ${value}` : value;
  given.add(id);
  addLeftovers(block, text.slice(end));
}

/** Cuts a text into its stat blocks. `words` are others that it may hold, by which words cut in two are mended. */
export function splitBlocks(pasted: string, words: ReadonlySet<string> = new Set()): RawBlock[] {
  if (pasted.length > IMPORT_LIMITS.characters) refuse("statBlockSize", { max: IMPORT_LIMITS.characters });
  const text = withWordsMended(withoutMarkup(pasted), (word) =>
    [FORMAT_WORDS, words].some((known) => known.has(word.toLowerCase())),
  );
  const found = blocksAmong(text, runsOf(text, labelsIn(text)));
  if (!found.length) refuse(text.trim() ? "notAStatBlock" : "noStatBlock");
  if (found.length > IMPORT_LIMITS.blocks) refuse("statBlockCount", { max: IMPORT_LIMITS.blocks });

  const gaps = found.map((labels, nth) => {
    const [from, start] = [found[nth - 1]?.at(-1)?.end ?? 0, labels[0]?.start];
    const figures = text.slice(start, labels.findLast(({ id }) => !isSection(id))?.start);
    const isWrapped =
      labels.filter(({ start: at }) => text[at - 1] === "\n").length < figures.split("\n").length;
    const before = text.slice(from, start);
    const head = headOf(before, isWrapped && figures.includes("\n"), nth > 0);
    // What follows a heading is about the next creature.
    const prose = before.slice(0, before.length - head.length);
    const cut = nth ? (HEADING.exec(prose)?.index ?? prose.length) : 0;
    return {
      head,
      isVariant: VARIANT.test(before.slice(-100)),
      trailing: prose.slice(0, cut),
      leading: prose.slice(cut),
    };
  });

  const blocks: RawBlock[] = [];
  for (const [nth, { head, isVariant, leading }] of gaps.entries()) {
    const labels = found[nth] ?? [];
    const block: RawBlock = {
      name: head.name,
      fields: { ...(isVariant && blocks.at(-1)?.fields) },
      leftovers: [],
    };
    const given = new Set<FieldId>();
    addLeftovers(block, leading);
    const own = block.leftovers.length;
    addLeftovers(block, head.descriptor ?? "");
    for (const [index, label] of labels.entries()) {
      const next = labels[index + 1];
      const value = next
        ? text.slice(label.end, next.start)
        : (gaps[nth + 1]?.trailing ?? text.slice(label.end));
      addField(block, label, text.slice(label.start, label.end), value, given);
    }
    takeDescriptor(block, own);
    blocks.push(block);
  }
  return blocks;
}

/** Size and type have no label, so they are found among the leftovers. */
function takeDescriptor({ fields, leftovers }: RawBlock, from: number): void {
  const at = leftovers.findIndex(
    (piece, index) => index >= from && readDescriptor(piece.split(";")[0] ?? ""),
  );
  if (at < 0) return;
  const [descriptor, ...others] = leftovers[at]?.split(/ ?; ?/) ?? [];
  fields.size = descriptor;
  leftovers.splice(at, 1, ...others);
}
