import { defineConfig } from "@playwright/test";
import config from "../../playwright.config.ts";

// A world saved by v13 opens on both generations.
export default defineConfig({ ...config, testDir: ".", testMatch: "record.ts", projects: [{ name: "v13" }] });
