import { isOngoing, type Mark } from "./mark.ts";

/** Whether a mark is a part of some use of a power, and so of the original alone when its bearer is copied. */
export const belongsToAUse = (mark: Mark): boolean =>
  mark.anchor !== undefined ||
  Boolean(
    isOngoing(mark)
      ? (mark.power ?? mark.maker ?? mark.bearers ?? mark.inside ?? mark.surge)
      : (mark.partner ?? mark.controller),
  );

/** Whether others' marks may hang on it, so that it has to outlive its bearer. */
export const reachesOthers = (mark: Mark): boolean => isOngoing(mark) && Boolean(mark.zone ?? mark.bearers);
