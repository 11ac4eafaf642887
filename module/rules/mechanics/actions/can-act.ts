import type { Label } from "../../core/parts.ts";
import type { Reason } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import {
  type Activity,
  isPhysicalNeed,
  type Need,
  type TaskTime,
  TOTAL_DEFENSE,
} from "../../model/actions/action.ts";
import { isInSurpriseRound, isSurprised } from "../../model/actions/surprise.ts";
import { boostsTo, ongoingOf } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { abilityModifier } from "../../model/characters/stats.ts";
import { ABILITIES } from "../../model/characters/traits.ts";
import type { Trait } from "../../model/checks/rollable.ts";
import { isGrappled, pinsOn } from "../../model/conditions/grapple.ts";
import { focusBlocker, isNeutralized } from "../../model/conditions/power-limits.ts";
import { conditionSummary, type Sense } from "../../model/conditions/summary.ts";
import { type ConditionId, conditionOf, type Tree } from "../../model/conditions/table.ts";
import { DEBILITATED_RANK } from "../../model/conditions/weakness.ts";
import type { ConditionMark } from "../../model/marks/mark.ts";
import { type HeldSense, sensesOf } from "../../model/senses/held.ts";
import { SENSE_RULES } from "../../model/senses/table.ts";
import { againstOrders } from "../minds/obedience.ts";
import { actionCost, fitsTurn, hasActionLeft } from "./turn.ts";

const DAZED = 1;
const STUNNED = 3;

type Obstacle = (character: Character, activity: Activity) => Reason | undefined;

/** Names the condition as it stands on the sheet, rather than the part of it that bites. */
const nameOfCause = ([mark]: readonly ConditionMark[]): Label => (mark ? conditionOf(mark).label : "");

const lacking = (need: Need, causes: readonly ConditionMark[]): Reason | undefined =>
  causes.length
    ? { key: "lacks", slots: { condition: nameOfCause(causes), need: `need.${need}` } }
    : undefined;

const takenBy =
  (need: Need, condition: ConditionId): Obstacle =>
  (character) =>
    lacking(need, conditionSummary(character).causes(condition));

const anySense =
  (need: Need, type?: Sense): Obstacle =>
  (character) => {
    const causes = conditionSummary(character).causes("unaware");
    const isLeft = ({ id }: HeldSense): boolean => !type || SENSE_RULES[id].type === type;
    return causes.length && !sensesOf(character).some(isLeft) ? lacking(need, causes) : undefined;
  };

/** Paralysis stuns the body and leaves the mind free. */
function dazingOf(character: Character, physical: boolean): number {
  const conditions = conditionSummary(character);
  return physical ? conditions.tier("dazing") : conditions.mentalDazing;
}

const stunned = (character: Character, physical: boolean): Reason | undefined =>
  dazingOf(character, physical) >= STUNNED
    ? { key: "cannotAct", slots: { condition: nameOfCause(conditionSummary(character).worst("dazing")) } }
    : undefined;

function cannotUse(character: Character, tree: Tree | undefined, { power }: Activity): Reason | undefined {
  return (
    tree && {
      key: "cannotUse",
      slots: { power: power?.label ?? "", condition: conditionSummary(character).label(tree) },
    }
  );
}

/** A hold that sets a penalty of its own on attacks allows them, unless its victim is pinned as well. */
function holdsOn(character: Character): readonly ConditionMark[] {
  const conditions = conditionSummary(character);
  const penalises = ({ anchor }: ConditionMark): boolean =>
    ongoingOf(character).some(
      ({ id, boosts }) => id === anchor && boosts?.some(({ stat, value }) => stat === "attack" && value < 0),
    );
  return conditions.causes("immobile").filter((hold) => conditions.has("restrained") || !penalises(hold));
}

/** For each need, what takes it away. */
const OBSTACLES: Readonly<Record<Need, Obstacle>> = {
  body: (character) => stunned(character, true),
  mind: (character) => stunned(character, false),
  hands: takenBy("hands", "restricted"),
  speech: takenBy("speech", "mute"),
  movement: takenBy("movement", "immobile"),
  acuteSense: anySense("acuteSense"),
  rangedSense: anySense("rangedSense"),
  sight: anySense("sight", "sight"),
  hearing: anySense("hearing", "hearing"),
  freedom: (character) => lacking("freedom", holdsOn(character)),
  focus: (character, activity) => cannotUse(character, focusBlocker(character), activity),
  powers: (character, activity) =>
    cannotUse(character, isNeutralized(character) ? "suppression" : undefined, activity),
  attention(character, { power }) {
    if (ongoingOf(character).some(({ cause }) => cause === TOTAL_DEFENSE)) return { key: "defendingTotally" };
    const held = ongoingOf(character).find((mark) => mark.concentration && mark.power?.id !== power?.id);
    return held && { key: "concentrating", slots: { power: held.cause } };
  },
};

function noRoomInTurn(
  character: Character,
  takes: TaskTime,
  physical: boolean,
  reaction = false,
): Reason | undefined {
  const dazing = dazingOf(character, physical);
  if (isInSurpriseRound(character) && !fitsTurn(character, takes))
    return { key: isSurprised(character) ? "surprised" : "surpriseRound" };
  if (dazing && !fitsTurn(character, takes, dazing))
    return {
      key: dazing === DAZED ? "dazed" : "staggered",
      slots: { condition: nameOfCause(conditionSummary(character).worst("dazing")) },
    };
  if (hasActionLeft(character, takes)) return undefined;
  const [slowing] = boostsTo(character, "attacksLost");
  if (slowing && actionCost(character, takes).includes("standard"))
    return { key: "slowed", slots: { power: slowing[0] } };
  return reaction ? { key: "noActionLeft" } : undefined;
}

/** A grapple leaves the body free only to resist, and to use powers that neither attack nor move. */
function heldInGrapple(
  character: Character,
  { takes, needs = [], power, inGrapple }: Activity,
): Reason | undefined {
  if (!isGrappled(character) || inGrapple === "pinned") return undefined;
  const isDeliberate = !power && (takes !== undefined || needs.includes("attention"));
  const taken: Need[] = isDeliberate
    ? ["hands", "movement", "freedom", "body"]
    : ["hands", "movement", "freedom"];
  if (!needs.some((need) => taken.includes(need))) return undefined;
  if (pinsOn(character).length) return { key: "pinnedDown", slots: { condition: "condition.grappled" } };
  return inGrapple ? undefined : { key: "grappling", slots: { condition: "condition.grappled" } };
}

/** Weakened to -10 in an ability, a body collapses and a mind shuts down. */
function debilitated(character: Character, physical: boolean): Reason | undefined {
  const conditions = conditionSummary(character);
  if (!conditions.has("weakened")) return undefined;
  const ability = ABILITIES.find(
    (id) =>
      (physical || (id !== "str" && id !== "dex")) &&
      conditions.stacks("weakened", id) > 0 &&
      abilityModifier(character, id) <= DEBILITATED_RANK,
  );
  return (
    ability && {
      key: "debilitated",
      slots: { ability: `ability.${ability}`, condition: "condition.weakened" },
    }
  );
}

/** Why a character cannot do something just now, if they cannot. Every action, reaction and check asks here. */
export function whyCannotAct(character: Character, activity: Activity): Reason | undefined {
  const { takes, needs = [], reaction } = activity;
  if (conditionSummary(character).has("dead"))
    return { key: "cannotAct", slots: { condition: "condition.dead" } };
  const physical = needs.some(isPhysicalNeed);
  let reason =
    physical || takes !== undefined
      ? (stunned(character, physical) ?? debilitated(character, physical))
      : undefined;
  if (takes !== undefined) reason ??= noRoomInTurn(character, takes, physical, reaction);
  reason ??= heldInGrapple(character, activity);
  for (const need of needs) reason ??= OBSTACLES[need](character, activity);
  return reason ?? againstOrders(character, activity);
}

/** Refuses what a character cannot do, and returns whether the GM has let it through all the same. */
export function checkCanAct(ctx: RowContext, who: string, activity: Activity = {}): boolean {
  const reason = whyCannotAct(ctx.get(who), activity);
  if (!reason) return false;
  ctx.forbid(reason.key, { ...reason.slots, name: ctx.nameOf(who) });
  if (!ctx.card.revising && reason.slots?.condition) ctx.note(who, "overruled", reason.slots);
  return true;
}

/** Whether a check that takes no action is beyond a character, which the card then says. Endurance asks nothing of them. */
export function isUnableToRoll(
  ctx: RowContext,
  who: string,
  { id, kind, skill, needs }: Trait,
  more: readonly Need[] = [],
): boolean {
  const endures = kind === "save" || (skill?.ability ?? id) === "con";
  const reason = whyCannotAct(ctx.get(who), { needs: endures ? more : [...needs, ...more, "mind"] });
  if (reason) ctx.note(who, "unable", { need: "need.act", ...reason.slots });
  return reason !== undefined;
}
