import { hasBatches, writeAll } from "../compat/batch.ts";
import { refuse } from "../rules/core/refusal.ts";
import { SYSTEM } from "../system.ts";
import { ensureBaseConstruct } from "./constructs.ts";
import { isOwnWrite, operationsFor, type Write } from "./operations.ts";
import { reverseOf } from "./rollback.ts";
import { passTurn } from "./tracker.ts";

/** A commit that takes several requests. If one is vetoed, `reverse` takes back the others. */
interface Plan {
  readonly writes: readonly Write[];
  readonly reverse?: readonly Write[];
  /** It is the taking back, which no hook is asked about. */
  readonly isReversal?: boolean;
}

// The first character keeps Foundry from taking the text for JSON and parsing it.
const textOfPlan = (plan: Plan): string => `#${JSON.stringify(plan)}`;
const readPlan = (text: string): Plan => (text ? (JSON.parse(text.slice(1)) as Plan) : { writes: [] });

/** GMs share one plan. A player cannot write settings, and keeps theirs on their user. */
const storedPlanOf = (user: User.Implementation): string =>
  user.isGM ? game.settings.get(SYSTEM, "plan") : (user.getFlag(SYSTEM, "plan") ?? "");

const savePlan = (user: User.Implementation, text: string): Promise<unknown> =>
  user.isGM ? game.settings.set(SYSTEM, "plan", text) : user.setFlag(SYSTEM, "plan", text);

/** The writes for which the documents show whether they were made. */
const TRACEABLE: readonly Write["t"][] = ["post", "actor", "create", "delete", "summon", "dismiss"];

let undoneSeconds = 0;

/** The seconds that commits have taken off the clock since this was last called. */
export function takeUndoneSeconds(): number {
  const seconds = undoneSeconds;
  undoneSeconds = 0;
  return seconds;
}

async function writeWorld(write: Write): Promise<void> {
  if (write.t === "setting") await game.settings.set(SYSTEM, write.key, write.value);
  if (write.t === "turn") await passTurn(write.combat, write.combatant);
  if (write.t !== "clock" || write.time === game.time.worldTime) return;
  undoneSeconds += Math.max(0, game.time.worldTime - write.time);
  await game.time.advance(write.time - game.time.worldTime);
}

/** Makes whatever is missing of some writes. False if a module's hook turned one down, of which Foundry says nothing. */
async function make({ writes, isReversal = false }: Plan): Promise<boolean> {
  // Foundry may change the data that it is given, so each go has a copy.
  const sendMissing = (): Promise<boolean> =>
    writeAll(readPlan(textOfPlan({ writes })).writes.flatMap(operationsFor), { noHook: isReversal });
  if (writes.some(({ t }) => t === "summon")) await ensureBaseConstruct();
  // A write is rejected if someone has just made it or deleted its document, and is then no longer missing.
  const allMade = await sendMissing().catch(sendMissing);
  if (!allMade || writes.some((write) => TRACEABLE.includes(write.t) && operationsFor(write).length))
    return false;
  for (const write of writes) await writeWorld(write);
  return true;
}

async function carryOut(user: User.Implementation, plan: Plan): Promise<boolean> {
  let made = false;
  try {
    made = await make(plan);
  } finally {
    if (!made && plan.reverse) {
      const reversal = { writes: plan.reverse, isReversal: true };
      await savePlan(user, textOfPlan(reversal));
      await make(reversal);
    }
    await savePlan(user, "");
  }
  return made;
}

/**
 * Makes whatever is missing of the commits that were cut short. None is ever resolved again. A GM finishes an absent
 * player's only as far as that player's rights go.
 */
export async function finishPlans(): Promise<void> {
  const absent = game.user.isGM ? game.users.filter(({ isGM, active }) => !isGM && !active) : [];
  for (const user of [game.user, ...absent]) {
    const text = storedPlanOf(user);
    if (!text) continue;
    const plan = readPlan(text);
    const own = (writes: readonly Write[] = []): Write[] => writes.filter((write) => isOwnWrite(write, user));
    await carryOut(user, user.isSelf ? plan : { writes: own(plan.writes), reverse: own(plan.reverse) });
  }
}

const subjectsOf = (writes: readonly Write[]): string[] =>
  writes.flatMap((write) => ("who" in write ? write.who : "uuid" in write ? write.uuid : []));

/** The GM who finishes a plan writes its final values, which would wipe out what a player had done since. */
function checkNotPlanned(writes: readonly Write[]): void {
  const planned = subjectsOf(readPlan(game.settings.get(SYSTEM, "plan")).writes);
  if (subjectsOf(writes).some((subject) => planned.includes(subject))) refuse("gmLeftMidway");
}

/** Stores all of some writes, or none. Where that takes several requests they are first saved as a plan. */
export async function storeWrites(all: readonly Write[]): Promise<void> {
  const writes = all.filter((write) => isWorldWrite(write) || operationsFor(write).length);
  if (!writes.length) return;
  if (!game.user.isGM) checkNotPlanned(writes);
  const isOneRequest = hasBatches()
    ? writes.length < 2 || !writes.some((write) => isWorldWrite(write) || write.t === "displace")
    : writes.length < 2 && writes.every((write) => sizeOfWrite(write) < 2);
  const plan = isOneRequest ? undefined : { writes, reverse: writes.flatMap(reverseOf) };
  if (plan) await savePlan(game.user, textOfPlan(plan));
  if (!(await (plan ? carryOut(game.user, plan) : make({ writes })))) refuse("vetoed");
}

/** For bookkeeping whose writes each stand alone, where trouble with one character must not hold up the rest. */
export async function storeWhatCanBe(writes: readonly Write[]): Promise<void> {
  try {
    await storeWrites(writes);
  } catch {
    for (const write of writes) await storeWrites([write]).catch((error: unknown) => console.warn(error));
  }
}

const isWorldWrite = ({ t }: Write): boolean => t === "clock" || t === "setting" || t === "turn";

/** On v13 a hook can veto some of the documents in one request, and let the rest through. */
const sizeOfWrite = (write: Write): number =>
  "ids" in write ? write.ids.length : "data" in write && Array.isArray(write.data) ? write.data.length : 1;
