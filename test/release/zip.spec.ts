import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { unzipSync } from "fflate";
import { Seat } from "../browser/seat.ts";
import { expect, test } from "../browser/table.ts";
import { startSandbox } from "../sandbox/table.ts";

const release = (...args: string[]) =>
  spawnSync(process.execPath, ["--import", "tsx", "tools/release.ts", ...args], { encoding: "utf8" });

const DOWNLOAD = "https://example.com/v1/open-sky-1.zip";

test("the release's zip holds its manifest, and plays", async ({ options, join }) => {
  const [out, system] = [path.join(options.world, "out"), path.join(options.world, "open-sky")];
  expect(release("--download", ` ${DOWNLOAD} `, "--out", out)).toMatchObject({ status: 0, stderr: "" });
  const manifest = await readFile(`${out}/system.json`, "utf8");
  const { version } = JSON.parse(await readFile("package.json", "utf8"));
  expect(JSON.parse(manifest)).toMatchObject({
    id: "open-sky",
    version,
    download: DOWNLOAD,
    manifest: "https://example.com/v1/system.json",
  });

  for (const [name, content] of Object.entries(unzipSync(await readFile(`${out}/open-sky-1.zip`)))) {
    await mkdir(path.dirname(path.join(system, name)), { recursive: true });
    await writeFile(path.join(system, name), content);
  }
  expect(await readFile(`${system}/system.json`, "utf8")).toBe(manifest);

  expect(await readFile(`${system}/LICENSE-OGL.txt`, "utf8")).toContain(
    "Modern System Reference Document Copyright",
  );

  const host = await startSandbox({ ...options, system, world: path.join(options.world, "world") });
  const { scenes } = JSON.parse(await readFile("build/demo.json", "utf8"));
  const gm = new Seat((await join("Gamemaster", host.url)).page, scenes[0].tokens);
  expect(await gm.run(`return game.packs.filter(({ index }) => !index.size).length`)).toBe(0);
  // Four dice that show 1, and no save made.
  await gm.give("Kestrel", "Blast");
  await gm.dice("", 1);
  await gm.use("Kestrel", "Blast");
  await gm.place("Raider 3");
  await gm.confirm();
  await expect(gm.row("Raider 5")).toBeVisible();
  await gm.has("Raider 5", { health: 17 });
  await gm.page.close();
  await host.close();
});

test("a release with a bad address says why, and writes nothing", () => {
  const out = test.info().outputPath("out");
  for (const [args, message] of [
    [[], "address is missing"],
    [["--download", "open-sky.zip"], "--download must be a web address"],
    [["--download", "https://example.com/"], "ends in .zip"],
    [["--download", DOWNLOAD, "--manifest", "latest"], "--manifest must be a web address"],
  ])
    expect(release(...args, "--out", out)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  expect(existsSync(out)).toBe(false);
});
