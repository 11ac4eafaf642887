import type { Effect } from "../../core/fields.ts";
import { readInteger, readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { POINTS_PER_RANK } from "../../core/measures.ts";
import { literalLabel, type Part } from "../../core/parts.ts";
import { emptyResults } from "../../engine/effect-context.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import { RowContext } from "../../engine/row-context.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { payForTactics } from "../../mechanics/ap/points.ts";
import { type ApAction, rollAction } from "../../mechanics/ap/roll.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import type { Need } from "../../model/actions/action.ts";
import { type Sphere, SPHERE_IDS } from "../../model/ap/spheres.ts";
import { readTactics, type Tactics } from "../../model/ap/tactics.ts";
import type { Power } from "../../model/powers/power.ts";
import { apAbilityOf } from "../../powers/ap/abilities.ts";
import { powerNamed } from "../../powers/definition/needs.ts";
import { activatedStrength } from "../../powers/definition/strength.ts";
import { strikeByTables } from "../../powers/effects/ap-action.ts";
import { applyDrafts } from "../../powers/runtime/drafts.ts";
import { causeFor } from "../../powers/runtime/effect-kind.ts";
import { targetVariables } from "../../powers/runtime/target-variables.ts";
import { weaponScope } from "../combat/weapons/profile.ts";

export const COMBATS = ["none", "bashing", "killing"] as const;

/** An action with no power of its own behind it: a punch, a feat of strength, a search. */
export interface ApActionIntent extends ActorIntent {
  readonly type: "apAction";
  readonly sphere: Sphere;
  /** An AP power that stands in for both of the sphere's attributes. */
  readonly item?: string;
  readonly combat?: (typeof COMBATS)[number];
  /** In place of a target's. */
  readonly ov?: number;
  readonly rv?: number;
  readonly tactics?: Tactics;
}

const isAttack = ({ combat = "none" }: ApActionIntent): boolean => combat !== "none";

function actionOf(ctx: RowContext, { actor: who, sphere, item, ov, rv, tactics }: ApActionIntent): ApAction {
  const power = item ? apAbilityOf(ctx.get(who), item) : undefined;
  const own: Part[] | undefined = power && [[power.label, power.aps - ctx.fact("suppressedAps")]];
  const given = (value: number | undefined): Part[] | undefined =>
    value === undefined ? undefined : [["part.situation", value]];
  const label = power?.label ?? `sphere.${sphere}`;
  return { who, sphere, tactics, label, av: own, ev: own, ov: given(ov), rv: given(rv), die: "action" };
}

/** A power has to get past Suppressed and Drained here too. False if it fails to. */
function activates(ctx: RowContext, who: string, { id, name, innate }: Power): boolean {
  const { aps } = apAbilityOf(ctx.get(who), id);
  const { ranks } = activatedStrength(ctx, who, { ranks: aps, level: 1 }, innate);
  if (ranks === aps) return true;
  ctx.recordFact("suppressedAps", aps - ranks);
  if (!ranks) ctx.note(who, "failsToStart", { power: literalLabel(name) });
  return ranks > 0;
}

export const takeApAction: Procedure<ApActionIntent> = {
  confirmable: true,
  // To name what an attack must overcome is to name its damage.
  forGm: (intent) => isAttack(intent) && (intent.ov !== undefined || intent.rv !== undefined),
  validate(ctx, intent) {
    const value = (name: "ov" | "rv"): number | undefined =>
      intent[name] === undefined ? undefined : readInteger(intent[name], `field.${name}`, 0, LIMITS.bonus);
    const read = {
      ...intent,
      sphere: readOption(intent.sphere, "field.sphere", SPHERE_IDS),
      combat: readOption(intent.combat ?? "none", "field.combat", COMBATS),
      targets: intent.targets.filter((who) => who !== intent.actor),
      ...{ ov: value("ov"), rv: value("rv"), tactics: readTactics(intent.tactics) },
    };
    if (!isAttack(read)) return read;
    if (read.sphere !== "physical" || read.item) ctx.forbid("attackNeedsPower");
    checkReach(ctx, read.actor, read.targets, read.sphere === "physical" ? "touch" : Infinity);
    return read;
  },
  heading: (_ctx, intent) => ({
    title: isAttack(intent) ? `combat.${intent.combat ?? "none"}` : "title.apAction",
  }),
  open(ctx, intent) {
    const { actor, sphere, targets, tactics } = intent;
    const power = ctx
      .get(actor)
      .build.powers.find(({ id }) => intent.item && id === apAbilityOf(ctx.get(actor), intent.item).stat);
    const needs: Need[] = [sphere === "physical" ? "body" : "mind", "attention"];
    takeAction(ctx, actor, {
      takes: "standard",
      needs: power && !power.innate ? [...needs, "powers"] : needs,
      power: power && powerNamed(power),
    });
    payForTactics(ctx, actor, tactics);
    const fails = power !== undefined && !activates(ctx, actor, power);
    if (fails || (isAttack(intent) && ctx.rules.fireEvent(ctx, actor, "attacking")))
      ctx.recordFact("stopped", 1);
    if (!fails && !targets.length) rollAction(ctx, actionOf(ctx, intent));
  },
  target(ctx, intent, target) {
    if (ctx.fact("stopped")) return;
    const { actor: user, sphere, combat, targets } = intent;
    const action = { ...actionOf(ctx, intent), rival: target, aimed: true };
    if (!isAttack(intent)) {
      ctx.row.result = rollAction(ctx, action).raps ? "lost" : "won";
      return;
    }

    const scope = {
      ...weaponScope(ctx.get(user)),
      ...targetVariables(ctx, user, target),
      targets: targets.length,
    };
    const cause = causeFor(ctx, user, target, `combat.${combat ?? "none"}`);
    const effectCtx = { user, target, cause, scope, duration: "1", results: emptyResults() };
    const harm = combat === "killing" ? "lethal" : "nonlethal";
    const blow: Effect = {
      kind: "damage",
      amount: `${POINTS_PER_RANK} * raps`,
      damageType: "physical",
      harm,
      sphere,
    };
    strikeByTables(ctx, effectCtx, action, sphere === "physical", [blow]);
    applyDrafts(ctx, effectCtx);
  },
};
