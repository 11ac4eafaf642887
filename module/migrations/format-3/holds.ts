import type { MigrationStep } from "../step.ts";

/** A hacker's hold now says that it ends with the hacker. */
export const hackersHolds: MigrationStep = {
  ActiveEffect({ mark }) {
    const { cause } = (mark ?? {}) as { cause?: unknown };
    if (typeof cause === "string" && cause.startsWith("hackedTo."))
      Object.assign(mark as object, { willed: true });
  },
};
