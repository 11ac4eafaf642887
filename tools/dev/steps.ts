import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { buildSandbox } from "../../sandbox/build.ts";
import type { Refresh } from "../../sandbox/server/index.ts";
import { buildLanguage, buildStyles, COPIED, copyFiles } from "../assets.ts";
import { buildScript } from "../script.ts";

export interface Step {
  readonly name: string;
  /** The files and folders whose changes call for the step. */
  readonly inputs: readonly string[];
  readonly run: (changed: readonly string[]) => Promise<unknown>;
  readonly refresh: Refresh;
}

const draft = {};

export const STEPS: readonly Step[] = [
  { name: "styles", inputs: ["styles"], run: buildStyles, refresh: "styles" },
  { name: "language", inputs: ["lang"], run: buildLanguage, refresh: "pages" },
  { name: "files", inputs: COPIED, run: copyFiles, refresh: "pages" },
  {
    name: "script",
    inputs: ["module"],
    run: () => buildScript("module/open-sky.ts", "dist", draft),
    refresh: "pages",
  },
  { name: "sandbox", inputs: ["sandbox"], run: buildSandbox, refresh: "pages" },
  {
    name: "packs",
    inputs: ["packs", "demo", "docs", "module/data", "system.json", "CREDITS.md"],
    // In a new process, which imports the data models as they are now.
    run: () => promisify(execFile)(process.execPath, ["--import", "tsx", "tools/dev/packs.ts"]),
    refresh: "package",
  },
];
