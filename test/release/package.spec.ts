import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";

const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, maxBuffer: Infinity })).stdout;

let root = "";
const at = (...names) => path.join(root, ...names);

// Packing builds, so it is done in a copy, away from the build that the other tests are using.
test.beforeEach(async () => {
  root = await mkdtemp(path.join(tmpdir(), "open-sky-package-"));
  const files = await run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter(existsSync)) await cp(file, at("source", file));
});

test.afterEach(() => rm(root, { recursive: true, force: true }));

async function expectToInstall(from) {
  await mkdir(at("user"));
  await writeFile(at("user/package.json"), "{}");
  await run(at("user"), "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", from);
  const command = at("user/node_modules/open-sky/bin/open-sky.js");

  await mkdir(at("foundry/Data/systems"), { recursive: true });
  await run(at("user"), "npm", "exec", "--no", "--", "open-sky", "install", "--data", at("foundry"));
  const system = at("foundry/Data/systems/open-sky");
  const { packs, esmodules } = JSON.parse(await readFile("system.json", "utf8"));
  for (const file of [...esmodules, ...packs.map((pack) => `${pack.path}/CURRENT`)])
    expect(await readFile(path.join(system, file), "utf8"), file).not.toBe("");

  const sandbox = spawn(process.execPath, [command, "sandbox", "--port", "0", "--no-open"], {
    cwd: at("user"),
  });
  const closed = once(sandbox, "close");
  let printed = "";
  for (const stream of [sandbox.stdout, sandbox.stderr]) stream.on("data", (text) => (printed += text));
  try {
    await expect.poll(() => printed, { timeout: 60_000 }).toMatch(/http:\/\/\S+/);
    const manifest = await fetch(new URL("/systems/open-sky/system.json", /http:\/\/\S+/.exec(printed)[0]));
    expect(await manifest.json()).toMatchObject({ id: "open-sky" });
  } finally {
    sandbox.kill();
    await closed;
  }
}

test.describe.configure({ timeout: 600_000 });

test("the file that npm pack makes installs the system and runs the sandbox", async () => {
  await mkdir(at("packed"));
  await run(at("source"), "npm", "pack", "--pack-destination", at("packed"));
  await expectToInstall(at("packed", (await readdir(at("packed")))[0]));
});

test("so does the repository's git URL", async () => {
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  await run(at("source"), "git", "init", "--quiet");
  await run(at("source"), "git", "add", "--all");
  await run(at("source"), "git", ...author, "commit", "--quiet", "--no-verify", "--message", "Copy");
  await expectToInstall(`git+${pathToFileURL(at("source")).href}`);
});
