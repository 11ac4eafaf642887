import { oneOf, whole } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { POINTS_PER_RANK } from "../../core/measures.ts";
import type { Part } from "../../core/parts.ts";
import { freshWake } from "../../engine/effect-context.ts";
import type { Acting, Procedure } from "../../engine/procedure.ts";
import { Play } from "../../engine/row-context.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { payForTactics } from "../../mechanics/ap/points.ts";
import { type ApAction, rollAction } from "../../mechanics/ap/roll.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import { checkNotConcentrating } from "../../mechanics/marks/ongoing.ts";
import { type Sphere, SPHERE_IDS } from "../../model/ap/spheres.ts";
import { readTactics, type Tactics } from "../../model/ap/tactics.ts";
import { apAbilityOf } from "../../powers/ap/abilities.ts";
import { strikeByTables } from "../../powers/effects/ap-action.ts";
import { leaveMarks } from "../../powers/runtime/drafts.ts";
import { causeFor } from "../../powers/runtime/effect-kind.ts";
import { aboutTarget } from "../../powers/runtime/variables.ts";
import { weaponScope } from "../combat/weapon-attack.ts";

export const COMBATS = ["none", "bashing", "killing"] as const;

/** An action with no power of its own behind it: a punch, a feat of strength, a search. */
export interface ApActionIntent extends Acting {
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

function actionOf(play: Play, { actor: who, sphere, item, ov, rv, tactics }: ApActionIntent): ApAction {
  const power = item ? apAbilityOf(play.get(who), item) : undefined;
  const own: Part[] | undefined = power && [[power.label, power.aps]];
  const given = (value: number | undefined): Part[] | undefined =>
    value === undefined ? undefined : [["part.situation", value]];
  const label = power?.label ?? `sphere.${sphere}`;
  return { who, sphere, tactics, label, av: own, ev: own, ov: given(ov), rv: given(rv), die: "action" };
}

export const takeApAction: Procedure<ApActionIntent> = {
  confirmable: true,
  // To name what an attack must overcome is to name its damage.
  forGm: (intent) => isAttack(intent) && (intent.ov !== undefined || intent.rv !== undefined),
  settle(play, intent) {
    const value = (name: "ov" | "rv"): number | undefined =>
      intent[name] === undefined ? undefined : whole(intent[name], `field.${name}`, 0, LIMITS.bonus);
    const read = {
      ...intent,
      sphere: oneOf(intent.sphere, "field.sphere", SPHERE_IDS),
      combat: oneOf(intent.combat ?? "none", "field.combat", COMBATS),
      targets: intent.targets.filter((who) => who !== intent.actor),
      ...{ ov: value("ov"), rv: value("rv"), tactics: readTactics(intent.tactics) },
    };
    if (!isAttack(read)) return read;
    if (read.sphere !== "physical" || read.item) play.forbid("attackNeedsPower");
    checkReach(play, read.actor, read.targets, read.sphere === "physical" ? "touch" : Infinity);
    return read;
  },
  heading: (_play, intent) => ({
    title: isAttack(intent) ? `combat.${intent.combat ?? "none"}` : "title.apAction",
  }),
  open(play, intent) {
    const { actor, sphere, targets, tactics } = intent;
    takeAction(play, actor, { takes: "standard", needs: sphere === "physical" ? ["body"] : [] });
    checkNotConcentrating(play, actor);
    payForTactics(play, actor, tactics);
    if (isAttack(intent) && play.stage.rules.fire(play, actor, "attacking")) play.record("stopped", 1);
    if (!targets.length) rollAction(play, actionOf(play, intent));
  },
  target(play, intent, target) {
    const { actor: user, sphere, combat, targets } = intent;
    const action = { ...actionOf(play, intent), rival: target, aimed: true };
    if (!isAttack(intent)) {
      play.row.result = rollAction(play, action).raps ? "lost" : "won";
      return;
    }
    if (play.fact("stopped")) return;
    const scope = {
      ...weaponScope(play.get(user)),
      ...aboutTarget(play, user, target),
      targets: targets.length,
    };
    const cause = causeFor(play, user, target, `combat.${combat ?? "none"}`);
    const cast = { user, target, cause, scope, duration: "1", wake: freshWake() };
    const harm = combat === "killing" ? "lethal" : "nonlethal";
    const blow = {
      kind: "damage",
      amount: `${POINTS_PER_RANK} * raps`,
      damageType: "physical",
      harm,
      sphere,
    };
    strikeByTables(play, cast, action, sphere === "physical", [blow]);
    leaveMarks(play, cast);
  },
};
