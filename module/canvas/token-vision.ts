import { addDetectionMode } from "../compat/detection-modes.ts";
import { dataOf } from "../data/actors.ts";
import { feetPerUnit } from "../play/map.ts";
import { deepEqual } from "../rules/core/records.ts";
import { isGranted } from "../rules/model/characters/grants.ts";
import { rangeOfSenses } from "../rules/model/senses/held.ts";
import { carriedLight, type Glow } from "../rules/model/senses/lighting.ts";
import { ANY_RANGE, pierces } from "../rules/model/senses/table.ts";

/** The detection mode that shows a token whatever the rules let it sense. */
export const SENSES_MODE = "openSkySenses";

/** What a sheet asks of its token. Lengths are feet. */
interface SheetVision {
  readonly sight: number;
  readonly inTheDark: number;
  /** It looks on behalf of its maker, so it needs vision of its own. */
  readonly relays: boolean;
  readonly glow?: Glow;
  /** It is an illusion that this user's characters have seen through. */
  readonly faded: boolean;
}

export const fadedTokens = new WeakSet<TokenDocument.Implementation>();
const FADED_ALPHA = 0.4;

/** Off the viewed scene an unlinked token is left alone, since its actor would have to be built. */
function visionOf(token: TokenDocument.Implementation): SheetVision | undefined {
  const stats = token.actorLink || token.parent?.isView ? dataOf(token.actor)?.stats : undefined;
  return (
    stats && {
      sight: stats.build.senses?.sight ?? ANY_RANGE,
      inTheDark: rangeOfSenses(stats, (id) => pierces(id, "night")),
      relays: isGranted(stats, "relay"),
      glow: carriedLight(stats),
      faded: fadedTokens.has(token),
    }
  );
}

const prepared = new WeakMap<TokenDocument.Implementation, SheetVision | undefined>();

/** Makes a token's prepared sight and light follow its sheet. Whatever its own settings give beyond that stays. */
export function prepareVision(token: TokenDocument.Implementation): void {
  const vision = visionOf(token);
  prepared.set(token, vision);
  if (!vision || !token.parent) return;
  const { sight, light } = token._source;
  const unit = feetPerUnit(token.parent);
  const inUnits = (feet: number): number => (feet >= ANY_RANGE ? Infinity : feet / unit);
  if (vision.relays) token.sight.enabled = true;
  if (vision.faded) token.alpha = FADED_ALPHA;
  if (inUnits(vision.inTheDark) > (sight.range ?? Infinity)) {
    token.sight.range = inUnits(vision.inTheDark);
    if (sight.visionMode === "basic") token.sight.visionMode = "darkvision";
  }
  if (token.sight.enabled) {
    addDetectionMode(token, SENSES_MODE, Infinity);
    if (vision.sight < ANY_RANGE) addDetectionMode(token, "lightPerception", inUnits(vision.sight));
  }
  if (!vision.glow || light.negative || vision.glow.dim / unit <= Math.max(light.dim, light.bright)) return;
  // Foundry measures a token's light from its edge, and the rules from its middle.
  const edge = (token._source.width * token.parent.grid.distance) / 2;
  const radius = (feet: number): number => Math.max(feet / unit - edge, edge);
  const { bright, dim, angle } = vision.glow;
  Object.assign(token.light, { bright: radius(bright), dim: radius(dim), angle });
}

/** Foundry does not prepare a token again when its actor changes. */
export function refreshTokenVision(token: TokenDocument.Implementation): void {
  if (deepEqual(visionOf(token), prepared.get(token))) return;
  token.reset();
  token.object?.initializeSources();
  token.object?.refresh();
}
