import type { Part } from "../../core/parts.ts";

/** A card stores a part as a label and a number, so its type is kept beside it while a total is put together. */
const types = new WeakMap<Part, string>();

export function withBonusType(part: Part, type: string): Part {
  if (part[1] > 0) types.set(part, type);
  return part;
}

/** Of bonuses of one type, keeps the best, whichever stat, occasion or opponent each of them came by. */
export function withoutLikeBonuses(parts: readonly Part[]): Part[] {
  const best = new Map<string, Part>();
  for (const part of parts) {
    const type = types.get(part);
    if (type && part[1] > (best.get(type)?.[1] ?? 0)) best.set(type, part);
  }
  return parts.filter((part) => (best.get(types.get(part) ?? "") ?? part) === part);
}
