import { readdirSync, readFileSync } from "node:fs";

export interface Texts {
  [key: string]: string | Texts;
}

function addTo(all: Texts, more: Texts, at: string): Texts {
  for (const [key, value] of Object.entries(more)) {
    const had = all[key];
    if (had === undefined) all[key] = value;
    else if (typeof had === "object" && typeof value === "object") addTo(had, value, `${at}${key}.`);
    else throw new Error(`${at}${key} is in two language files`);
  }
  return all;
}

/** English is written as a file for each part of the system, and ships as one. */
export const readEnglish = (): Texts =>
  readdirSync("lang")
    .filter((file) => /^en\.(.*\.)?json$/.test(file))
    .reduce<Texts>(
      (all, file) => addTo(all, JSON.parse(readFileSync(`lang/${file}`, "utf8")) as Texts, ""),
      {},
    );
