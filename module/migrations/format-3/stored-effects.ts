import type { StoredSystem } from "../step.ts";

export const isStored = (value: unknown): value is StoredSystem =>
  typeof value === "object" && value !== null;

export const listIn = (value: unknown): StoredSystem[] =>
  Array.isArray(value) ? value.filter(isStored) : [];

export const storedText = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value).trim() : "";

/** Format 2 read options whatever their case and spacing. */
export const isOption = (value: unknown, id: string): boolean =>
  storedText(value)
    .toLowerCase()
    .replace(/[\s_-]/g, "") === id.toLowerCase();

export const EFFECT_LISTS = ["effects", "success", "failure", "collision", "then", "else"];

export const innerEffects = (effect: StoredSystem): StoredSystem[] =>
  EFFECT_LISTS.flatMap((list) => listIn(effect[list]));

export const everyStoredEffect = (effects: unknown): StoredSystem[] =>
  listIn(effects).flatMap((effect) => [effect, ...everyStoredEffect(innerEffects(effect))]);

export const both = (first: unknown, second: string): string =>
  storedText(first) ? `(${storedText(first)}) && ${second}` : second;
