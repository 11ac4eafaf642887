import { readEnglish, type Texts } from "../english.ts";

const english = readEnglish();

/** Throws for a text that is missing, which in a table would pass unseen. */
function format(key: string, slots: Readonly<Record<string, string>> = {}): string {
  const text = key.split(".").reduce<unknown>((texts, name) => (texts as Texts | undefined)?.[name], english);
  if (typeof text !== "string") throw new Error(`There is no text for ${key}`);
  return text.replace(/\{(\w+)\}/g, (slot, name: string) => slots[name] ?? slot);
}

// The manual's tables are worded by the code that words the interface, which reads Foundry's global.
Object.assign(globalThis, { game: { i18n: { format, localize: format, lang: "en" } } });

export * from "../../module/text/words.ts";
