import { ConstructData, dataOf } from "../data/actors.ts";
import { idOfToken } from "../play/identity.ts";
import { snapshotFor } from "../play/snapshot.ts";
import { refuse } from "../rules/core/refusal.ts";
import { WorkingState } from "../rules/engine/working-state.ts";
import { eludes, mayBeVeiled } from "../rules/mechanics/senses/perception.ts";
import { secretsOn, seesThrough } from "../rules/mechanics/senses/secrets.ts";
import { Sighting } from "../rules/mechanics/senses/sighting.ts";
import { ongoingOf } from "../rules/model/characters/boosts.ts";
import { sensesOf } from "../rules/model/senses/held.ts";
import { BRIGHT } from "../rules/model/senses/lighting.ts";
import { SENSE_RULES, type SenseId } from "../rules/model/senses/table.ts";
import { fadedTokens, refreshTokenVision, SENSES_MODE } from "./token-vision.ts";

type Token = TokenDocument.Implementation;

/** Foundry asks about every token in every frame of a move, so the answers are kept until a document changes. */
let known: { state: WorkingState; answers: Map<string, boolean> } | undefined;

function remembered(
  token: Token,
  key: string,
  answer: (state: WorkingState, who: string) => boolean,
): boolean {
  const scene = token.parent?.id ?? "";
  if (known?.state.map?.id !== scene)
    known = { state: new WorkingState(snapshotFor({ type: "zones", scene })), answers: new Map() };
  const { state, answers } = known;
  const question = `${key}|${token.id ?? ""}`;
  if (!answers.has(question)) {
    const who = idOfToken(token);
    answers.set(question, who !== undefined && state.character(who) !== undefined && answer(state, who));
  }
  return answers.get(question) ?? false;
}

/** The characters on a scene whom this user plays. */
const ownObservers = ({ parent }: Token): string[] =>
  parent?.tokens
    .filter((token) => token.sight.enabled && token.isOwner)
    .flatMap((token) => idOfToken(token) ?? []) ?? [];

/** Whether invisibility, hiding, fog or the like keeps a token from all of this user's characters. */
export const isVeiledFromUser = (token: Token): boolean =>
  remembered(
    token,
    "veiled",
    (state, who) => mayBeVeiled(state, who) && eludes(state, who, ownObservers(token)),
  );

/** Whether the rules place a token for a viewer by a sense that Foundry's own modes do not cover. */
function findsBySpecialSense(viewer: Token, target: Token): boolean {
  const observer = idOfToken(viewer);
  // What a scan finds is for its own player, and not for those who only look over their shoulder.
  if (!observer || !viewer.isOwner || viewer.parent !== target.parent) return false;
  return remembered(target, observer, (state, who) => {
    const character = state.character(observer);
    if (!character) return false;
    const { ambient = BRIGHT, regions = [] } = state.map?.lighting ?? {};
    const isDark = ambient < BRIGHT || regions.length > 0;
    const madeDarkness = ongoingOf(character).some(({ zone }) => zone?.obscures);
    const isSpecial = (id: SenseId): boolean =>
      id !== "hearing" && (!SENSE_RULES[id].visible || madeDarkness || (id === "lowLight" && isDark));
    return (
      sensesOf(character).some(({ id }) => isSpecial(id)) &&
      new Sighting(state, observer, who)
        .impressions()
        .some(({ sense, precision }) => precision !== "vague" && isSpecial(sense))
    );
  });
}

const isSeenThrough = (token: Token): boolean =>
  !game.user.isGM &&
  dataOf(token.actor) instanceof ConstructData &&
  remembered(token, "illusion", (state, who) =>
    secretsOn(state.character(who) ?? refuse("gone")).some((mark) =>
      ownObservers(token).some((observer) => seesThrough(state, observer, who, mark)),
    ),
  );

function refreshVision(): void {
  if (!canvas.ready) return;
  for (const token of canvas.scene?.tokens ?? []) {
    if (isSeenThrough(token)) fadedTokens.add(token);
    else fadedTokens.delete(token);
    refreshTokenVision(token);
  }
  if (canvas.scene?.tokenVision) canvas.perception.update({ refreshVision: true });
}

/** A commit's writes land one by one. Waiting this long makes them one look at the map. */
const DEBOUNCE_MS = 20;

const WATCHED = [
  "Actor",
  "Item",
  "ActiveEffect",
  "Token",
  "Wall",
  "AmbientLight",
  "Region",
  "RegionBehavior",
  "Scene",
] as const;

/** Has the map show each user what the rules let their characters sense. */
export function registerDetection(): void {
  const { DetectionMode } = foundry.canvas.perception;
  class SensesMode extends DetectionMode {
    protected override _canDetect(source: { readonly object: unknown }, target: unknown): boolean {
      const [viewer, found] = [source.object, target].map((one) =>
        one instanceof foundry.canvas.placeables.Token ? one.document : undefined,
      );
      return viewer !== undefined && found !== undefined && findsBySpecialSense(viewer, found);
    }
  }
  const terms = { type: DetectionMode.DETECTION_TYPES.OTHER, walls: false, angle: false, tokenConfig: false };
  Object.assign(CONFIG.Canvas.detectionModes, {
    [SENSES_MODE]: new SensesMode({ id: SENSES_MODE, label: "OS.senses.heading", ...terms }),
  });

  const refreshSoon = foundry.utils.debounce(refreshVision, DEBOUNCE_MS);
  const onChange = (): void => {
    known = undefined;
    refreshSoon();
  };
  for (const name of WATCHED)
    for (const event of ["create", "update", "delete"] as const) Hooks.on(`${event}${name}`, onChange);
  for (const hook of ["canvasReady", "updateWorldTime"] as const) Hooks.on(hook, onChange);
}
