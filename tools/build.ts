import { buildSandbox } from "../sandbox/build.ts";
import { buildLanguage, buildStyles, COPIED, copyFiles, emptyDist } from "./assets.ts";
import { buildPacks, readPacks } from "./packs.ts";
import { buildScript } from "./script.ts";
import { manifest } from "./sources.ts";

// Validation comes first, so that a bad source leaves the last good build in place.
const packs = readPacks();

await emptyDist();
await Promise.all([
  buildScript("module/open-sky.ts", "dist"),
  buildSandbox(),
  buildLanguage(),
  buildStyles(),
  copyFiles(COPIED),
  buildPacks(packs),
]);
console.log(`Built ${manifest.id} ${manifest.version} in dist/`);
