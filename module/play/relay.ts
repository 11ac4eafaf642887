import { dataOf } from "../data/actors.ts";
import { type Reason, Refusal, refuse } from "../rules/core/refusal.ts";
import { commit, enqueue, reasonOf } from "./commit.ts";
import { onHandover } from "./committer.ts";
import { commitEdit } from "./edits.ts";
import type { RelayedJob } from "./job.ts";
import { onSignal, signal } from "./socket.ts";

const PATIENCE_MS = 30_000;

/** The committer drops a job this long before its sender gives up, so that one which was given up never lands. */
const MARGIN_MS = 5000;

function run(task: RelayedJob, user: User.Implementation): Promise<void> {
  if (game.time.serverTime > (task.deadline ?? Infinity) && !game.messages.has(task.id)) refuse("noAnswer");
  return "edit" in task ? commitEdit(task.edit, user) : commit(task, user);
}

interface Answer {
  readonly reason?: Reason;
}

const waiting = new Map<string, { job: RelayedJob; settle: (reason?: Reason) => void }>();

/** A job that is sent again gets its first answer, even if it left no card or was refused. */
const answers = new Map<string, Answer>();

/** Undefined if, when the job's turn comes, it is another tab's to commit. */
function attempt(job: RelayedJob, user: User.Implementation): Promise<Answer | undefined> {
  const failing = (error: unknown): Answer => ({ reason: reasonOf(error) });
  return enqueue(async () => {
    const answer =
      answers.get(job.id) ??
      (await Promise.resolve()
        .then(() => run(job, user))
        .then(() => ({}), failing));
    answers.set(job.id, answer);
    return answer;
  }).catch(failing);
}

/** Commits here or through the GM. With no GM online, this client commits what its user owns. */
async function deliver(job: RelayedJob): Promise<void> {
  const answer = game.users.activeGM && !game.user.isActiveGM ? undefined : await attempt(job, game.user);
  if (answer) waiting.get(job.id)?.settle(answer.reason);
  else signal("job", { job });
}

/** Resolves once the job has been committed, and rejects with the committer's refusal. */
export function relay(task: RelayedJob): Promise<void> {
  const job = { ...task, deadline: game.time.serverTime + PATIENCE_MS - MARGIN_MS };
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => settle({ key: "noAnswer" }), PATIENCE_MS);
    const settle = (reason?: Reason): void => {
      clearTimeout(timer);
      waiting.delete(job.id);
      if (reason) reject(new Refusal(reason));
      else resolve();
    };
    waiting.set(job.id, { job, settle });
    void deliver(job);
  });
}

/** Another GM has taken over, and may never have heard these. A job that was done is not done again. */
function askAgain(): void {
  for (const { job, settle } of waiting.values()) {
    if (game.users.activeGM) void deliver(job);
    else settle({ key: "gmLeft" });
  }
}

export function openRelay(): void {
  onSignal("job", ({ job }, sender) => {
    if (game.user.isActiveGM)
      void attempt(job, sender).then((answer) => answer && signal("done", { id: job.id, ...answer }));
  });
  onSignal("done", ({ id, reason }, sender) => sender.isGM && waiting.get(id)?.settle(reason));
  // A stamp is all that a commit with no card leaves, and the next one overwrites it.
  Hooks.on("updateActor", (actor) => {
    const stamp = game.user.isGM && dataOf(actor)?.stamp;
    if (stamp && !answers.has(stamp)) answers.set(stamp, {});
  });
  onHandover(askAgain);
}
