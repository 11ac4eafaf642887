export const isV14 = (): boolean => game.release.generation >= 14;

export const foundryVersion = (): string => game.release.version;

/** Views a value through v14's API, which the v13 typings that we build against do not describe. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters
export const asV14 = <T>(value: unknown): T => value as T;
