import type { RowContext } from "../../engine/row-context.ts";
import type { WorkingState } from "../../engine/working-state.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { overlaps } from "../../mechanics/map/sliding.ts";
import { areaOf, type PlacedZone } from "../../mechanics/map/zone-area.ts";
import { ongoingOn } from "../../mechanics/marks/ongoing.ts";
import { areAllies } from "../../mechanics/minds/sides.ts";
import { type Affects, isIn } from "../../model/map/area.ts";
import type { MapToken } from "../../model/map/map.ts";
import { isOngoing } from "../../model/marks/mark.ts";
import { applyDrafts, draftFor } from "./drafts.ts";
import { markContext } from "./mark-context.ts";

export function isAffected(
  ctx: Pick<RowContext, "state">,
  affects: Affects,
  user: string,
  who: string,
): boolean {
  if (affects === "all" || affects === "others") return affects === "all" || who !== user;
  return areAllies(ctx, user, who) === (affects === "allies");
}

/** Whether a zone would act on a character whose tokens stood at some places. */
export function isInZone(
  state: WorkingState,
  placed: PlacedZone,
  who: string,
  tokens: readonly MapToken[],
): boolean {
  const { zone, bearers = [] } = placed.mark;
  const area = areaOf(state, placed);
  const character = state.character(who);
  if (
    !zone ||
    !area ||
    !character ||
    character.build.construct ||
    isDead(character) ||
    !isAffected({ state }, zone.affects, placed.maker, who)
  )
    return false;
  const webs =
    zone.follows === "summons"
      ? bearers.flatMap((one) =>
          state.character(one)?.marks.some((mark) => "holder" in mark) ? state.tokensOf(one) : [],
        )
      : undefined;
  return tokens.some(
    (token) => webs?.some((web) => overlaps(token, web)) ?? (state.map && isIn(state.map, area, token)),
  );
}

/** Marks a character as inside, and runs the zone's effects on it. */
export function enterZone(
  ctx: RowContext,
  who: string,
  { maker, mark }: PlacedZone,
  how: "caught" | "entering",
): void {
  if (ongoingOn(ctx, who).some(({ inside }) => inside?.zone === mark.id)) return;
  const base = markContext(
    ctx,
    { bearer: maker, mark },
    { target: who, variables: { entering: Number(how === "entering") } },
  );
  const effectCtx = {
    ...base,
    area: mark.zone?.area,
    markFields: { img: mark.img, power: mark.power, inside: { maker, zone: mark.id } },
  };
  draftFor(ctx, effectCtx);
  ctx.rules.runEffects(ctx, mark.zone?.effects ?? [], effectCtx);
  applyDrafts(ctx, effectCtx);
}

/** With no makers named, the zones that stood before this action. */
export const zonesOf = (
  state: WorkingState,
  makers = (state.snapshot.zoneMakers ?? state.snapshot.watched)(),
): PlacedZone[] =>
  makers.flatMap(
    (maker) =>
      state
        .character(maker)
        ?.marks.filter(isOngoing)
        .flatMap((mark) => (mark.zone ? { maker, mark } : [])) ?? [],
  );
