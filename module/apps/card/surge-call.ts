import { dataOf } from "../../data/actors.ts";
import { markOf } from "../../data/marker.ts";
import { characterById } from "../../play/snapshot.ts";
import { surgeCallOf } from "../../play/surge-calls.ts";
import { isSurgeUnplayed, missedSurgeKey } from "../../rules/mechanics/surges/control.ts";
import { SURGE } from "../../rules/mechanics/surges/save.ts";
import type { SurgeCallIntent } from "../../rules/procedures/surges/provoke.ts";

/** False once the surge has been played out, prevented by a reroll, undone or has run out. */
export function isSurgePending({ targets: [who = ""], mark }: SurgeCallIntent): boolean {
  const character = characterById(who);
  return character !== undefined && isSurgeUnplayed(character, mark);
}

/** The typings have nothing yet for the chat log. */
interface ChatLog {
  updateMessage: (message: ChatMessage.Implementation) => Promise<void>;
}

function redrawCall(mark: string | null): void {
  if (!game.user.isGM) return;
  const call = surgeCallOf(mark);
  const log: object = ui.chat;
  if (call) void (log as ChatLog).updateMessage(call);
}

/** The GM's card for a surge follows the surge's mark, which other cards change. */
export function watchSurgeCalls(): void {
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, (effect: ActiveEffect.Implementation) => {
      if (markOf(effect)?.cause === SURGE) redrawCall(effect.id);
    });
  // A surge that was missed is in its character's history, until a card plays it.
  const missed = new Map<string, string[]>();
  Hooks.on("updateActor", (actor) => {
    const prefix = missedSurgeKey("");
    const entries = dataOf(actor)?.state.deeds.filter(({ what }) => what.startsWith(prefix)) ?? [];
    const [was = [], is] = [missed.get(actor.uuid), entries.map(({ what }) => what.slice(prefix.length))];
    for (const mark of [...was, ...is]) if (was.includes(mark) !== is.includes(mark)) redrawCall(mark);
    if (was.length || is.length) missed.set(actor.uuid, is);
  });
}
