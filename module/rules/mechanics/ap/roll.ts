import { type Label, type Part, withoutZeros } from "../../core/parts.ts";
import { recordOf } from "../../core/records.ts";
import { RowContext } from "../../engine/row-context.ts";
import {
  ACTION_VALUES,
  type ActionResult,
  type ActionRoll,
  type ActionTerms,
  type ActionValue,
  apsOf,
  resultOf,
} from "../../model/ap/action-result.ts";
import { attributeParts } from "../../model/ap/attributes.ts";
import { AP_DIE_FACES, goesOn } from "../../model/ap/dice.ts";
import { type Sphere, SPHERES } from "../../model/ap/spheres.ts";
import { MANOEUVRES, type Tactics } from "../../model/ap/tactics.ts";
import { boostsAgainst, boostsTo } from "../../model/characters/boosts.ts";
import { isDefenseless } from "../../model/characters/defense.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import type { Hit } from "../../model/harm/hit.ts";
import { checkPenalties, isImpotent, recoveryPenalties } from "../conditions/rolls.ts";
import { spendBracedPoints } from "./bracing.ts";

/** A roll on the Action and Result Tables. A value that is left out is the sphere's usual attribute. */
export interface ApAction extends Partial<Pick<ActionTerms, ActionValue | "ovShifts" | "rvShifts">> {
  readonly who: string;
  readonly label: Label;
  readonly sphere: Sphere;
  readonly rival?: string;
  /** It is aimed at the rival, whose guard and conditions therefore count. */
  readonly aimed?: boolean;
  /** The harm that it would do, for defenses against some sorts only. */
  readonly hit?: Pick<Hit, "type" | "melee">;
  /** Names dice that several targets share. */
  readonly die?: string;
  readonly tactics?: Tactics;
  /** A Recovery check, on which no condition but Hampered bears. */
  readonly recovery?: boolean;
}

type Side<K extends keyof ActionTerms> = Record<K, readonly Part[]>;

/** Points at most double a value. */
function withPoints(ctx: RowContext, what: ActionValue, parts: readonly Part[], points = 0): Part[] {
  const most = apsOf(parts);
  if (points > most) ctx.forbid("overDouble", { what: `field.${what}`, most });
  return [...parts, ["counter.apPoints", Math.min(points, most)]];
}

function offenseOf(ctx: RowContext, { who, sphere, av, ev, tactics }: ApAction): Side<"av" | "ev"> {
  const roller = ctx.get(who);
  const [acting, effect] = SPHERES[sphere];
  const bodily = sphere === "physical" ? boostsTo(roller, "av") : [];
  return {
    av: withPoints(ctx, "av", [...(av ?? attributeParts(roller, acting)), ...bodily], tactics?.av),
    ev: withPoints(ctx, "ev", ev ?? attributeParts(roller, effect), tactics?.ev),
  };
}

function defenseOf(ctx: RowContext, action: ApAction): Side<"ov" | "rv" | "ovShifts" | "rvShifts"> {
  const { sphere, rival, aimed, hit } = action;
  const other = rival === undefined ? undefined : ctx.get(rival);
  const [acting, , resistance] = SPHERES[sphere];
  const ov = action.ov ?? (other ? attributeParts(other, acting) : []);
  const rv = action.rv ?? (other ? attributeParts(other, resistance) : []);
  if (!other || !aimed) return { ov, rv, ovShifts: [], rvShifts: [] };

  const boosts = (stat: string): Part[] => boostsAgainst(other, stat, hit);
  const bodily = sphere === "physical";
  const inert = bodily && (isDefenseless(other) || (other.build.construct === true && !other.build.speed));
  const guard: readonly Part[] = inert
    ? [["condition.defenseless", 0]]
    : [...ov, ...(bodily ? boosts("ov") : [])];
  const vulnerable = bodily && conditionSummary(other).tier("vulnerability") === 1;
  const braced = spendBracedPoints(ctx, other.id, { ov: apsOf(guard), rv: apsOf(rv) });
  return {
    ov: [...guard, ["counter.apPoints", braced.ov]],
    rv: [...rv, ["counter.apPoints", braced.rv]],
    ovShifts: bodily && !inert ? [...boosts("ovShift"), ["condition.vulnerable", -Number(vulnerable)]] : [],
    rvShifts: boosts("rvShift"),
  };
}

/** A value's first part names it, so that one stays even at 0. */
const trimmed = (parts: readonly Part[]): Part[] => [...parts.slice(0, 1), ...withoutZeros(parts.slice(1))];

/** Every action in the game is rolled here. */
export function rollAction(ctx: RowContext, action: ApAction): ActionResult {
  const { who, label, rival, recovery, die = ctx.uniqueName("action"), tactics = {} } = action;
  const { manoeuvre = "none", keepsDoubles = false } = tactics;
  const roller = ctx.get(who);
  const sides = { ...offenseOf(ctx, action), ...defenseOf(ctx, action) };
  const shifts = (value: "ov" | "rv"): Part[] =>
    withoutZeros([
      [`manoeuvre.${manoeuvre}`, MANOEUVRES[manoeuvre][value]],
      ["part.situation", tactics[`${value}Shift`] ?? 0],
      ...(action[`${value}Shifts`] ?? []),
      ...sides[`${value}Shifts`],
    ]);
  const made: ActionRoll = {
    ...recordOf(ACTION_VALUES, (value) => trimmed(sides[value])),
    ...{ label, rival, ovShifts: shifts("ov"), rvShifts: shifts("rv") },
    parts: recovery ? recoveryPenalties(roller) : checkPenalties(roller),
    ...(!recovery && isImpotent(roller) && { impotent: true }),
    ...(keepsDoubles && { keepsDoubles }),
    faces: throwDice(ctx, die, who, keepsDoubles),
  };
  ctx.explain(who, { t: "action", ...made });
  return resultOf(made);
}

/** An action of a character's own, such as a push, in which AV and EV are one value and OV and RV another. */
export const rollAgainst = (
  ctx: RowContext,
  action: Pick<ApAction, "who" | "label" | "recovery">,
  ours: Part,
  theirs: Part,
): ActionResult =>
  rollAction(ctx, { ...action, sphere: "mental", av: [ours], ev: [ours], ov: [theirs], rv: [theirs] });

/** Every face thrown, in pairs. One who `keeps` stands on the first double, and so never risks double 1s after it. */
function throwDice(ctx: RowContext, die: string, roller: string, keeps: boolean): number[] {
  const faces: number[] = [];
  for (let throws = 1; ; throws += 1) {
    const name = throws > 1 ? `${die}-${throws}` : die;
    const [first = 1, second = 1] = ctx.dice({ name, count: 2, faces: AP_DIE_FACES, roller });
    faces.push(first, second);
    if (!goesOn(first, second, throws, keeps)) return faces;
  }
}
