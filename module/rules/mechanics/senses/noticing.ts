import { type Part, withoutZeros } from "../../core/parts.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import type { TaskId } from "../../model/challenges/tasks.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { checkOf, traitOf } from "../../model/checks/rollable.ts";
import type { Mark } from "../../model/marks/mark.ts";
import { rangeOfSenses, sensesOf } from "../../model/senses/held.ts";
import { pierces, SENSE_RULES } from "../../model/senses/table.ts";
import { rollD20 } from "../checks/roll.ts";
import { gapBetween } from "../map/reach.ts";
import { areAllies } from "../minds/sides.ts";
import { blurParts } from "./perception.ts";
import { Sighting } from "./sighting.ts";

/** Notice is at −1 for each of these. */
export const NOTICE_INCREMENT = 10;

/** What shows of someone invisible in smoke is worth this much. */
const OUTLINED = 5;

type NoticeSense = NonNullable<Check["sense"]>;

export const senseOfTask = (task: TaskId | undefined): Check["sense"] =>
  task === "hearing" ? task : task === "sight" || task === "lips" ? "sight" : undefined;

const tenths = (percent: number): number => -Math.floor(percent / 10);

/** What distance and murk take from a look at a target, which some attacks suffer too. */
export function spotParts({ state }: Pick<RowContext, "state">, who: string, target: string): Part[] {
  const { feet, obscurement, observer } = new Sighting(state, who, target);
  const seesThrough = (what: "night" | "fog"): boolean =>
    sensesOf(observer).some(({ id, feet: range }) => pierces(id, what) && range >= feet);
  return [
    ["part.range", -Math.floor(feet / NOTICE_INCREMENT)],
    ["obscures.light", seesThrough("night") ? 0 : tenths(obscurement.light)],
    ["obscures.sight", seesThrough("fog") ? 0 : tenths(obscurement.sight)],
  ];
}

function partsBy(ctx: RowContext, who: string, target: string, sense: NoticeSense): Part[] {
  const { feet, obscurement, observer, isOutlined } = new Sighting(ctx.state, who, target);
  if (sense === "hearing")
    return [
      ...boostsTo(observer, "listen"),
      ["part.range", -Math.floor(feet / NOTICE_INCREMENT)],
      ["obscures.hearing", tenths(obscurement.hearing)],
    ];
  return [
    ...boostsTo(observer, "spot"),
    ...spotParts(ctx, who, target),
    ...(target === who ? [] : blurParts(ctx, who, target)),
    ["part.outlined", isOutlined && target !== who ? OUTLINED : 0],
  ];
}

/** What the scene adds to a Notice check. With no target it is the observer's own surroundings, and with no sense, sight if that will serve. */
export function noticeParts(ctx: RowContext, who: string, target = who, sense?: NoticeSense): Part[] {
  const subject = ctx.state.character(target) && !ctx.state.isHidden(target) ? target : who;
  const canSee =
    subject === who
      ? rangeOfSenses(ctx.get(who), (id) => SENSE_RULES[id].type === "sight") > 0
      : new Sighting(ctx.state, who, subject).isInSight;
  return withoutZeros(partsBy(ctx, who, subject, sense ?? (canSee ? "sight" : "hearing")));
}

export const applySenses: RuleStep<[Check]> = {
  name: "senses",
  run(ctx, check) {
    if (check.trait === "notice") check.parts.push(...noticeParts(ctx, check.who, check.versus, check.sense));
  },
};

/** Those on the map who are not on a character's side, and have a line to it and the senses to notice it. */
export function onlookersOf(ctx: RowContext, who: string): string[] {
  const { state } = ctx;
  if (!state.tokensOf(who).length) return [];
  return [...new Set(state.map?.tokens.map((token) => token.who))].filter((other) => {
    const character = areAllies(ctx, who, other) ? undefined : state.character(other);
    if (!character || (character.build.construct && !character.build.speed)) return false;
    return sensesOf(character).length > 0 && gapBetween(ctx, other, who)?.clear === true;
  });
}

/** An onlooker's Notice check for a character, which takes no action. */
export function rollNotice(
  ctx: RowContext,
  onlooker: string,
  who: string,
  dc: number,
  parts: Part[] = [],
): Verdict {
  const check = checkOf(onlooker, traitOf(ctx.get(onlooker), "notice"));
  check.parts.push(...parts);
  return rollD20(ctx, { ...check, name: "notice", dc, dcOf: who, versus: who, opposed: true });
}

/** Records on a mark, a Hidden or a disguise, that some characters are no longer fooled by it. */
export function markNoticed(ctx: RowContext, bearer: string, mark: Mark, observers: readonly string[]): void {
  const noticedBy = [...new Set([...(mark.noticedBy ?? []), ...observers])];
  const isStored = ctx.get(bearer).marks.some(({ id }) => id === mark.id) && !("foreign" in mark);
  if (isStored && noticedBy.length > (mark.noticedBy?.length ?? 0)) ctx.editMark(bearer, mark, { noticedBy });
}
