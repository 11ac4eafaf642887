import { readFileSync } from "node:fs";
import { figuresOf } from "../../module/apps/figures.ts";
import { LEVEL_RANKS, USUAL_TOP_LEVEL } from "../../module/rules/powers/levels.ts";
import type { Evolution, Power } from "../../module/rules/powers/power.ts";
import { shaped } from "../../module/rules/powers/scope.ts";
import type { Source } from "../sources.ts";
import { validSystem } from "../validate.ts";
import { manualPath, type Page } from "./manual.ts";
import { table } from "./markdown.ts";
import type { Sources } from "./tables.ts";
import { t } from "./words.ts";

/** The rows of the manual's rulings on powers, each of which names the powers that it is about. */
function rulingsOn(name: string): string[] {
  const rows = readFileSync(manualPath("power-rulings"), "utf8").matchAll(/^\| (.+?) +\| (.+?) +\|$/gm);
  return [...rows].flatMap(([, names = "", ruling = ""]) => (names.split(", ").includes(name) ? ruling : []));
}

function levelTable(power: Power): string {
  const most = Number(power.mostRanks) || Infinity;
  const columns = LEVEL_RANKS.slice(0, USUAL_TOP_LEVEL)
    .filter((ranks) => ranks <= most)
    .map((ranks, index) => figuresOf(shaped(undefined, power, { ranks, level: index + 1 })));
  const labels = [...new Set(columns.flat().map(({ label }) => label))];
  return table(
    ["Level", ...columns.map((_, index) => t(`level.${index + 1}`))],
    labels.map((name) => [
      name,
      ...columns.map((column) => column.find(({ label }) => label === name)?.value ?? ""),
    ]),
  );
}

/** The choices that the power has without any evolution. */
const choiceLines = ({ choices, evolutions }: Power): string[] =>
  choices.flatMap(({ name, when, requires, options }) => {
    const isEvolved = (needs: string): boolean =>
      evolutions.some(({ id }) => new RegExp(`(?<!!)\\b${id}\\b`).test(needs));
    const names = options.filter((option) => !isEvolved(option.requires)).map((option) => option.name);
    const moment = when === "learn" ? "on learning" : "on each use";
    return names.length > 1 && !isEvolved(requires)
      ? `**${name}**, chosen ${moment}: ${names.join(" · ")}`
      : [];
  });

const evolutionLine = ({ name, kind, text, requisite, narration }: Evolution): string =>
  [
    `- **${name}** (${t(`evolutionKind.${kind}`).toLowerCase()}).`,
    text,
    requisite && `Needs ${requisite}.`,
    narration,
  ]
    .filter(Boolean)
    .join(" ");

function entry([slug, { name, type = "", system = {} }]: readonly [string, Source]): string {
  const power = { ...validSystem(type, system), id: "", name, img: "" } as object as Power & {
    description: string;
  };
  return [
    `## ${name}`,
    power.description,
    power.requisite && `**Needs** ${power.requisite}.`,
    levelTable(power),
    ...choiceLines(power),
    power.narration && `**For the GM.** ${power.narration}`,
    power.evolutions.map(evolutionLine).join("\n"),
    ...rulingsOn(name).map((ruling) => `**Ruling.** ${ruling}.`),
    `Drag [${name}](packs/${slug}.yaml) onto a character, or click it to see how it is built.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

const PREFACE = `Each table shows the power at the fewest ranks that its level takes, with no evolution, for a level 1
character whose ability modifiers are all +0. Your sheet shows your own figures. [Using powers](powers.md) has the rules
that they all share.`;

/** A page for each pack or folder of powers, made from the powers themselves. */
export const bookPages = (chapters: Readonly<Record<string, string>>, sources: Sources): Page[] =>
  Object.entries(chapters).map(([title, place]) => {
    const powers = [...sources].filter(
      ([slug, { folder }]) => folder === place || slug.startsWith(`${place}/`),
    );
    if (!powers.length) throw new Error(`"${place}" is neither a pack nor a folder`);
    return {
      key: `book-${title.toLowerCase().replaceAll(" ", "-")}`,
      markdown: [`# ${title}`, PREFACE, ...powers.map(entry)].join("\n\n"),
    };
  });
