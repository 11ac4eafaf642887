import type { Query, Reply, Welcome } from "../common/protocol.ts";
import { messageOf } from "../common/runtime.ts";
import { applyResponse } from "./documents/responses.ts";
import { Hooks } from "./services/hooks.ts";
import { socket } from "./services/socket.ts";
import { announce, CONFIG, game, t, ui } from "./state.ts";

async function answerQuery(
  { name, data, timeout }: Query,
  answer: (reply: Reply<unknown>) => void,
): Promise<void> {
  try {
    const handler = CONFIG.queries[name];
    if (!handler) throw new Error(`The query "${name}" is not registered`);
    answer({ result: await handler(data, { timeout }) });
  } catch (error) {
    answer({ error: messageOf(error) });
  }
}

function notePresence(userId: string, connected: boolean): void {
  const user = game.users.get(userId);
  if (!user) return;
  user.active = connected;
  if (!connected) user.targets.clear();
  Hooks.callAll("userConnected", user, connected);
  announce();
}

export function togglePause(pause = !game.paused, { broadcast = false } = {}): boolean {
  game.paused = pause;
  if (broadcast) socket.emit("pause", pause);
  Hooks.callAll("pauseGame", pause, { broadcast });
  announce();
  return pause;
}

function restyle(): void {
  const style = document.getElementById("system-styles");
  // A new query string keeps the browser from reusing the sheets that it has.
  style?.replaceChildren(style.innerHTML.replace(/(\?\d+)?"\)/g, `?${Date.now()}")`));
}

const HANDLERS: Record<string, (...args: never[]) => unknown> = {
  written: applyResponse,
  presence: notePresence,
  query: answerQuery,
  pause: togglePause,
  restyle,
  disconnect: () => ui.notifications.warn(t("Disconnected"), { permanent: true }),
};

let backlog: (() => unknown)[] | null = [];

/** Joins the world. What the server says next is held back until `catchUp`. */
export function connect(): Promise<Welcome> {
  for (const [event, handler] of Object.entries(HANDLERS)) {
    socket.on(event, (...args) => (backlog ? backlog.push(() => handler(...args)) : handler(...args)));
  }
  // Not held back, since a page that broke while booting needs it most.
  socket.on("reload", () => location.reload());
  return new Promise((resolve, reject) =>
    socket.once("welcome", resolve).once("connect_error", reject).connect(),
  );
}

export function catchUp(): void {
  const held = backlog ?? [];
  backlog = null;
  for (const task of held) task();
}
