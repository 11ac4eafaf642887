import { hasBatches, writeAll } from "../compat/batch.ts";
import { refuse } from "../rules/core/refusal.ts";
import { SYSTEM } from "../system.ts";
import { ensureBaseConstruct } from "./constructs.ts";
import { operationsFor, type Write } from "./writes.ts";

/** The writes for which the documents show whether they were made. */
const TRACEABLE: readonly Write["t"][] = ["post", "actor", "create", "delete", "summon", "dismiss"];

// The first character keeps Foundry from taking the text for JSON and parsing it.
const planOf = (writes: readonly Write[]): string => `#${JSON.stringify({ writes })}`;

const writesIn = (plan: string): Write[] =>
  plan ? (JSON.parse(plan.slice(1)) as { writes: Write[] }).writes : [];

const subjectsOf = (writes: readonly Write[]): string[] =>
  writes.flatMap((write) => ("who" in write ? write.who : "uuid" in write ? write.uuid : []));

async function make(plan: string): Promise<void> {
  const writes = writesIn(plan);
  // Foundry may change the data that it is given, so each go reads the plan afresh.
  const sendMissing = (): Promise<void> => writeAll(writesIn(plan).flatMap(operationsFor));
  if (writes.some(({ t }) => t === "summon")) await ensureBaseConstruct();
  // A write is rejected if someone has just made it or deleted its document, and is then no longer missing.
  await sendMissing().catch(sendMissing);
  for (const write of writes)
    if (write.t === "clock" && write.time !== game.time.worldTime)
      await game.time.advance(write.time - game.time.worldTime);
}

async function carryOut(plan: string): Promise<void> {
  try {
    await make(plan);
  } finally {
    await game.settings.set(SYSTEM, "plan", "");
  }
}

/** Makes whatever is missing of the commit that a GM was last in the middle of. It is never resolved again. */
export async function finishPlan(): Promise<void> {
  const plan = game.settings.get(SYSTEM, "plan");
  if (plan) await carryOut(plan);
}

/** The GM who finishes a plan writes its final values, which would wipe out what a player had done since. */
function checkNotPlanned(writes: readonly Write[]): void {
  const planned = subjectsOf(writesIn(game.settings.get(SYSTEM, "plan")));
  if (subjectsOf(writes).some((subject) => planned.includes(subject))) refuse("gmLeftMidway");
}

/**
 * Stores a commit. Where that takes several requests, a GM first saves them as a plan,
 * so that another can finish the commit if this one drops out.
 */
export async function storeWrites(writes: readonly Write[]): Promise<void> {
  const plan = planOf(writes);
  const atomic =
    writes.length < 2 || (hasBatches() && !writes.some(({ t }) => t === "clock" || t === "displace"));
  if (!game.user.isGM) checkNotPlanned(writes);
  if (atomic || !game.user.isGM) await make(plan);
  else {
    await game.settings.set(SYSTEM, "plan", plan);
    await carryOut(plan);
  }
  // Foundry reports no error when a module's hook turns a write down.
  if (writes.some((write) => TRACEABLE.includes(write.t) && operationsFor(write).length))
    refuse(atomic ? "vetoed" : "vetoedInPart");
}
