import { findId } from "../rules/core/input.ts";
import { keysOf } from "../rules/core/records.ts";
import { type Size, SIZES } from "../rules/model/characters/traits.ts";
import { CREATURE_TYPE_IDS, type CreatureType } from "../rules/model/creatures/creature-types.ts";
import { nameAndDetail } from "./text.ts";

/** "magicalBeast" as "magical beast". */
export const inWords = (id: string): string => id.replace(/[A-Z]/g, " $&").toLowerCase();

const SIZE = new RegExp(String.raw`^(${keysOf(SIZES).join("|")})(?:[- ]*sized?)?\b,? ?`, "i");

/** Longer names first, so that a monstrous humanoid is not taken for a humanoid. */
const TYPES = CREATURE_TYPE_IDS.toSorted((a, b) => b.length - a.length);

export interface Descriptor {
  readonly size?: Size;
  readonly type?: CreatureType;
  readonly subtypes: string;
}

/** Reads "Large elemental (air)" or "Medium-size human". Undefined if it names neither a size nor a type. */
export function readDescriptor(text: string): Descriptor | undefined {
  const [words, detail] = nameAndDetail(text.toLowerCase());
  const [sized = "", name] = SIZE.exec(words) ?? [];
  const kind = words.slice(sized.length);
  const type = TYPES.find((id) => ` ${kind} `.includes(` ${inWords(id)} `));
  const species = type ? kind.replace(inWords(type), "").trim() : kind;
  if (species.split(" ").length > 3 || (!sized && (!type || species))) return undefined;
  return {
    size: findId(name, keysOf(SIZES)),
    type: type ?? (species ? "humanoid" : undefined),
    subtypes: [species, detail].filter(Boolean).join(", "),
  };
}
