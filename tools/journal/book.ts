import { uuidOf } from "../sources.ts";
import { readFileSync } from "node:fs";
import { powerFigures } from "../../module/apps/power-figures.ts";
import { LEVEL_RANKS, USUAL_TOP_LEVEL } from "../../module/rules/model/powers/levels.ts";
import type { Evolution, Power } from "../../module/rules/model/powers/power.ts";
import { withItemFields, readPower } from "../../module/rules/model/powers/reading.ts";
import { preparePower } from "../../module/rules/powers/definition/prepared.ts";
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
  const most = power.transforms ? 1 : Number(power.mostRanks) || Infinity;
  const columns = LEVEL_RANKS.slice(0, USUAL_TOP_LEVEL)
    .filter((ranks) => ranks <= most)
    .map((ranks, index) => powerFigures(preparePower(undefined, power, { ranks, level: index + 1 })));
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

function evolutionLine({ name, kind, text, requisite, narration, base, factor }: Evolution): string {
  const price = (formula: string, cost: string): string =>
    formula && `${cost} ${formula.replace(/^(?!-)/, "+").replace("-", "−")}`;
  const terms = [
    t(`evolutionKind.${kind}`).toLowerCase(),
    price(base, "Base Cost"),
    price(factor, "Factor Cost"),
  ];
  return [
    `- **${name}** (${terms.filter(Boolean).join(", ")}).`,
    text,
    requisite && `Needs ${requisite}.`,
    narration,
  ]
    .filter(Boolean)
    .join(" ");
}

const apTable = ({ sphere, link, apType, baseCost, factorCost }: NonNullable<Power["ap"]>): string =>
  table(
    ["Sphere", "Link", "Type", "Base Cost", "Factor Cost"],
    [[t(`sphere.${sphere}`), t(`attribute.${link}`), t(`apType.${apType}`), baseCost, factorCost]],
  );

function entry([slug, { name, type = "", system = {} }]: readonly [string, Source]): string {
  const stored = validSystem(type, system);
  const power = withItemFields(type, readPower(stored), stored);
  return [
    `## ${name}`,
    String(stored.description),
    power.requisite && `**Needs** ${power.requisite}.`,
    power.ap ? apTable(power.ap) : levelTable(power),
    ...choiceLines(power),
    power.narration && `**For the GM.** ${power.narration}`,
    power.evolutions.map(evolutionLine).join("\n"),
    ...rulingsOn(name).map((ruling) => `**Ruling.** ${ruling}.`),
    `Drag [${name}](packs/${slug}.yaml) onto a character, or click it to see how it is built.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

const PREFACE = `A table of levels is for a level 1 character with the fewest ranks that each level takes, no evolution,
no rating, and ability modifiers of +0. Your sheet shows your own figures. The rules that powers share are in
[Using powers](powers.md), [AP powers](ap-powers.md) and [Ratings](ratings.md).`;

/** A page for each pack or folder of powers, made from the powers themselves. */
export const bookPages = (chapters: Readonly<Record<string, string>>, sources: Sources): Page[] =>
  Object.entries(chapters).map(([title, place]) => {
    const powers = [...sources].filter(
      ([slug, { folder }]) => folder === place || slug.startsWith(`${place}/`),
    );
    if (!powers.length) throw new Error(`"${place}" is neither a pack nor a folder`);
    return {
      key: `book-${title.toLowerCase().replaceAll(" ", "-")}`,
      powers: powers.map(([slug, { name, type }]) => ({ name, type, uuid: uuidOf(slug) })),
      markdown: [`# ${title}`, PREFACE, ...powers.map(entry)].join("\n\n"),
    };
  });
