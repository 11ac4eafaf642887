import { literalLabel } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { WorkingState } from "../../engine/working-state.ts";
import { effectsInForce } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import type { Grant } from "../../model/marks/triggers.ts";
import { foolsSense } from "../../model/senses/held.ts";
import { pierces, SENSE_RULES } from "../../model/senses/table.ts";
import { isCorrupted } from "../energy/converters.ts";
import { ongoingOn, removeMark, startEffect } from "../marks/ongoing.ts";
import { markNoticed, NOTICE_INCREMENT, onlookersOf } from "./noticing.ts";
import { perceive } from "./perception.ts";
import { privateNote } from "./private-note.ts";
import { Sighting } from "./sighting.ts";

const DISGUISE = "skill.disguise";

/** Lips can be read from this far. */
const LIP_READING_FEET = 3 * NOTICE_INCREMENT;

const secretIn = ({ grants }: OngoingEffect): Grant | undefined =>
  grants?.find(({ what }) => what === "secret");

/** The disguises, illusions and concealed things on a character. */
export const secretsOn = (character: Character): OngoingEffect[] =>
  effectsInForce(character).filter(secretIn);

/** Whether an observer knows a secret: by a check, by coming close, or by a special sense that its veils leave out. */
export function seesThrough(state: WorkingState, who: string, bearer: string, mark: OngoingEffect): boolean {
  if (who === (mark.maker ?? bearer) || mark.noticedBy?.includes(who)) return true;
  const sighting = new Sighting(state, who, bearer);
  const isIllusion = mark.grants?.some(({ what }) => what === "veil") ?? false;
  const isNear = sighting.feet <= (secretIn(mark)?.within ?? -1);
  return sighting.impressions().some(({ sense, precision }) => {
    if (pierces(sense, "veils") || (isNear && precision === "accurate")) return true;
    return isIllusion && sense !== "hearing" && !foolsSense(mark, sense);
  });
}

/** A Disguise check stands until it is ended or made again. A quick change fools nobody who comes close. */
export function putOnDisguise(ctx: RowContext, who: string, amount: number, isQuick: boolean): void {
  if (!ctx.state.tokensOf(who).length) return;
  for (const mark of ongoingOn(ctx, who)) if (mark.cause === DISGUISE) removeMark(ctx, who, mark);
  const grants = [{ what: "secret", amount, ...(isQuick && { within: NOTICE_INCREMENT }) } as const];
  const mark = startEffect(ctx, who, { cause: DISGUISE, grants });
  const near = onlookersOf(ctx, who).filter((onlooker) => seesThrough(ctx.state, onlooker, who, mark));
  for (const onlooker of near) ctx.note(onlooker, "notFooled");
  markNoticed(ctx, who, mark, near);
}

export const illusionsSensedBy = (ctx: RowContext, who: string): string[] =>
  (ctx.state.map?.tokens ?? []).flatMap((token) => {
    const character = ctx.state.character(token.who);
    const isIllusion = character?.build.construct && secretsOn(character).length > 0;
    return isIllusion && perceive(ctx, who, token.who).aware ? token.who : [];
  });

/** What a Notice check against one character finds out about it. */
export function examine(ctx: RowContext, who: string, target: string, rolled: number): void {
  for (const mark of secretsOn(ctx.get(target))) {
    const { name, amount = 0 } = secretIn(mark) ?? {};
    if (rolled < amount && !seesThrough(ctx.state, who, target, mark)) continue;
    markNoticed(ctx, target, mark, [who]);
    privateNote(ctx, who, "seesThrough", {
      name: ctx.nameOf(target),
      secret: name ? literalLabel(name) : mark.cause,
    });
  }
}

/** Tells one who has read a character's mind or manner of the evil that draining the unwilling leaves. */
export function senseCorruption(
  ctx: RowContext,
  who: string,
  target: string,
  name = ctx.nameOf(target),
): void {
  if (isCorrupted(ctx.get(target))) privateNote(ctx, who, "sensesEvil", { name });
}

export function checkLipsInSight(ctx: RowContext, who: string, speaker: string): void {
  const slots = { target: ctx.nameOf(speaker) };
  const sighting = new Sighting(ctx.state, who, speaker);
  if (sighting.feet > LIP_READING_FEET)
    ctx.forbid("outOfRange", { ...slots, feet: sighting.feet, rangeFeet: LIP_READING_FEET });
  if (!sighting.impressions().some(({ sense }) => SENSE_RULES[sense].type === "sight"))
    ctx.forbid("cannotSee", slots);
}
