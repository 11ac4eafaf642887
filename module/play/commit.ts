import { afterFirstRender } from "../compat/messages.ts";
import type { Visibility } from "../compat/visibility.ts";
import { dataOf } from "../data/actors.ts";
import type { Intent } from "../rules/cards/intents.ts";
import { type Resolved, resume, withoutQueuedRows } from "../rules/cards/resolve.ts";
import { LIMITS } from "../rules/core/limits.ts";
import { literalLabel } from "../rules/core/parts.ts";
import { orRefusal, type Reason, Refusal, refuse } from "../rules/core/refusal.ts";
import { notify, reasonText, t } from "../text/words.ts";
import { handedOver, isCommitter } from "./committer.ts";
import { committerDice } from "./dice.ts";
import { actorOf } from "./identity.ts";
import { inputsFor, type Job, readCard, resolveJob } from "./job.ts";
import { queuedCards } from "./open-cards.ts";
import type { Write } from "./operations.ts";
import { needsCard, postCard, updateCard } from "./posting.ts";
import { gatherIntoRounds } from "./round-cards.ts";
import { characterById } from "./snapshot.ts";
import { finishPlans, storeWrites } from "./store.ts";
import { freshSurges } from "./surge-calls.ts";
import { acceptTime, updateTimekeeping } from "./timekeeper.ts";
import { writesFor } from "./writes.ts";

let queue: Promise<unknown> = Promise.resolve();

/**
 * Runs a task once every earlier one has been stored, so that each resolves from settled documents.
 * It is dropped if by then another tab is the committer.
 */
export function enqueue<T>(task: () => Promise<T>): Promise<T | undefined> {
  const turn = queue.then(async () => {
    await handedOver();
    if (game.users.activeGM && !(await isCommitter())) {
      acceptTime();
      return undefined;
    }
    await finishPlans();
    if (game.user.isGM) await updateTimekeeping();
    return task();
  });
  queue = turn.catch(() => null);
  return turn;
}

export async function runAsCommitter(task: () => Promise<void>): Promise<void> {
  if (game.user.isGM) await enqueue(task);
}

async function save(resolved: Resolved, stamp: string, cards: readonly Write[]): Promise<void> {
  await storeWrites([...writesFor(resolved.state, stamp, !cards.length), ...cards]);
  for (const call of game.user.isGM ? freshSurges(resolved) : []) await commitAsGm(call, "gm");
}

/** Runs the rows that were queued behind an answer, oldest card first. */
export async function resumeQueued(): Promise<void> {
  for (const message of queuedCards()) {
    const card = readCard(message);
    const diceSource = committerDice({ message: message.id ?? "", command: { do: "apply" } }, {}, game.user);
    const resolved = orRefusal(() => resume(card, inputsFor(card.intent, diceSource, message)));
    if (resolved instanceof Refusal) await storeWrites([updateCard(message, withoutQueuedRows(card), [])]);
    else if (resolved)
      await save(resolved, foundry.utils.randomID(), [updateCard(message, resolved.card, diceSource.rolled)]);
  }
}

const wasDone = ({ id }: Job, { actor, targets }: Intent): boolean =>
  game.messages.has(id) || [actor ?? "", ...targets].some((who) => who && dataOf(actorOf(who))?.stamp === id);

/** The only way that the results of play are written. Call it from inside the queue. */
export async function commit(job: Job, user: User.Implementation): Promise<void> {
  // The card takes this id, and with a bad one its changes would be stored without it.
  if (!/^[a-z0-9]{16}$/i.test(job.id)) refuse("badRequest");
  if ("intent" in job && wasDone(job, job.intent)) return;
  const diceSource = committerDice(job, job.dice, user);
  const resolved = resolveJob(job, user, diceSource);
  if (!resolved) return;
  const { card } = resolved;
  if ("intent" in job) {
    const { writes, rest } = gatherIntoRounds(card, job.visibility, diceSource.rolled);
    const own = needsCard(rest) ? [postCard(job.id, rest, user, job.visibility, diceSource.rolled)] : [];
    await save(resolved, job.id, [...writes, ...own]);
    // The very next job may add to a round's card.
    if (writes.some(({ t }) => t === "post")) await afterFirstRender();
    return;
  }
  const message = game.messages.get(job.message);
  await save(resolved, job.id, message ? [updateCard(message, card, diceSource.rolled)] : []);
  if (game.user.isGM) await resumeQueued();
}

export const commitAsGm = (intent: Intent, visibility: Visibility): Promise<void> =>
  commit({ id: foundry.utils.randomID(), dice: {}, intent, visibility }, game.user);

/** Taking a vetoed commit back raises the very hooks that asked for it, so it is not tried again for this long. */
const VETO_PAUSE_MS = 5000;

/** When what happens by itself was last vetoed, by its type and character. */
const vetoedAt = new Map<string, number>();

const isPaused = ({ type }: Intent, who: string): boolean =>
  performance.now() - (vetoedAt.get(`${type} ${who}`) ?? -Infinity) < VETO_PAUSE_MS;

/** Nobody waits for the answer, so one character whose power is broken must not stop it for the rest. */
async function commitForAll(
  intent: Intent,
  targets: readonly string[],
  visibility: Visibility,
): Promise<void> {
  try {
    await commitAsGm({ ...intent, targets }, visibility);
  } catch (error) {
    const [first = "", ...others] = targets;
    if (others.length) {
      for (const who of targets) await commitForAll(intent, [who], visibility);
      return;
    }
    const reason = reasonOf(error);
    if (reason.key === "vetoed") vetoedAt.set(`${intent.type} ${first}`, performance.now());
    notify("warn", t("leftOut", { name: characterById(first)?.name ?? "", reason: reasonText(reason) }));
  }
}

/** Commits an intent for any number of targets: no card for none, and several past the limit of one. */
export async function commitInBatches(intent: Intent, visibility: Visibility = "public"): Promise<void> {
  const targets = intent.targets.filter((who) => !isPaused(intent, who));
  for (let first = 0; first < targets.length; first += LIMITS.targets)
    await commitForAll(intent, targets.slice(first, first + LIMITS.targets), visibility);
}

export function reasonOf(error: unknown): Reason {
  if (error instanceof Refusal) return error.reason;
  console.error(error);
  return { key: "failed", slots: { cause: literalLabel(String(error)) } };
}
