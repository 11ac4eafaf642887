import path from "node:path";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { minify } from "@swc/core";
import { rollup, type GetManualChunk, type Plugin, type RollupCache } from "rollup";
import { typescript } from "../sandbox/build.ts";

const ENTRY = "\0entry";

// Foundry finds sheets and names render hooks by class name.
const minified: Plugin = {
  name: "minify",
  renderChunk: (code) =>
    minify(code, {
      module: true,
      sourceMap: true,
      compress: { keep_classnames: true, passes: 3 },
      mangle: { keepClassNames: true },
    }),
};

const WORKER = path.resolve("module/worker.ts");

/** By who needs it: start-up, a worker, both, or neither. A chunk for each `import()` would compress far worse. */
function splitAt(main: string): GetManualChunk {
  const [atStart, inWorker] = [new Set([main]), new Set([WORKER])];
  return (id, { getModuleInfo }) => {
    for (const needed of [atStart, inWorker].filter(({ size }) => size === 1))
      for (const importer of needed)
        for (const one of getModuleInfo(importer)?.importedIds ?? []) needed.add(one);
    if (id === ENTRY || id === WORKER) return undefined;
    if (inWorker.has(id)) return atStart.has(id) ? "rules" : "forecast";
    return atStart.has(id) ? "main" : "later";
  };
}

/**
 * Writes `main-HASH.js`, `later-HASH.js` for whatever is reached only by `import()`, and `open-sky.js`, which just imports
 * the first. A host may load the entry with a query string, so a chunk that imported it would run it a second time.
 * `worker.js` shares `rules-HASH.js` and `forecast-HASH.js` with the page.
 *
 * A `draft` is neither shaken nor minified, overwrites the last one, and reuses its unchanged modules.
 */
export async function buildScript(
  source: string,
  dir: string,
  draft?: { cache?: RollupCache },
): Promise<void> {
  const main = path.resolve(source);
  const entry: Plugin = {
    name: "entry",
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? `import ${JSON.stringify(main)};` : null),
  };
  const bundle = await rollup({
    input: { "open-sky": ENTRY, worker: WORKER },
    plugins: [entry, nodeResolve({ extensions: [".ts", ".mjs", ".js"] }), typescript, !draft && minified],
    cache: draft?.cache,
    treeshake: !draft,
    onwarn({ message }) {
      throw new Error(message);
    },
  });
  if (draft) draft.cache = bundle.cache;
  await bundle.write({
    dir,
    format: "es",
    sourcemap: true,
    entryFileNames: "[name].js",
    chunkFileNames: draft ? "[name].js" : "[name]-[hash].js",
    manualChunks: splitAt(main),
    generatedCode: { preset: "es2015", symbols: false },
    freeze: false,
    hoistTransitiveImports: false,
  });
  await bundle.close();
}
