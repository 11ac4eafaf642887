import { OBSCURED } from "../../rules/model/senses/lighting.ts";
import type { NodeSchema, StoredData } from "./schemas.ts";

const when = (holds: boolean, names: string): string => (holds ? names : "");
const among = (value: unknown, ...ids: string[]): boolean => ids.includes(String(value));

const ROLLS: Readonly<Record<string, string>> = {
  save: "save dc failure",
  check: "trait dc failure",
  opposed: "trait userTrait failure",
  attack: "bonus failure",
  random: "dice",
  action: "sphere av ov ev rv failure",
  strike: "sphere av ev",
};

/** By owner, the fields and lists that are worth showing before they are set. */
const COMMON: Readonly<Record<string, (values: StoredData) => string>> = {
  power: ({ reach, shape }) =>
    `name group descriptor action energy duration reach shape attack save effects values blocks choices evolutions
    aps link linked baseCost factorCost multiplies multiplier
    ${when(reach === "ranged", "range")} ${when(!among(shape, "none", "spot"), "size")}
    ${when(among(shape, "cone", "line"), "spread")}`,
  feat: ({ uses }) =>
    `category prerequisites prerequisiteText uses ${when(Boolean(uses), "per")} action reach effects choices`,
  weapon: ({ handling, natural, magazine, burst }) =>
    `handling damage damageType attackBonus threat effects ${handling === "melee" ? "reach" : "increment"}
    ${natural === "no" ? "size proficiency" : "natural times"} ${when(handling === "fired", "magazine")}
    ${when(Boolean(magazine), "feed ammunition")} ${when(Boolean(burst), "dc")}`,
  choice: ({ style }) =>
    `name id when style ${when(among(style, "one", "many", "split"), "options")}
    ${when(among(style, "many", "split", "number"), "total")}`,
  option: () => "name id",
  evolution: () => "name id kind text effects",
  bonus: () => "name id kind factor base text effects",
  bestow: () => "mostEach mostInAll range",
  damage: () => "amount damageType onSave",
  condition: () => "condition rounds",
  modifier: () => "stat amount rounds",
  drain: () => "trait amount returns",
  move: ({ how }) => `how feet ${when(among(how, "push", "pull"), "collision")}`,
  summon: () => "name place points defense effects",
  roll: ({ type }) => `type success ${ROLLS[String(type)] ?? ""}`,
  trigger: ({ on }) => `on effects ${when(on === "action", "name action")}`,
  negate: ({ what }) =>
    `what ${when(among(what, "running", "condition", "power"), "name")} ${when(what === "damage", "most")}`,
  invoke: () => "power level",
  value: () => "id formula",
  namedBlock: () => "id effects",
  count: ({ add }) => `name add ${when(!add, "start most")}`,
  if: () => "test then else",
  block: () => "name when",
  patch: () => "when",
  tell: () => "text",
  scan: () => "seeks tells feet",
  grant: ({ what }) => `what name ${when(among(what, "sense", "light", "beam", "secret"), "amount")}`,
  zone: ({ obscures }) => `follows obscures effects ${when(among(obscures, ...OBSCURED), "density")}`,
  group: () => "when effects",
};

/** A kind that is not listed shows its first two fields, and its lists. */
export function commonFields({ owner, fields, lists }: NodeSchema, values: StoredData): string[] {
  const names = COMMON[owner]?.(values).trim().split(/\s+/);
  return names ?? [...Object.keys(fields).slice(0, 2), ...Object.keys(lists)];
}
