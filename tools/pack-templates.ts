import type { Data } from "./sources.ts";

export type Templates = Readonly<Record<string, Data | undefined>>;

const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An entry's own fields win. Lists are replaced whole, and maps such as `system` are merged. */
export function merged(template: Data, own: Data): Data {
  const fields = Object.entries(own).map(([key, value]): [string, unknown] => {
    const usual = template[key];
    return [key, isData(usual) && isData(value) ? merged(usual, value) : value];
  });
  return { ...template, ...Object.fromEntries(fields) };
}

/** Data with each entry that is `like` a template written out. A template cannot be like another. */
export function withTemplates(data: unknown, templateOf: (name: string) => Data): unknown {
  if (Array.isArray(data)) return data.map((entry) => withTemplates(entry, templateOf));
  if (!isData(data)) return data;
  const { like, ...rest } = data;
  const own = Object.fromEntries(
    Object.entries(rest).map(([key, value]) => [key, withTemplates(value, templateOf)]),
  );
  return typeof like === "string" ? merged(structuredClone(templateOf(like)), own) : own;
}

const titleCase = (id: string): string =>
  id.replace(/[A-Z]/g, " $&").replace(/^./, (first) => first.toUpperCase());

const sentenceCase = (id: string): string => titleCase(id).replace(/ ./g, (start) => start.toLowerCase());

const named = (list: unknown, nameFrom: (id: string) => string): Data[] =>
  (list as (Data & { id: string })[]).map((entry) => ({ name: nameFrom(entry.id), ...entry }));

/** An evolution, choice or option with no name is called after its id: "Heavy Lift", or for the last two "Heavy lift". */
export const withNames = ({ evolutions, choices, ...rest }: Data): Data => ({
  ...rest,
  ...(evolutions !== undefined && { evolutions: named(evolutions, titleCase) }),
  ...(choices !== undefined && {
    choices: named(choices, sentenceCase).map((choice) =>
      choice.options ? { ...choice, options: named(choice.options, sentenceCase) } : choice,
    ),
  }),
});
