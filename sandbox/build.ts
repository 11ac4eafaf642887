import { copyFile, mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { transform } from "@swc/core";
import { type Plugin, rollup } from "rollup";
import { compile } from "sass";

const SOURCE = fileURLToPath(new URL(".", import.meta.url));
const OUTPUT = path.join(SOURCE, "../build/sandbox");

export const typescript: Plugin = {
  name: "typescript",
  // Our own imports name their files in full, so there is no need to search the disk.
  resolveId: (id, importer) =>
    importer && id.startsWith(".") && id.endsWith(".ts") ? path.resolve(importer, "..", id) : null,
  transform: (code, id) =>
    id.endsWith(".ts")
      ? transform(code, {
          filename: id,
          sourceMaps: true,
          jsc: {
            target: "es2023",
            parser: { syntax: "typescript" },
            transform: { useDefineForClassFields: true },
          },
        })
      : null,
};

async function bundle(input: string, output: string, external?: RegExp): Promise<void> {
  const build = await rollup({
    input: path.join(SOURCE, input),
    external: (id, importer) => importer !== undefined && !path.isAbsolute(id) && external?.test(id),
    plugins: [nodeResolve({ extensions: [".ts", ".mjs", ".js"] }), typescript],
    onwarn(warning, warn) {
      if (warning.code !== "CIRCULAR_DEPENDENCY") warn(warning);
    },
  });
  await build.write({ file: path.join(OUTPUT, output), format: "es" });
  await build.close();
}

/** Builds everything the sandbox needs at run time into build/sandbox. */
export async function buildSandbox(): Promise<void> {
  await mkdir(path.join(OUTPUT, "public"), { recursive: true });
  await Promise.all([
    bundle("server/index.ts", "server.js", /^[^.]/),
    bundle("client/main.ts", "public/client.js"),
    writeFile(path.join(OUTPUT, "public/sandbox.css"), compile(path.join(SOURCE, "styles/sandbox.scss")).css),
    copyFile(path.join(SOURCE, "lang/en.json"), path.join(OUTPUT, "public/en.json")),
  ]);
}
