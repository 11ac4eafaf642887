// The step of a made-up later version, which renames a field in each kind of document.
import { STEPS } from "../../module/migrations/steps.ts";

const renaming = (old: string, now: string) => (system) => {
  if (!(old in system)) return;
  if (system[old] === "unreadable") throw new Error(`${old} is unreadable`);
  system[now] = system[old];
  Reflect.deleteProperty(system, old);
};

STEPS.push({
  Actor: renaming("pace", "speed"),
  Item: renaming("grade", "ranks"),
  ActiveEffect: renaming("sign", "mark"),
  ChatMessage: renaming("log", "record"),
});
