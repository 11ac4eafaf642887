import { exec } from "node:child_process";
import { availableParallelism } from "node:os";

const CACHE = "build/cache";

const types = (project: string, name: string): string =>
  `tsc -p ${project} --incremental --tsBuildInfoFile ${CACHE}/${name}.tsbuildinfo`;

/** The slowest first, so that the cores finish together. */
const CHECKS = {
  // A fix in one file can clear a typed rule's error in another. Only when fixing does ESLint look at those again.
  lint: `eslint . --cache --cache-strategy content --cache-location ${CACHE}/eslint --fix-dry-run --fix-type directive`,
  // The sweeps over every power, and over random ones, take minutes.
  "rules' tests": "jest --runInBand test/rules --testPathIgnorePatterns /every- /fuzz/",
  // The tools import most of the module, so one program for both takes half the time.
  types: types("tools/tsconfig.check.json", "system"),
  format: `prettier --check . --cache --cache-strategy content --cache-location ${CACHE}/prettier`,
  "sandbox's types": types("sandbox", "sandbox"),
  docs: "tsx tools/docs.ts --check",
};

function run(name: string, command: string): Promise<void> {
  const start = Date.now();
  return new Promise((resolve) => {
    exec(command, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      console.log(`${error ? "FAIL" : "ok  "} ${name} (${Math.round((Date.now() - start) / 1000)} s)`);
      if (error) {
        console.log(stdout + stderr);
        process.exitCode = 1;
      }
      resolve();
    });
  });
}

// Each core takes the next check from the one iterator.
const waiting = Object.entries(CHECKS).values();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const [name, command] of waiting) await run(name, command);
  }),
);
