import { t } from "../../text/words.ts";

export type FixtureRole = "hero" | "foe" | "bystander" | "dummy" | "twin";

/** The scene and the characters that are made for a run, and removed after it. */
export interface Fixture {
  readonly scene: Scene.Implementation;
  readonly token: (role: FixtureRole) => TokenDocument.Implementation;
  readonly actor: (role: FixtureRole) => Actor.Implementation;
}

/** Tries one assumption, and throws if it does not hold. Its title is `OS.selfCheck.check.<id>`. */
export type SelfCheck = (fixture: Fixture) => Promise<void> | void;

/** Thrown by a check that cannot be tried here, with the reason. */
export class Skip extends Error {}

const TIMEOUT_MS = 8000;
const POLL_MS = 25;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const sortKeys = (_key: string, value: unknown): unknown =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
    : value;

const shown = (value: unknown): string => JSON.stringify(value ?? null, sortKeys);

/** Compares as JSON. Both values go in the report, so they must be of the check's own documents. */
export function expect(found: unknown, expected: unknown): void {
  if (shown(found) !== shown(expected))
    throw new Error(t("selfCheck.mismatch", { found: shown(found), expected: shown(expected) }));
}

export async function expectSoon(read: () => unknown, expected: unknown): Promise<void> {
  const deadline = performance.now() + TIMEOUT_MS;
  while (shown(read()) !== shown(expected) && performance.now() < deadline) await pause(POLL_MS);
  expect(read(), expected);
}

/** `what` names it as the code does. */
export function required<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(t("selfCheck.missing", { what }));
  return value;
}

/** Has a hook's handler in place for as long as `action` takes. */
export async function withHook<T>(
  hook: string,
  handler: (...args: never[]) => unknown,
  action: () => Promise<T>,
): Promise<T> {
  const id = Hooks.on(hook as "ready", handler);
  try {
    return await action();
  } finally {
    Hooks.off(hook as "ready", id);
  }
}
