import { withFormulas } from "./pack-effects.ts";
import { isData } from "./pack-templates.ts";
import type { Data } from "./sources.ts";

const titleCase = (id: string): string =>
  id.replace(/[A-Z]/g, " $&").replace(/^./, (first) => first.toUpperCase());

const sentenceCase = (id: string): string => titleCase(id).replace(/ ./g, (start) => start.toLowerCase());

/** What is written by id, as the list that is stored. Plain text in place of an entry goes in `textField`, and a number is its `value`. */
function listOf(written: unknown, nameFrom: (id: string) => string, textField: string): Data[] {
  const entries = Array.isArray(written)
    ? (written as Data[])
    : Object.entries(written as Data).map(([id, entry]) => ({
        id,
        ...(isData(entry) && entry),
        ...(typeof entry === "string" && { [textField]: entry }),
        ...(typeof entry === "number" && { value: entry }),
      }));
  return entries.map((entry) => withFormulas({ name: nameFrom(String(entry.id)), ...entry }));
}

/** One with no name is called after its id, as "Heavy lift". So is each of its options. */
export const choicesOf = (written: unknown): Data[] =>
  listOf(written, sentenceCase, "name").map((choice) =>
    choice.options ? { ...choice, options: listOf(choice.options, sentenceCase, "name") } : choice,
  );

/** One with no name is called after its id, as "Heavy Lift". One that requires just another has that one's name as its `requisite`. */
export const evolutionsOf = (written: unknown): Data[] =>
  listOf(written, titleCase, "text").map((evolution, _index, all) => {
    const required = all.find(({ id }) => id === evolution.requires);
    return required ? { requisite: required.name, ...evolution } : evolution;
  });
