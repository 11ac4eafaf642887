import { execFileSync, execSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";

/** The headless shell comes first, since it opens a page in half the time. */
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

function findBrowser(): string | undefined {
  const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, where there is no file.`);
  return [
    CHROME_PATH ?? "",
    ...COMMANDS.flatMap((command) => PATH.split(path.delimiter).map((folder) => path.join(folder, command))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, LOCALAPPDATA].flatMap((folder) =>
      folder ? path.join(folder, "Google/Chrome/Application/chrome.exe") : [],
    ),
    chromium.executablePath(),
  ].find((file) => path.isAbsolute(file) && existsSync(file));
}

/** The path of a Chrome or Chromium, which is installed first if there is none. */
export function browserPath(): string {
  const found = findBrowser();
  if (found) return found;
  if (existsSync("/etc/debian_version") && process.getuid?.() === 0) {
    console.log("No Chrome or Chromium was found. Installing Debian's chromium…");
    execFileSync("apt-get", ["update", "-qq"], { stdio: "inherit" });
    execFileSync("apt-get", ["install", "-y", "-qq", "chromium-headless-shell"], {
      stdio: "inherit",
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  } else {
    console.log("No Chrome or Chromium was found. Downloading Playwright's Chromium…");
    execSync("npx playwright install chromium", { stdio: "inherit" });
  }
  const installed = findBrowser();
  if (!installed)
    throw new Error("No browser could be installed. Install Chrome or Chromium, or set CHROME_PATH.");
  return installed;
}
