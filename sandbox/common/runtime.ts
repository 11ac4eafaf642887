import type { ModelClass } from "./model.ts";
import type { Data, Generation } from "./types.ts";

interface Runtime {
  generation: Generation;
  modelFor(documentName: string, type: unknown): ModelClass | undefined;
  lookup(documentName: string, id: string): unknown;
  /** The pack of that id or, given none, the world's collection. */
  collection(documentName: string, pack: string | null): unknown;
  /** The total of a formula without dice. */
  evaluate(formula: string, data: Data): number;
}

/** What the data layer asks of its page. The server keeps the defaults: it runs no system models. */
export const runtime: Runtime = {
  generation: 13,
  modelFor: () => undefined,
  lookup: () => null,
  collection: () => undefined,
  evaluate: (formula) => Number(formula),
};

export function isV14(): boolean {
  return runtime.generation === 14;
}

/** Makes noise about something that Foundry would let pass, so that a test can fail on it. */
export function report(message: string, cause?: unknown): void {
  const detail = cause instanceof Error ? `\n${cause.stack ?? cause.message}` : "";
  console.error(`Sandbox | ${message}${detail}`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function notImplemented(name: string): never {
  throw new Error(`${name} is not implemented in the sandbox`);
}

export function wrongGeneration(name: string): never {
  throw new Error(`${name} is not part of the v${runtime.generation} API`);
}
