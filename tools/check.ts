import { exec } from "node:child_process";
import { availableParallelism } from "node:os";

interface Check {
  readonly command: string;
  readonly env?: NodeJS.ProcessEnv;
}

const CACHE = "build/cache";

/** Each of these tools makes garbage fast, and Node's default has it collected too often. */
const NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ""}`;

const cachedTypes = (project: string, name: string): Check => ({
  command: `tsc -p ${project} --incremental --tsBuildInfoFile ${CACHE}/${name}.tsbuildinfo`,
});

const rulesTests = (which: "quick" | "sweeps"): Check => ({
  command: `jest --verbose=false --testMatch "**/rules/together.ts"`,
  env: { RULES_TESTS: which },
});

// In both lists the slowest come first, so that the cores finish together.
const QUICK: Record<string, Check> = {
  "rules' tests": rulesTests("quick"),
  // The tools import most of the module, so one program for both takes half the time.
  types: cachedTypes("tools/tsconfig.check.json", "system"),
  // A fix in one file can clear a typed rule's error in another. Only when fixing does ESLint look at those again.
  lint: {
    command: `eslint . --cache --cache-strategy content --cache-location ${CACHE}/eslint --fix-dry-run --fix-type directive`,
  },
  format: {
    command: `prettier --check . --cache --cache-strategy content --cache-location ${CACHE}/prettier`,
  },
  "sandbox's types": cachedTypes("sandbox", "sandbox"),
  docs: { command: "tsx tools/docs.ts --check" },
};

const ALL: Record<string, Check> = {
  "lint, format and docs": { command: "npm run lint" },
  "rules' sweeps": rulesTests("sweeps"),
  types: { command: "npm run types" },
  "rules' tests": rulesTests("quick"),
  "other tests": { command: "jest --runInBand --testPathIgnorePatterns /test/rules/" },
};

function run(name: string, { command, env }: Check): Promise<void> {
  const start = Date.now();
  return new Promise((resolve) => {
    const options = { maxBuffer: Infinity, env: { ...process.env, NODE_OPTIONS, ...env } };
    exec(command, options, (error, stdout, stderr) => {
      const tally = /^Tests: +(.*)/m.exec(stderr)?.[1] ?? [];
      const details = [`${Math.round((Date.now() - start) / 1000)} s`, tally].flat();
      console.log(`${error ? "FAIL" : "ok  "} ${name} (${details.join("; ")})`);
      if (error) {
        console.log(stdout + stderr);
        process.exitCode = 1;
      }
      resolve();
    });
  });
}

// Each core takes the next check from the one iterator.
const waiting = Object.entries(process.argv.includes("--all") ? ALL : QUICK).values();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const [name, check] of waiting) await run(name, check);
  }),
);
