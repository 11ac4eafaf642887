import type { Sandbox } from "../../sandbox/server/index.ts";
import { type Client, quiet, Rig } from "./rig.ts";
import type { Stage } from "./worlds.ts";

/** A world with its GM's page open. */
export interface Side {
  readonly sandbox: Sandbox;
  readonly client: Client;
}

/** Longer than a new GM's tab waits before it commits anything. */
export const HANDOVER_MS = 900;

let open: { readonly key: string; readonly rig: Rig; readonly sides: Promise<Side[]> } | undefined;

export async function closeStages(): Promise<void> {
  const { rig } = open ?? {};
  open = undefined;
  await rig?.close();
}

/** Opens some worlds, or goes on with them if the last measure used the same ones. */
export async function openStages(stages: readonly Stage[]): Promise<Side[]> {
  const key = stages.map(({ name }) => name).join();
  if (open?.key === key) return open.sides;
  await closeStages();
  const rig = new Rig();
  const sides = stages.map(async ({ world }) => {
    const sandbox = await rig.host(14, await world(rig));
    const client = await rig.join(sandbox);
    await quiet(sandbox, HANDOVER_MS);
    return { sandbox, client };
  });
  open = { key, rig, sides: Promise.all(sides) };
  return open.sides;
}
