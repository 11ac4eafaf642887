import { expect, test } from "@jest/globals";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path/posix";

const IMPORT = /(?:\b(?:import|export)( type)? [^;"]*?from |\bimport\(|\bimport )"(\.[^"]+\.ts)"/g;

/** A character holds gear and powers, whose functions take a character, so the model's types may refer to each other. */
const inModel = (file: string) => file.startsWith("module/rules/model/");

/** Types and lazy imports count. */
const importsOf = (file: string, text: string) =>
  [...text.matchAll(IMPORT)].flatMap(([, typeOnly, target]) => {
    const to = path.join(path.dirname(file), target);
    return typeOnly && inModel(file) && inModel(to) ? [] : to;
  });

function cyclesIn(sources: Record<string, string>) {
  const [cycles, done] = [[], new Set()];
  const visit = (file: string, stack: string[]) => {
    if (stack.includes(file)) cycles.push([...stack.slice(stack.indexOf(file)), file].join(" -> "));
    else if (!done.has(file)) {
      for (const to of new Set(importsOf(file, sources[file] ?? ""))) visit(to, [...stack, file]);
      done.add(file);
    }
  };
  for (const file of Object.keys(sources)) visit(file, []);
  return cycles;
}

test("a cycle is found through any kind of import", () => {
  const sources = {
    "a.ts": 'import type {\n  B,\n} from "./x/b.ts";',
    "x/b.ts": 'const load = () => import("./c.ts");',
    "x/c.ts": 'export { a } from "../a.ts";',
  };
  expect(cyclesIn(sources)).toEqual(["a.ts -> x/b.ts -> x/c.ts -> a.ts"]);
});

test("no file in module/ imports itself through others", () => {
  const files = readdirSync("module", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => `module/${file.replaceAll("\\", "/")}`);
  expect(files.length).toBeGreaterThan(300);
  expect(cyclesIn(Object.fromEntries(files.map((file) => [file, readFileSync(file, "utf8")])))).toEqual([]);
});
