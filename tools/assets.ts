import { existsSync } from "node:fs";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { compile } from "sass";
import { readEnglish } from "./english.ts";

/** What goes into `dist/` as it is. */
export const COPIED = [
  "system.json",
  "templates",
  "maps",
  "released-items.json",
  "LICENSE",
  "LICENSE-OGL.txt",
  "CHANGELOG.md",
  "CREDITS.md",
];

/** Copies files or folders into `dist/`, and removes the copies of those that are gone. */
export async function copyFiles(files: readonly string[]): Promise<void> {
  for (const file of files)
    if (existsSync(file)) await cp(file, `dist/${file}`, { recursive: true });
    else await rm(`dist/${file}`, { recursive: true, force: true });
}

export async function buildStyles(): Promise<void> {
  const { css } = compile("styles/open-sky.scss", { style: "compressed", charset: false });
  await writeFile("dist/open-sky.css", css);
}

export async function buildLanguage(): Promise<void> {
  await mkdir("dist/lang", { recursive: true });
  await writeFile("dist/lang/en.json", JSON.stringify(readEnglish(), null, 2));
}

export async function emptyDist(): Promise<void> {
  await rm("dist", { recursive: true, force: true });
  await mkdir("dist");
}
