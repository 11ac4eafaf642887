import { refuse } from "../../core/refusal.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { checkGap, type Gap, gapTo } from "../../mechanics/map/reach.ts";
import { reachWith } from "../../model/characters/reach.ts";
import type { Position } from "../../model/map/map.ts";
import type { Power } from "../../model/powers/power.ts";
import { caughtIn, rangeOf } from "../../powers/use/aim.ts";
import { type PowerIntent, prepareUse } from "../../powers/use/preparation.ts";
import type { AttackIntent } from "./weapon-attack.ts";
import { strikesSingly } from "./weapons/full-attack.ts";
import { weaponRange } from "./weapons/profile.ts";
import { weaponOf } from "./weapons/strike.ts";

export const ATTACK_A_SPACE = "attackSpace";

/** An attack aimed at a space, by one who cannot tell whether anyone is in it. */
export interface AtSpace {
  readonly space?: Position;
}

const STRUCK = "struckSomething";

/** Refuses a space that the attack could not reach. */
type RangeCheck<I> = (ctx: RowContext, intent: I, gap: Gap) => void;

export const checkWeaponToSpace: RangeCheck<AttackIntent> = (ctx, { actor, item, full, offHand }, gap) => {
  const user = ctx.get(actor);
  const weapon = weaponOf(user, item);
  if (Boolean(full) || Boolean(offHand) || !strikesSingly(weapon)) refuse("notAtSpace");
  const feet = weapon.handling === "melee" ? reachWith(user, weapon) : weaponRange(user, weapon);
  checkGap(ctx, gap, feet <= 5 ? "touch" : feet, "part.thatSpot");
};

export const checkPowerToSpace: RangeCheck<PowerIntent> = (ctx, intent, gap) => {
  const { power, scope } = prepareUse(ctx, intent).prepared;
  if (!canAimAtSpace(power)) refuse("notAtSpace");
  checkGap(ctx, gap, rangeOf(power, scope), "part.thatSpot");
};

export const canAimAtSpace = ({ attack, shape, reach }: Power): boolean =>
  attack !== "none" && shape === "none" && reach !== "self";

/** Lets an attack be aimed at a space. To the attacker, an empty space and a miss look the same. */
export function orAtSpace<I extends ActorIntent>(
  procedure: Procedure<I>,
  checkRange: RangeCheck<I>,
): Procedure<I & AtSpace> {
  return {
    ...procedure,
    validate(ctx, asked) {
      const { actor, space: spot } = asked;
      if (!spot) return procedure.validate?.(ctx, asked) ?? asked;
      const space = { x: spot.x, y: spot.y, elevation: spot.elevation };
      const gap = Object.values(space).every(Number.isFinite) ? gapTo(ctx, actor, [space]) : undefined;
      checkRange(ctx, asked, gap ?? refuse("noTarget"));
      // Neither a refusal nor a dialog's odds may depend on who is there.
      const intent = procedure.validate?.(ctx, { ...asked, targets: [actor] }) ?? asked;
      const area = { ...space, direction: 0, shape: "spot", size: 0, spread: 0 } as const;
      return { ...intent, space, targets: ctx.rules.isPreview ? [] : caughtIn(ctx, area, actor).slice(0, 1) };
    },
    open(ctx, intent) {
      procedure.open?.(ctx, intent);
      // The attacker's die is thrown either way, since they can see it fall.
      if (intent.space && !intent.targets.length)
        ctx.dice({ name: "t0-attack", count: 1, faces: 20, roller: intent.actor });
    },
    target(ctx, intent, who) {
      procedure.target?.(ctx, intent, who);
      if (intent.space && ctx.row.result && ctx.row.result !== "miss") ctx.recordFact(STRUCK, 1);
    },
    close(ctx, intent) {
      if (intent.space && !ctx.rules.isPreview)
        ctx.note(intent.actor, ctx.fact(STRUCK) ? "spaceStruck" : "spaceMissed");
      procedure.close?.(ctx, intent);
    },
  };
}
