import path from "node:path";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { minify } from "@swc/core";
import { rollup, type Plugin } from "rollup";
import { typescript } from "../sandbox/build.ts";

const ENTRY = "\0entry";

// Foundry finds sheets and names render hooks by class name.
const minified: Plugin = {
  name: "minify",
  renderChunk: (code) =>
    minify(code, {
      module: true,
      sourceMap: true,
      compress: { keep_classnames: true },
      mangle: { keepClassNames: true },
    }),
};

/**
 * Writes `open-sky.js`, which only imports `main-HASH.js`, and a chunk for each `import()`. A host may load the entry
 * with a query string, so a chunk that imported the entry by its plain name would run it a second time.
 */
export async function buildScript(source: string, dir: string): Promise<void> {
  const main = path.resolve(source);
  const entry: Plugin = {
    name: "entry",
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? `import ${JSON.stringify(main)};` : null),
  };
  const bundle = await rollup({
    input: ENTRY,
    plugins: [entry, nodeResolve({ extensions: [".ts", ".mjs", ".js"] }), typescript, minified],
    onwarn({ message }) {
      throw new Error(message);
    },
  });
  await bundle.write({
    dir,
    format: "es",
    sourcemap: true,
    entryFileNames: "open-sky.js",
    chunkFileNames: "[name]-[hash].js",
    manualChunks: { main: [main] },
    hoistTransitiveImports: false,
  });
  await bundle.close();
}
