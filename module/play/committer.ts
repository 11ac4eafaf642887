import { onSignal, signal } from "./socket.ts";

const PATIENCE_MS = 3000;

/** Long enough for the writes that the last committer had already sent to come back from the server. */
const HANDOVER_MS = 750;

const tab = foundry.utils.randomID();

/** This user's tabs that were opened after this one. The newest that still answers commits. */
const newer = new Set<string>();
const listeners = new Set<() => void>();
const successors: (() => void)[] = [];
let settledAt = 0;

/** Calls `task` whenever another tab may have become the committer, this one included. */
export function onHandover(task: () => void): void {
  successors.push(task);
}

function handOver(): void {
  settledAt = performance.now() + HANDOVER_MS;
  for (const task of successors) task();
}

/** Resolves once the documents show all that the last committer did. */
export async function handedOver(): Promise<void> {
  while (performance.now() < settledAt)
    await new Promise((resolve) => setTimeout(resolve, settledAt - performance.now()));
}

function standForElection(): void {
  newer.clear();
  signal("hello", { tab });
  handOver();
}

function newerTabAnswers(): Promise<boolean> {
  return new Promise((resolve) => {
    const heard = (): void => {
      clearTimeout(timer);
      listeners.delete(heard);
      resolve(newer.size > 0);
    };
    const timer = setTimeout(() => {
      standForElection();
      for (const waiting of listeners) waiting();
    }, PATIENCE_MS);
    listeners.add(heard);
    signal("ping", { tab, newer: [...newer] });
  });
}

/** Whether this is the one tab, of the one GM, that commits. */
export async function isCommitter(): Promise<boolean> {
  return game.user.isActiveGM && !(newer.size > 0 && (await newerTabAnswers()));
}

export function joinElection(): void {
  onSignal("hello", (body, sender) => {
    if (sender.isSelf) newer.add(body.tab);
    if (sender.isGM) handOver();
  });
  onSignal("bye", (body, sender) => {
    if (sender.isSelf) newer.delete(body.tab);
    if (sender.isGM) handOver();
  });
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected) handOver();
  });
  if (!game.user.isGM) return;
  onSignal("ping", (body, sender) => {
    if (!sender.isSelf) return;
    // Two tabs that open together each take the other for the newer.
    if (body.newer.includes(tab) && tab > body.tab) newer.delete(body.tab);
    signal("here", { tab });
  });
  onSignal("here", (body, sender) => {
    if (sender.isSelf && (newer.has(body.tab) || !newer.size)) for (const heard of listeners) heard();
  });
  window.addEventListener("pagehide", () => signal("bye", { tab }));
  standForElection();
}
