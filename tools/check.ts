import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism, constants, setPriority } from "node:os";

interface Check {
  readonly command: string;
  readonly env?: NodeJS.ProcessEnv;
}

const CACHE = "build/cache";

/** These tools make garbage fast, and each has one core. Node's defaults would collect too often, on four threads. */
const NODE_OPTIONS = `--max-semi-space-size=64 --v8-pool-size=1 ${process.env.NODE_OPTIONS ?? ""}`;

const types: Check = { command: "npm run types" };

const rulesTests = (which: "quick" | "sweeps"): Check => ({
  command: `jest --verbose=false --testMatch "**/rules/together.ts"`,
  env: { RULES_TESTS: which },
});

// In each list the slowest come first, so that the cores finish together.
const QUICK: Record<string, Check> = {
  "rules' tests": rulesTests("quick"),
  // A fix in one file can clear a typed rule's error in another. Only when fixing does ESLint look at those again.
  lint: {
    command: `eslint . --cache --cache-strategy content --cache-location ${CACHE}/eslint --fix-dry-run --fix-type directive`,
  },
  format: {
    command: `prettier --check . --cache --cache-strategy content --cache-location ${CACHE}/prettier`,
  },
  types,
  docs: { command: "tsx tools/docs.ts --check" },
};

const JEST: Record<string, Check> = {
  "rules' sweeps": rulesTests("sweeps"),
  "rules' tests": rulesTests("quick"),
  "other tests": { command: "jest --runInBand --testPathIgnorePatterns /test/rules/" },
};

const STATIC: Record<string, Check> = {
  "lint, format and docs": { command: "npm run lint" },
  types,
};

const failed: string[] = [];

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
        failed.push(name);
      }
      resolve();
    });
  });
}

/** Each core takes the next check from the one iterator. */
async function runAll(checks: Record<string, Check>): Promise<void> {
  const waiting = Object.entries(checks).values();
  await Promise.all(
    Array.from({ length: availableParallelism() }, async () => {
      for (const [name, check] of waiting) await run(name, check);
    }),
  );
}

/** The static checks have no timeouts, so they can make do with the moments in which the browser tests wait. */
async function runBrowserTestsAndStaticChecks(): Promise<void> {
  const env = { ...process.env, NODE_OPTIONS };
  const browserTests = once(spawn("playwright test", { shell: true, stdio: "inherit", env }), "exit");
  setPriority(constants.priority.PRIORITY_LOW);
  await runAll(STATIC);
  if ((await browserTests)[0] !== 0) failed.push("browser tests");
}

const isFull = process.argv.includes("--all");
await runAll(isFull ? JEST : QUICK);
if (isFull && !failed.length) await runBrowserTestsAndStaticChecks();
if (failed.length) {
  console.log(`Failed: ${failed.join("; ")}`);
  process.exitCode = 1;
}
