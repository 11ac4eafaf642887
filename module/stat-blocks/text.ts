import { normalizeTyped } from "../rules/core/input.ts";

const LINE_TAGS = /<\/?(?:br|p|div|li|tr|h[1-6])\b[^<>]{0,200}>/gi;
const INLINE_TAGS = /<\/?(?:b|i|u|em|strong|span|font|a|ul|td|th|table|tbody|sup)\b[^<>]{0,200}>/gi;
const FORUM_TAGS =
  /\[\/?(?:b|i|u|url|size|color|font|quote|code|spoiler|sblock|center|indent)\b[^[\]]{0,200}\]/gi;

/** Text as it comes from a web page, a PDF or a forum, without its markup and with plain signs. Lines are kept. */
export const withoutMarkup = (pasted: string): string =>
  pasted
    .replace(/\u00ad[ \t]*\r?\n/g, "")
    // Some PDFs give a quarter sign for the stroke of a fraction.
    .replace(/(?<=\d)¼(?=\d)/g, "/")
    .replace(/(?<=\d)[¼½¾]/g, " $&")
    .normalize("NFKC")
    .replace(LINE_TAGS, "\n")
    .replace(INLINE_TAGS, "")
    .replace(FORUM_TAGS, "")
    .replace(/\[([^[\]]{1,100})\]\((?:https?:|\/|#)[^()]{0,300}\)/g, "$1")
    .replace(/[*_`†‡]|^>+|\\(?=[^\w\s])/gm, "")
    .replace(/[\u2044\u2215]/g, "/")
    .replace(/[‘’]/g, "'")
    .replace(/×/g, "x")
    .replace(/(?<=\d),(?=\d{3}\b)/g, "")
    .split(/\r\n|[\n\r\f\u2028\u2029]/)
    .map((line) =>
      normalizeTyped(line)
        .replace(/[ |•]+/g, " ")
        .replace(/-{2,}/g, "-")
        .trim(),
    )
    .join("\n");

/** Joins the halves of a word or number that the end of a line has cut in two. */
export const withWordsMended = (text: string, isWord: (word: string) => boolean): string =>
  text
    .replace(
      /(?<![a-z])([a-z]{1,30})(-?\n|- )(?=([a-z]{1,30}))/gi,
      (whole, head: string, gap: string, tail: string) =>
        isWord(head + tail) || (gap === "-\n" && /^[a-z]/.test(tail)) ? head : whole,
    )
    .replace(
      /(?<=\d)\n(?=\d(?!\/2 ?ft|[\d.]*(?:mm|-gauge|st|nd|rd|th)\b))|(?<=\dd)\n(?=\d)|(?<=\d)\n(?=d\d)/gi,
      "",
    );

/** The same length of text, with whatever stands in brackets blanked out. */
export function outsideBrackets(text: string): string {
  const blank = (group: string): string => `⟨${"·".repeat(group.length - 2)}⟩`;
  const once = (from: string): string => from.replace(/\([^()]{0,400}\)|\[[^[\]]{0,400}\]/g, blank);
  return once(once(once(text)));
}

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** The pieces of a list. A separator inside brackets parts nothing. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const cuts = [...outsideBrackets(text).matchAll(new RegExp(separator, "gi"))];
  const starts = [0, ...cuts.map(({ index, 0: cut }) => index + cut.length)];
  return starts.map((start, nth) => oneLine(text.slice(start, cuts[nth]?.index))).filter(Boolean);
}

/** A full stop that ends a sentence, and not a unit or a title. */
export const SENTENCE_END =
  /(?<!\b(?:ft|in|lbs?|no|dr|mrs?|ms|st|sgt|lt|col|cpl|pvt|gen|capt|prof|det|jr|[a-z]))[.!?]["']?(?=\s|$)(?!\s*[,;])/gi;

/** "Weapon Focus (bite)" as its name and what is in its brackets. */
export function nameAndDetail(entry: string): [name: string, detail: string] {
  const [, name = entry, detail = ""] = /^([^([]*)[([](.*)[)\]]/.exec(entry) ?? [];
  return [name.trim(), detail.trim()];
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const signed = (value: number): string => (value < 0 ? String(value) : `+${value}`);

/** The first number in some text, with its sign. */
export function numberIn(text = ""): number | undefined {
  const [found] = /(?:[+-] ?)?\d{1,7}/.exec(text) ?? [];
  return found === undefined ? undefined : Number(found.replace(" ", "")) || 0;
}

/** A number that may be a fraction: `2`, `0.5`, `1/4` or `2 1/2`. */
export function fractionIn(text = ""): number | undefined {
  const [found, whole, over, under] = /(?:(\d+) )?(\d+) ?\/ ?([1-9]\d*)|\d+(?:\.\d+)?/.exec(text) ?? [];
  if (found === undefined) return undefined;
  return under ? Number(whole ?? 0) + Number(over) / Number(under) : Number(found);
}

/** How a stat block says that a field is empty. */
export const isNothing = (text: string): boolean => /^(none|-|n\/a|any|)\.?$/i.test(text.trim());

/** The entries of a list with commas. */
export const entriesOf = (list = ""): string[] =>
  splitOutside(list, /[,;]/)
    .map((entry) => entry.replace(/^and /i, "").replace(/(?<!ft)\.$/, ""))
    .filter((entry) => !isNothing(entry));
