import { readFile, writeFile } from "node:fs/promises";
import { cpus } from "node:os";
import { format, resolveConfig } from "prettier";
import type { Figure, Measure } from "./measure.ts";
import { MEASURES } from "./measures.ts";
import { browser, Rig } from "./rig.ts";
import { closeStages } from "./stages.ts";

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
    await closeStages();
    return [{ shown: "failed", value: NaN, most: 0 }];
  } finally {
    await rig.close();
  }
}

const isMet = ({ value, most = Infinity }: Figure): boolean => value <= most;

const HEADINGS = ["Measure", "Our own time", "With the sandbox", "Other figures", "At most", "Met"];

/** The figure that has the target is in bold, where a row has others that are only reported. */
function tableRow(name: string, figures: readonly Figure[]): string {
  const judged = figures.filter(({ most }) => most !== undefined);
  const text = (one: Figure): string =>
    judged.includes(one) && judged.length < figures.length ? `**${one.shown}**` : one.shown;
  const times = ["ours", "all"].map((of) => figures.find((one) => one.of === of));
  const others = figures
    .filter((one) => !times.includes(one))
    .map((one) => (one.of ? `${text(one)} (${one.of})` : text(one)));
  const targets = [...new Set(judged.map(({ most }) => most))].join("; ");
  const verdict = figures.every(isMet) ? "Yes" : "**No**";
  return `| ${[name, ...times.map((one) => (one ? text(one) : "")), others.join("; "), targets, verdict].join(" | ")} |`;
}

const AT_ONCE = 3;

/** The chosen measures in order, each alone, or a few at a time where they only count. */
function batches(): Measure[][] {
  const all: Measure[][] = [];
  for (const measure of chosen) {
    const last = all.at(-1);
    if (measure.onlyCounts && last?.[0]?.onlyCounts && last.length < AT_ONCE) last.push(measure);
    else all.push([measure]);
  }
  return all;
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
  const rows = [HEADINGS, HEADINGS.map(() => "-")].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(rows.join("\n"));

  const judged: Figure[] = [];
  for (const batch of batches())
    for (const [index, figures] of (await Promise.all(batch.map(figuresOf))).entries()) {
      rows.push(tableRow(batch[index]?.name ?? "", figures));
      console.log(rows.at(-1));
      judged.push(...figures.filter(({ most }) => most !== undefined));
    }

  const missed = judged.filter((figure) => !isMet(figure)).length;
  const summary = `${judged.length - missed} of ${judged.length} targets met, on ${machine}.`;
  if (records && judged.some(({ value }) => Number.isNaN(value)))
    throw new Error("A measure could not be taken, so no figures are recorded.");
  if (records) await record(`${summary}\n\n${rows.join("\n")}`);
  console.log(`\n${summary} The bench took ${Math.round(process.uptime())} seconds.`);
  return !missed;
}

try {
  process.exitCode = (await bench()) ? 0 : 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  await closeStages();
  await browser.close();
}
