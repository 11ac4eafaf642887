import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";

const USAGE = "Usage: npm run release -- --download URL [--manifest URL] [--out DIR]";

/** LevelDB makes these for itself whenever a pack is opened. */
const SCRATCH_FILES = ["LOCK", "LOG", "LOG.old"];

function address(option: string, typed: string, ending: string): URL {
  const url = URL.parse(typed);
  if (!url || !["http:", "https:"].includes(url.protocol) || !url.pathname.toLowerCase().endsWith(ending))
    throw new Error(`--${option} must be a web address that ends in ${ending}, not "${typed}".`);
  return url;
}

async function filesOf(folder: string): Promise<Record<string, Uint8Array>> {
  const files: Record<string, Uint8Array> = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    if (entry.isFile() && !SCRATCH_FILES.includes(entry.name))
      files[path.relative(folder, file).replaceAll(path.sep, "/")] = await readFile(file);
  }
  return files;
}

const readJson = async (file: string): Promise<{ version: string }> =>
  JSON.parse(await readFile(file, "utf8")) as { version: string };

async function release(): Promise<void> {
  const text = { type: "string" } as const;
  const { values } = parseArgs({ options: { download: text, manifest: text, out: text } });
  if (!values.download) throw new Error(`The zip's address is missing.\n${USAGE}`);
  const download = address("download", values.download, ".zip");
  const latest = address("manifest", values.manifest ?? new URL("system.json", download).href, ".json");

  const [system, { version }] = [await readJson("dist/system.json"), await readJson("package.json")];
  if (system.version !== version)
    throw new Error(`The system is version ${system.version}, but package.json says ${version}.`);
  if (!(await readFile("CHANGELOG.md", "utf8")).includes(`\n## ${version}`))
    throw new Error(`CHANGELOG.md has no section for ${version}.`);

  const manifest = Buffer.from(JSON.stringify({ ...system, manifest: latest, download }, null, 2));
  const zip = zipSync({ ...(await filesOf("dist")), "system.json": manifest }, { level: 9 });
  const out = values.out ?? "build/release";
  await mkdir(out, { recursive: true });
  for (const [url, content] of [[download, zip] as const, [latest, manifest] as const]) {
    const file = path.join(out, path.basename(decodeURIComponent(url.pathname)));
    await writeFile(file, content);
    console.log(`Publish ${file} at ${url.href}`);
  }
}

await release().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
