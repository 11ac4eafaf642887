import { readFile, writeFile } from "node:fs/promises";
import { cpus } from "node:os";
import { format, resolveConfig } from "prettier";
import type { Figure, Measure } from "./measure.ts";
import { MEASURES } from "./measures.ts";
import { browser, Rig } from "./rig.ts";

const PAGE = "docs/developers/speed.md";
const FIGURES = /(?<=<!-- figures -->\n)[^]*(?=<!-- end of figures -->)/;

const args = process.argv.slice(2).map((arg) => arg.trim().toLowerCase());
const [records, filters] = [args.includes("--record"), args.filter((arg) => arg !== "--record")];
const chosen = MEASURES.filter(
  ({ name }) => !filters.length || filters.some((part) => name.toLowerCase().includes(part)),
);

/** A measure that cannot be taken is a miss. */
async function figuresOf({ take }: Measure): Promise<Figure[]> {
  const rig = new Rig();
  try {
    return await take(rig);
  } catch (error) {
    console.error(error);
    return [{ shown: "failed", value: NaN, most: 0 }];
  } finally {
    await rig.close();
  }
}

const isMet = ({ value, most = Infinity }: Figure): boolean => value <= most;

const targetOf = ({ most }: Figure): string => (most ? `at most ${most}` : "");

function tableRow(name: string, figures: readonly Figure[]): string {
  const cell = (text: (figure: Figure) => string): string =>
    [...new Set(figures.map(text))].filter(Boolean).join("; ");
  const shown = (one: Figure): string =>
    `${one.shown}${one.of && !one.shown.includes("×") ? ` (${one.of})` : ""}`;
  return `| ${name} | ${cell(shown)} | ${cell(({ most }) => String(most ?? ""))} | ${figures.every(isMet) ? "Yes" : "**No**"} |`;
}

async function record(text: string): Promise<void> {
  const page = (await readFile(PAGE, "utf8")).replace(FIGURES, () => `\n${text}\n\n`);
  await writeFile(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}

async function bench(): Promise<boolean> {
  if (!chosen.length)
    throw new Error(`No measure matches. They are:\n${MEASURES.map(({ name }) => `  ${name}`).join("\n")}`);
  if (records && filters.length) throw new Error("--record takes every measure, so give it no filter.");
  const machine = `${cpus().length} cores of ${cpus()[0]?.model.trim() ?? "a CPU"}, with Chromium ${browser.version()}`;
  console.log(`On the sandbox, on ${machine}`);

  const [rows, judged] = [[] as string[], [] as Figure[]];
  for (const measure of chosen) {
    const figures = await figuresOf(measure);
    for (const figure of figures) {
      const verdict = figure.most === undefined ? "" : isMet(figure) ? "ok" : "MISS";
      const name = [measure.name, figure.of].filter(Boolean).join(": ");
      console.log(
        `${verdict.padEnd(5)}${name.padEnd(60)}${figure.shown.padEnd(32)}${targetOf(figure)}`.trimEnd(),
      );
    }
    rows.push(tableRow(measure.name, figures));
    judged.push(...figures.filter(({ most }) => most !== undefined));
  }

  const missed = judged.filter((figure) => !isMet(figure)).length;
  const summary = `${judged.length - missed} of ${judged.length} targets met`;
  const table = ["| Measure | Figures | At most | Met |", "| - | - | - | - |", ...rows].join("\n");
  if (records) await record(`${summary}, on ${machine}.\n\n${table}`);
  console.log(missed ? `${summary}, ${missed} missed` : summary);
  return !missed;
}

try {
  process.exitCode = (await bench()) ? 0 : 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  await browser.close();
}
