import { report } from "../../common/runtime.ts";

type Handler = (...args: unknown[]) => unknown;

interface Registration {
  id: number;
  fn: Handler;
  once: boolean;
}

const events: Record<string, Registration[] | undefined> = {};
let lastId = 0;

function run(name: string, { id, fn, once }: Registration, args: unknown[]): unknown {
  if (once) Hooks.off(name, id);
  try {
    return fn(...args);
  } catch (error) {
    if (name === "error") report("Error in a handler of errors", error);
    else Hooks.onError(`a handler of the hook "${name}"`, error);
    return undefined;
  }
}

export const Hooks = {
  events,

  on(name: string, fn: Handler, { once = false } = {}): number {
    events[name] = [...(events[name] ?? []), { id: ++lastId, fn, once }];
    return lastId;
  },

  once(name: string, fn: Handler): number {
    return Hooks.on(name, fn, { once: true });
  },

  off(name: string, handler: number | Handler): void {
    events[name] = events[name]?.filter(({ id, fn }) => id !== handler && fn !== handler);
  },

  call(name: string, ...args: unknown[]): boolean {
    return (events[name] ?? []).every((registration) => run(name, registration, args) !== false);
  },

  callAll(name: string, ...args: unknown[]): true {
    for (const registration of events[name] ?? []) run(name, registration, args);
    return true;
  },

  onError(location: string, error: unknown): void {
    report(`Error in ${location}`, error);
    Hooks.callAll("error", location, error, {});
  },
};
