import type { Kind, StoredSystem } from "./step.ts";
import { STEPS } from "./steps.ts";

type Model = (new (...args: never[]) => object) & { migrateData: (source: never) => object };

/** What a step has thrown in this tab. Its document is half upgraded in memory, and must not be saved. */
export const misread: unknown[] = [];

export function upgrade(kind: Kind, system: StoredSystem, type: string): void {
  try {
    for (const step of STEPS) step[kind]?.(system, type);
  } catch (error) {
    console.error(error);
    misread.push(error);
  }
}

/**
 * The same models, reading every earlier format. Foundry drops unknown keys as it reads a document, so the steps
 * have to run here. That also covers imported files and other packages' compendia.
 */
export function upgrading(kind: Kind, models: Readonly<Record<string, Model>>): Record<string, Model> {
  const upgraded = Object.entries(models).map(([type, model]): [string, Model] => [
    type,
    class extends model {
      static override migrateData(source: StoredSystem): object {
        upgrade(kind, source, type);
        return super.migrateData(source as never);
      }
    },
  ]);
  return Object.fromEntries(upgraded);
}
