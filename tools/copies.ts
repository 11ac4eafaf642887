import type { Copy, Data, Source } from "./sources.ts";

/** A power's list of choices, evolutions or named values, with some of its entries changed. */
function amended(list: unknown, changes: Readonly<Record<string, Data>>): Data[] {
  const entries = (list ?? []) as (Data & { id: string })[];
  const stray = Object.keys(changes).find((id) => !entries.some((entry) => entry.id === id));
  if (stray) throw new Error(`a power that it holds has no "${stray}"`);
  return entries.map((entry) => ({ ...entry, ...changes[entry.id] }));
}

const asField = (field: string, byId: Readonly<Record<string, unknown>>): Record<string, Data> =>
  Object.fromEntries(Object.entries(byId).map(([id, value]) => [id, { [field]: value }]));

/** The data of an actor's item: what it is a copy of, with its own changes. */
export const withChanges = (usual: Data, { system, picks, takes, values }: Copy): Data => ({
  ...usual,
  ...system,
  ...(picks && { choices: amended(usual.choices, asField("picked", picks)) }),
  ...(values && { values: amended(usual.values, asField("formula", values)) }),
  ...(takes && {
    evolutions: amended(usual.evolutions, Object.fromEntries(takes.map((id) => [id, { taken: 1 }]))),
  }),
});

/** The entry that an actor's item is a copy of. One that is written out in place stands for itself. */
export function originalOf(
  { from, name, type }: Copy,
  sources: ReadonlyMap<string, Source>,
): Source & { readonly type: string } {
  const source = from ? sources.get(from) : name && { name, type };
  if (!source || !source.type)
    throw new Error(`it holds "${from ?? name ?? ""}", which is in no pack and has no type`);
  return { ...source, type: source.type };
}

/** The name of the icon of an item that is written out in place. Those with one drawing share a file. */
export const ownIconOf = ({ icon = ["", ""] }: Copy): string => `held/${icon[0]}`;
