/** Something to be timed, many times over. Only `run` is measured. */
export interface Trial {
  readonly run: () => unknown;
  readonly reset?: () => unknown;
}

/** Sets the world up for a trial of some size. */
export type Setup = (size: number) => Promise<Trial>;
