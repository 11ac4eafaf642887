import { dataOf } from "../data/actors.ts";
import { idOf } from "../data/marker.ts";
import type { CounterChange } from "../documents/delegates.ts";
import type { Counter } from "../rules/model/characters/character.ts";
import { reportingRefusals, submit } from "./asking.ts";

/** This user's changes that are still on their way, by character and counter. */
const underWay = new Map<string, Promise<unknown>>();

/** Changes a counter by some amount, or to some value from the one that the user is looking at. */
export function changeCounterByHand(
  actor: Actor.Implementation,
  counter: Counter,
  change: CounterChange,
): Promise<unknown> {
  const key = `${idOf(actor)}.${counter}`;
  const send = (): Promise<unknown> => {
    const by = "by" in change ? change.by : change.to - (dataOf(actor)?.state.counters[counter] ?? 0);
    return reportingRefusals(() => submit({ type: "adjust", targets: [idOf(actor)], counter, by }, "public"));
  };
  // A new value is reckoned from what the user's own earlier changes have left.
  const earlier = underWay.get(key);
  const sent = earlier && "to" in change ? earlier.then(send) : Promise.all([earlier, send()]);
  underWay.set(key, sent);
  return sent.finally(() => underWay.get(key) === sent && underWay.delete(key));
}
