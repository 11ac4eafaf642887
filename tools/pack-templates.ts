import { EFFECT_LISTS, effectsOf, withKind } from "./pack-effects.ts";
import type { Data } from "./sources.ts";

export type Templates = Readonly<Record<string, Data | undefined>>;

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An entry's own fields win. Lists are replaced whole, and maps such as `system` are merged. */
export function merged(template: Data, own: Data): Data {
  const fields = Object.entries(own).map(([key, value]): [string, unknown] => {
    const usual = template[key];
    return [key, isData(usual) && isData(value) ? merged(usual, value) : value];
  });
  return { ...template, ...Object.fromEntries(fields) };
}

/** Data with its templates and the short forms of its effects written out. */
export function writtenOut(source: Data, file: string, templateOf: (name: string) => Data | undefined): Data {
  function template(name: string, within: readonly string[]): Data {
    const found = templateOf(name);
    if (!found) throw new Error(`${file}: there is no template "${name}"`);
    if (within.includes(name)) throw new Error(`${file}: the template "${name}" leads back to itself`);
    return map(withKind(found), [...within, name]);
  }

  const effects = (list: readonly (string | Data)[], within: readonly string[]): Data[] =>
    list.flatMap((one) =>
      effectsOf(typeof one === "string" ? template(one, within) : map(withKind(one), within)),
    );

  function value(data: unknown, within: readonly string[], key?: string): unknown {
    if (Array.isArray(data)) return data.map((entry) => value(entry, within));
    return isData(data) ? map(data, within, key === "blocks") : data;
  }

  function map({ like, ...rest }: Data, within: readonly string[], isBlocks = false): Data {
    const own = Object.fromEntries(
      Object.entries(rest).map(([key, data]) => [
        key,
        Array.isArray(data) && (isBlocks || EFFECT_LISTS.includes(key))
          ? effects(data as (string | Data)[], within)
          : value(data, within, key),
      ]),
    );
    return typeof like === "string" ? merged(template(like, within), own) : own;
  }

  return map(source, []);
}
