import { cardDataOf } from "../data/card.ts";
import { campaign } from "../data/settings.ts";
import type { Character } from "../rules/model/characters/character.ts";
import { vitalsAreStale } from "../rules/mechanics/harm/vitals.ts";
import { hasAnythingDue, isOrphaned } from "../rules/mechanics/time/due.ts";
import { combatClocks } from "./clocks.ts";
import { commitAsGm, commitInBatches, enqueue, resumeQueued } from "./commit.ts";
import { onHandover } from "./committer.ts";
import { allActors } from "./identity.ts";
import { charactersWaiting } from "./open-cards.ts";
import { characterOf } from "./snapshot.ts";
import { missedSurges } from "./surge-calls.ts";

/** A new round moves both the tracker and the clock. Waiting this long makes them one card. */
const SETTLING_MS = 60;

export async function runAsCommitter(task: () => Promise<void>): Promise<void> {
  if (game.user.isActiveGM) await enqueue(task);
}

async function passFor(actors: readonly Actor.Implementation[], from: number): Promise<void> {
  const [clocks, rules, held] = [combatClocks(), campaign(), charactersWaiting()];
  const due = actors
    .flatMap((actor): Character[] | Character => characterOf(actor, clocks) ?? [])
    .filter((character) => !held.has(character.id) && hasAnythingDue(character, rules, from));
  const scene = (game.combats.find(({ started }) => started)?.scene ?? game.scenes.active)?.id;
  await commitInBatches({ type: "time", targets: due.map(({ id }) => id), scene, from });
}

let earliest: number | undefined;

/** Plays out whatever has fallen due. That follows from the documents alone, so asking again does no harm. */
function passTime(from = game.time.worldTime): void {
  if (!game.user.isActiveGM) return;
  if (earliest === undefined)
    setTimeout(() => {
      const since = earliest ?? from;
      earliest = undefined;
      void runAsCommitter(() => passFor(allActors(), since));
    }, SETTLING_MS);
  earliest = Math.min(earliest ?? from, from);
}

function takeOver(): void {
  void runAsCommitter(async () => {
    await resumeQueued();
    for (const call of missedSurges()) await commitAsGm(call, "gm");
  });
  passTime();
}

export function keepTime(): void {
  Hooks.on("updateWorldTime", (time, delta) => {
    if (delta > 0) passTime(time - delta);
  });
  Hooks.on("updateCombat", (_, changed) => {
    if ("round" in changed || "turn" in changed) passTime();
  });
  Hooks.on("deleteCombat", () => passTime());
  Hooks.on("updateActor", (actor) => {
    const character = game.user.isActiveGM && !actor.pack ? characterOf(actor, new Map()) : undefined;
    if (character && vitalsAreStale(character))
      void runAsCommitter(() => passFor([actor], game.time.worldTime));
  });
  const onGear = ({ actor }: Item.Implementation): void => {
    const character =
      game.user.isActiveGM && actor && !actor.pack ? characterOf(actor, new Map()) : undefined;
    if (actor && character?.marks.some((mark) => isOrphaned(character, mark)))
      void runAsCommitter(() => passFor([actor], game.time.worldTime));
  };
  Hooks.on("updateItem", onGear);
  Hooks.on("deleteItem", onGear);
  Hooks.on("deleteChatMessage", (message) => {
    if (!cardDataOf(message)?.waitingOn.length) return;
    void runAsCommitter(resumeQueued);
    passTime();
  });
  onHandover(takeOver);
  takeOver();
}
