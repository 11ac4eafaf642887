import { cardDataOf } from "../data/card.ts";
import { WorkingState } from "../rules/engine/working-state.ts";
import { vitalsAreStale } from "../rules/mechanics/harm/vitals.ts";
import { hasLooseEnds } from "../rules/mechanics/marks/life-cycle.ts";
import { hasAnythingDue } from "../rules/mechanics/time/due.ts";
import { idleSpanOf } from "../rules/mechanics/time/idle.ts";
import type { Character } from "../rules/model/characters/character.ts";
import { combatClocks, combatFollowedBy } from "./clocks.ts";
import { commitAsGm, commitInBatches, enqueue, resumeQueued, runAsCommitter } from "./commit.ts";
import { onHandover } from "./committer.ts";
import { watchDeletions } from "./deleted.ts";
import { actorOf } from "./identity.ts";
import { charactersWaiting } from "./open-cards.ts";
import type { Write } from "./operations.ts";
import { tickingForPlayers } from "./posting.ts";
import { snapshotFor } from "./snapshot.ts";
import { storeWhatCanBe } from "./store.ts";
import { missedSurges } from "./surge-calls.ts";
import { acceptTime, takeElapsed } from "./timekeeper.ts";
import { wakingWithin, type Watched } from "./watched.ts";
import { watchlist } from "./watchlist.ts";

/** One action can raise many hooks. Waiting this long makes them one look at the world. */
const SETTLING_MS = 60;

const isOnStage = (scene: Scene.Implementation): boolean =>
  scene.active ||
  game.combats.some(
    (combat) => combat.scene === scene && combat.combatants.some(({ hasPlayerOwner }) => hasPlayerOwner),
  );

const concernsPlayers = (who: string): boolean =>
  Boolean(actorOf(who)?.hasPlayerOwner) || tickingForPlayers(who).length > 0;

/** The scene whose map a character's round is played on. */
function stageOf({ id, scene, marks }: Character): Scene.Implementation | undefined {
  const own = game.scenes.get(scene ?? "");
  if (!own) return combatFollowedBy(id)?.scene ?? game.scenes.active;
  // Those off stage share one card, unless what they do each round needs their map.
  return isOnStage(own) || marks.some((mark) => "tick" in mark) ? own : game.scenes.active;
}

/** Removes the markers that came with a copy, and signs those that are from an earlier format. */
const markerWrites = (watched: readonly Watched[]): Write[] =>
  watched.flatMap(({ who, copied, unsigned }): Write[] => [
    { t: "delete", who, of: "ActiveEffect", ids: copied },
    { t: "revise", who, of: "ActiveEffect", data: unsigned.map((_id) => ({ _id, system: { bearer: who } })) },
  ]);

/** Those for whom time has moved while a card was waiting on them. They catch up once it has its answer. */
const heldUp = new Set<string>();

/** Plays what is due. That follows from the documents alone, so asking again does no harm. */
async function playWhatIsDue(hasTimeMoved: boolean): Promise<void> {
  const untidy = watchlist().filter(({ copied, unsigned }) => copied.length || unsigned.length);
  await storeWhatCanBe(markerWrites(untidy));
  const [state, waiting] = [new WorkingState(snapshotFor({ type: "time" })), charactersWaiting()];
  const elapsed = hasTimeMoved ? takeElapsed() : 0;
  const byScene = new Map<Scene.Implementation | undefined, string[]>();
  for (const entry of wakingWithin(watchlist(), combatClocks())) {
    const { who } = entry;
    if (waiting.has(who) && hasTimeMoved) heldUp.add(who);
    if (waiting.has(who)) continue;
    const [character, isBehind] = [state.character(who), heldUp.delete(who) || hasTimeMoved];
    if (!character) continue;
    const isDue = isBehind
      ? hasAnythingDue(state, character, elapsed)
      : hasLooseEnds(state, character) || vitalsAreStale(character);
    if (!isDue && isBehind) entry.idle = idleSpanOf(character);
    if (!isDue) continue;
    const scene = stageOf(character);
    byScene.set(scene, [...(byScene.get(scene) ?? []), who]);
  }
  for (const [scene, targets] of byScene) {
    const isPublic = !scene || isOnStage(scene) || targets.some(concernsPlayers);
    const intent = { type: "time", targets, scene: scene?.id ?? undefined, elapsed } as const;
    await commitInBatches(intent, isPublic ? "public" : "gm");
  }
}

let planned: { hasTimeMoved: boolean } | undefined;

/** An import may take several writes, between which an actor has no items. It is given this long for the next. */
const IMPORT_MS = 1000;

let importingUntil = 0;

const isImport = (options: unknown): boolean =>
  typeof options === "object" && options !== null && "noHook" in options && options.noHook === true;

function look(): void {
  const moved = planned?.hasTimeMoved ?? false;
  if (!moved && performance.now() < importingUntil) {
    setTimeout(look, SETTLING_MS);
    return;
  }
  planned = undefined;
  void runAsCommitter(() => playWhatIsDue(moved));
}

function lookSoon(hasTimeMoved: boolean): void {
  if (!game.user.isGM) return;
  if (!planned) setTimeout(look, SETTLING_MS);
  planned = { hasTimeMoved: hasTimeMoved || (planned?.hasTimeMoved ?? false) };
}

function takeOver(): void {
  void runAsCommitter(async () => {
    await resumeQueued();
    for (const call of missedSurges()) await commitAsGm(call, "gm");
  });
  lookSoon(true);
}

const TIME_HOOKS = ["updateWorldTime", "updateCombat", "deleteCombat"] as const;

/** After any of these, something may have lost its maker, its source, its place or its subject. */
const WORLD_HOOKS = [
  ...(["createActor", "updateActor", "deleteActor", "createScene", "deleteScene"] as const),
  ...([
    "createToken",
    "deleteToken",
    "updateItem",
    "deleteItem",
    "createActiveEffect",
    "deleteActiveEffect",
  ] as const),
  ...(["createCombat", "createCombatant", "updateCombatant", "deleteCombatant"] as const),
];

export function keepTime(): void {
  acceptTime();
  watchDeletions();
  for (const hook of TIME_HOOKS) Hooks.on(hook, () => lookSoon(true));
  for (const hook of WORLD_HOOKS)
    Hooks.on(hook, (...args: unknown[]) => {
      if (args.some(isImport)) importingUntil = performance.now() + IMPORT_MS;
      lookSoon(false);
    });
  Hooks.on("updateToken", (token, changed) => {
    const mayLeaveGrapple =
      ["x", "y", "elevation"].some((key) => key in changed) && token.hasStatusEffect("grappled");
    if ("actorLink" in changed || "actorId" in changed || mayLeaveGrapple) lookSoon(false);
  });
  Hooks.on("updateChatMessage", () => heldUp.size > 0 && lookSoon(false));
  Hooks.on("deleteChatMessage", (message) => {
    if (!cardDataOf(message)?.waitingOn.length) return;
    void runAsCommitter(resumeQueued);
    lookSoon(true);
  });
  onHandover(takeOver);
  takeOver();
  // A player finishes a commit of their own that a lost connection cut short.
  if (!game.users.activeGM) void enqueue(() => Promise.resolve());
}
