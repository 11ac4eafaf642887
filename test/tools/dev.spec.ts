import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFile, cp, readFile, rename, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, isV14, test } from "../sandbox/table.ts";

const SOURCES = `bin demo docs lang maps module packs sandbox styles templates tools
  CHANGELOG.md CREDITS.md LICENSE LICENSE-OGL.txt package.json system.json tsconfig.base.json tsconfig.json`.split(
  /\s+/,
);

test("npm run dev rebuilds only what was saved, shows it, and outlives a mistake", async ({
  options,
  page,
}) => {
  test.skip(!isV14(), "The build is the same for both generations.");
  test.slow();
  const project = options.world;
  const at = (file: string) => path.join(project, file);
  for (const name of SOURCES) await cp(name, at(name), { recursive: true });
  await symlink(path.resolve("node_modules"), at("node_modules"), "junction");

  const args = ["--import", "tsx", "tools/dev/main.ts", "--port", "0", "--no-open"];
  const dev = spawn(process.execPath, args, { cwd: project });
  const exit = once(dev, "exit");
  let output = "";
  for (const stream of [dev.stdout, dev.stderr]) stream.on("data", (text) => (output += text));
  const printed = (text: string) => expect.poll(() => output, { timeout: 90_000 }).toContain(text);

  /** Saves as many editors do, by renaming a new file over the old. */
  async function save(file: string, edit: (text: string) => string, answer: string) {
    output = "";
    await writeFile(at("saving"), edit(await readFile(at(file), "utf8")));
    await rename(at("saving"), at(file));
    await printed(answer);
  }

  try {
    await printed("Watching for changes.");
    await page.goto(/http:\S+/.exec(output)![0]);
    await page.waitForFunction("game.ready && (globalThis.firstLoad = true)");

    await appendFile(at("styles/open-sky.scss"), "body { --saved: yes; }");
    await printed("Rebuilt styles in");
    await expect(page.locator("body")).toHaveCSS("--saved", "yes");
    expect(await page.evaluate("globalThis.firstLoad")).toBe(true);

    await save("module/open-sky.ts", (text) => `${text}globalThis.saved = ;`, "The build failed");
    expect(output).toMatch(/open-sky\.ts:\d+/);
    await save("module/open-sky.ts", (text) => text.replace("saved = ;", "saved = 2;"), "Rebuilt script in");
    await page.waitForFunction("globalThis.saved === 2 && game.ready");

    await save(
      "packs/gear/cleaver.yaml",
      (text) => text.replace("name: Cleaver", "name: Zap"),
      "Rebuilt packs in",
    );
    await page.waitForFunction(
      `globalThis.game?.ready && game.packs.get("open-sky.gear").index.getName("Zap")`,
    );
  } finally {
    dev.kill();
  }
  expect(await exit).toEqual([0, null]);
});
