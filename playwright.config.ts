import { defineConfig } from "@playwright/test";
import { browserPath } from "./tools/browser.ts";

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
    launchOptions: { executablePath: browserPath() },
  },
  projects: [{ name: "v13" }, { name: "v14" }],
});
