import { defineConfig } from "@playwright/test";
import { browserPath } from "./tools/browser.ts";

/** The tests of what differs between the versions: how writes are stored, effects, regions, scenes and the chat log. */
const VERSION_DEPENDENT = [
  /@both/,
  /\b(sandbox|stored|soak)[\\/]/,
  /\bfaults[\\/](documents|foundry|handover)\.spec/,
  /\b(first-fight|moving|zones)\.spec/,
];

/** Their tests take up to minutes, so they go early and the workers finish together. */
const LONG = /\b(builder|dev|package|screens|soak|whole-hero)\.spec/;

const BROWSER_FLAGS = [
  // A new page then shares the process of the idle one in its context: see test/sandbox/warm-browser.ts.
  "--process-per-site",
  // Most pages live for seconds, which is too short to repay optimising all that V8 would. Streaming would parse each
  // script again before finding it already compiled.
  "--js-flags=--no-flush-bytecode --no-script-streaming --invocation-count-for-maglev=2000 --invocation-count-for-turbofan=60000",
];

export default defineConfig({
  testDir: "test",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    launchOptions: { executablePath: browserPath(), args: BROWSER_FLAGS },
  },
  // Short tests often wait, so some go first, while the static checks are there to use those moments.
  projects: [
    { name: "v13", grep: process.env.ALL_ON_V13 ? undefined : VERSION_DEPENDENT },
    { name: "v14", grep: LONG },
    { name: "v14", grepInvert: LONG },
  ],
});
