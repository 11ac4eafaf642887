import { total } from "../../core/parts.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { speedOf } from "../../model/characters/movement.ts";
import type { Check } from "../../model/checks/check.ts";
import { clearWay, feetMoved } from "../actions/walking.ts";
import { rollSave } from "../checks/roll.ts";
import { addCondition } from "../conditions/marks.ts";

const USUAL_SPEED = 30;
const RUN_UP = 20;
const HIGH_JUMP_DC = 4;
const GRAB_DC = 15;
const CLEAN_MARGIN = 5;

/** A jumper gains 4 for each 10 feet of speed over 30, and loses 6 for each 10 under it. */
export const jumpBySpeed: RuleStep<[Check]> = {
  name: "jumping",
  run(ctx, { who, trait, parts }) {
    if (trait !== "jump") return;
    const tens = Math.trunc((speedOf(ctx.get(who)) - USUAL_SPEED) / 10);
    if (tens) parts.push(["field.speed", tens * (tens > 0 ? 4 : 6)]);
  },
};

/** Outside combat there is taken to be room for a run. */
const hasRunUp = (jumper: Character): boolean =>
  !jumper.fight || feetMoved(jumper) >= RUN_UP + total(boostsTo(jumper, "runUp"));

interface Jump {
  readonly who: string;
  readonly total: number;
  readonly margin: number;
  readonly dc?: number;
}

/** Works out how far a Jump check carries its maker, and how they land. */
export function landJump(
  ctx: RowContext,
  { who, total: check, margin, dc }: Jump,
  way: "long" | "high",
): void {
  const jumper = ctx.get(who);
  const reach = way === "long" ? Math.max(0, check) : Math.max(0, check) / HIGH_JUMP_DC;
  const within = (feet: number): number => Math.min(speedOf(jumper), Math.floor(feet));
  const running = within(reach);
  const standing = within(reach / 2);
  const feet = hasRunUp(jumper) ? running : standing;
  ctx.note(who, `${way}Jump`, { feet });
  if (feet < running) ctx.note(who, "noRunUp");
  clearWay(ctx, who, feet);
  if (dc === undefined) return;
  if (margin >= 0 && margin < CLEAN_MARGIN && jumper.build.skills.jump.ranks < 1)
    addCondition(ctx, who, "prone", { cause: "skill.jump" });
  if (way === "long" && margin < 0 && margin > -CLEAN_MARGIN)
    ctx.note(who, rollSave(ctx, who, "reflex", { dc: GRAB_DC }).success ? "grabsEdge" : "missesEdge");
}
