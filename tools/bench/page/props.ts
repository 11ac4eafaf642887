import type { api as Api } from "../../../module/apps/api.ts";

export interface Data {
  readonly name: string;
  readonly type?: string;
  readonly system?: object;
  readonly [key: string]: unknown;
}

export type Sheet = foundry.applications.api.ApplicationV2 & { readonly editing?: boolean };

export const api = (): typeof Api => (game.system as unknown as { api: typeof Api }).api;

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export function sure<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`The bench found no ${what}.`);
  return value;
}

export const find = (selector: string): HTMLElement | null => document.querySelector(selector);

export const click = (selector: string, shiftKey = false): boolean =>
  sure(find(selector), selector).dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey }));

/** Waits on changes to the page, since polling would add to the time that is measured. */
export function until(done: () => unknown): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!done()) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(check);
    observer.observe(document.body, { childList: true, subtree: true });
    check();
  });
}

const packs = new Map<string, Promise<Data[]>>();

export function packed(name: string): Promise<Data[]> {
  const items = packs.get(name) ?? readPack(name);
  packs.set(name, items);
  return items.then((all) => structuredClone(all));
}

async function readPack(name: string): Promise<Data[]> {
  const items = (await sure(
    game.packs.get(`open-sky.${name}`),
    name,
  ).getDocuments()) as Item.Implementation[];
  return items
    .map((item) => ({ ...item.toObject(), _id: undefined, folder: null }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export const changed = (item: Data | undefined, system: object): Data => ({
  ...sure(item, "item"),
  system: { ...item?.system, ...system },
});

export const fromPack = async (pack: string, name: string, system: object): Promise<Data> =>
  changed(
    (await packed(pack)).find((item) => item.name === name),
    system,
  );

/** Items from the compendia: two powers, of 1 to 10 ranks, to each piece of gear. */
export async function library(count: number): Promise<Data[]> {
  const [powers, gear] = [await packed("powers"), await packed("gear")];
  return times(count, (index) =>
    index % 3 === 2
      ? changed(gear[Math.floor(index / 3) % gear.length], {})
      : changed(powers[(index - Math.floor(index / 3)) % powers.length], { ranks: 1 + (index % 10) }),
  );
}

export const boosts = (count: number): Data[] =>
  times(count, (index) => ({
    name: "Boost",
    type: "marker",
    system: { mark: { cause: `=Boost ${index}`, boosts: [{ stat: "defense", value: 1 }] } },
  }));

/** Someone with more Health than any measure uses up. */
export async function makeActor(type: string, holds: object = {}): Promise<Actor.Implementation> {
  const data = { name: "Bench", type, system: { health: { max: 1e6 } }, ...holds };
  return sure(await Actor.implementation.create(data as Actor.CreateData), "actor");
}

export const makeItem = async (data: Data): Promise<Item.Implementation> =>
  sure(await Item.implementation.create(data as Item.CreateData), "item");

export const scene = (): Scene.Implementation => sure(game.scenes.active, "scene");

export function checkEach<T>(all: readonly T[], test: (one: T) => boolean): void {
  if (!all.every(test)) throw new Error("An action did not have its effect.");
}

/** Unlinked tokens of one actor, in a block of spaces. */
export function crowd(
  count: number,
  { id }: Actor.Implementation,
  delta: object = {},
  { x, y, columns, rows } = { x: 0, y: 0, columns: 8, rows: 15 },
): Promise<TokenDocument.Implementation[]> {
  const place = (index: number): object => ({
    x: x + 100 * (index % columns),
    y: y + 100 * (Math.floor(index / columns) % rows),
  });
  const tokens = times(count, (index) => ({
    name: `Extra ${index}`,
    actorId: id,
    delta: structuredClone(delta),
    ...place(index),
  }));
  return scene().createEmbeddedDocuments("Token", tokens);
}

/** Opens a sheet on a tab, in play mode unless `editing`. It is the same when next opened. */
export async function show(
  { sheet: any }: { sheet: unknown },
  tab?: string,
  editing = false,
): Promise<Sheet> {
  const sheet = any as Sheet;
  await sheet.render({ force: true });
  if (Boolean(sheet.editing) !== editing)
    sheet.element.querySelector<HTMLElement>("[data-action=mode]")?.click();
  if (tab) sheet.changeTab(tab, "primary");
  await sheet.render();
  return sheet;
}

export const DAMAGE_AND_CONDITION = [
  { kind: "damage", amount: "4d6" },
  { kind: "condition", condition: "dazed" },
];

/** Every die rolls low, so that each save fails and each run does the same work. */
export function fixDice(): void {
  CONFIG.Dice.randomUniform = () => 0.91;
}
