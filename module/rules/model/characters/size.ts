import { clamp, total } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import { isOngoing, type Mark } from "../marks/mark.ts";
import { boostsTo } from "./boosts.ts";
import type { Build } from "./character.ts";
import { SIZES } from "./traits.ts";

export const changesSize = (mark: Mark): boolean =>
  isOngoing(mark) && (mark.boosts?.some(({ stat }) => stat === "size") ?? false);

/** A build at the size that running powers have made it. */
export function withCurrentSize(build: Build, marks: readonly Mark[]): Build {
  const { ownSize = build.size } = build;
  if (ownSize === build.size && !marks.some(changesSize)) return build;
  const sizes = keysOf(SIZES);
  const steps = total(boostsTo({ build, marks }, "size"));
  const size = sizes[clamp(sizes.indexOf(ownSize) + steps, 0, sizes.length - 1)] ?? ownSize;
  return { ...build, size, ownSize };
}
