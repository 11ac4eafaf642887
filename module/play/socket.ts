import type { Reason } from "../rules/core/refusal.ts";
import { SYSTEM } from "../system.ts";
import type { RelayedJob } from "./job.ts";

interface Signals {
  job: { job: RelayedJob };
  done: { id: string; reason?: Reason };
  /** A GM's tab has opened, answers a `ping`, or is closing. */
  hello: { tab: string };
  ping: { tab: string; newer: string[] };
  here: { tab: string };
  bye: { tab: string };
}

const CHANNEL = `system.${SYSTEM}`;

/** Reaches every other client; the sender gets no echo. */
export function signal<K extends keyof Signals>(kind: K, body: Signals[K]): void {
  game.socket.emit(CHANNEL, { kind, body });
}

/** The sender's id comes from the server, so unlike the body it can be trusted. */
export function onSignal<K extends keyof Signals>(
  kind: K,
  handle: (body: Signals[K], sender: User.Implementation) => void,
): void {
  game.socket.on(CHANNEL, (packet: { kind?: string; body?: Signals[K] } | null, senderId: string) => {
    const sender = game.users.get(senderId);
    if (packet?.kind === kind && packet.body && sender) handle(packet.body, sender);
  });
}
