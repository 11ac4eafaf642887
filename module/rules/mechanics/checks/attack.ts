import { diceOf } from "../../core/formula.ts";
import { readInteger, readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { type Part, total, withoutZeros } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { EffectContext } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { boostsTo, isBoosted } from "../../model/characters/boosts.ts";
import { defenseParts, isDefenseless } from "../../model/characters/defense.ts";
import { isGranted } from "../../model/characters/grants.ts";
import type { Check } from "../../model/checks/check.ts";
import { type Circumstances, type Style, STYLES } from "../../model/checks/circumstances.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { dodge } from "../effort/hero-points.ts";
import { concealmentFromWalls, type CoverOverride, coverPart, COVERS } from "../map/cover.ts";
import { gapBetween } from "../map/reach.ts";
import { rollD20 } from "./roll.ts";

/** The stat that lets a character strike at what it cannot see. */
export const PINPOINT = "pinpoint";

export const dodgeChoice = (rowKey: string): string => `${rowKey}-dodge`;

const TOTAL_CONCEALMENT = 50;
const PER_INCREMENT = -2;

export interface Attack
  extends Pick<Check, "withPower" | "surged">, Pick<Circumstances, "style" | "concealment"> {
  readonly who: string;
  readonly target: string;
  readonly parts: readonly Part[];
  readonly melee: boolean;
  readonly touch?: boolean;
  readonly increment: number;
  readonly freeIncrements?: number;
  readonly ignoresArmor?: number;
  readonly threat?: number;
  readonly shelter?: CoverOverride;
}

function checkStyle(
  ctx: RowContext,
  who: string,
  targets: readonly string[],
  typed: unknown = "normal",
): Style {
  const style = readOption(typed, "field.style", STYLES);
  for (const target of style === "normal" ? [] : targets) {
    const slots = { target: ctx.nameOf(target), style: `style.${style}` };
    if (!isDefenseless(ctx.get(target))) refuse("notDefenseless", slots);
    if (style !== "routine" && gapBetween(ctx, who, target)?.close === false) refuse("notClose", slots);
  }
  return style;
}

export function readCircumstances(
  ctx: RowContext,
  who: string,
  targets: readonly string[],
  { bonus, style, cover, concealment }: Circumstances,
): Circumstances {
  return {
    bonus: readInteger(bonus ?? 0, "part.situation", -LIMITS.bonus, LIMITS.bonus) || undefined,
    style: style && checkStyle(ctx, who, targets, style),
    cover: cover === undefined ? undefined : readInteger(cover, "stat.cover", 0, COVERS.length - 1),
    concealment: readInteger(concealment ?? 0, "stat.concealment", 0, TOTAL_CONCEALMENT) || undefined,
  };
}

/** The percent chance of missing a target that the attacker cannot see well. Only the highest counts. */
export function missChance(
  ctx: RowContext,
  { who, target, concealment = 0 }: Pick<Attack, "who" | "target" | "concealment">,
): number {
  const [attacker, defender] = [ctx.get(who), ctx.get(target)];
  const theirs = conditionSummary(defender);
  if (isBoosted(attacker, PINPOINT) || isGranted(attacker, "pinpoint")) return 0;
  if (conditionSummary(attacker).lacks("sight")) return TOTAL_CONCEALMENT;
  const veils = [...boostsTo(defender, "concealment"), ...boostsTo(defender, "concealment", who)].map(
    ([, chance]) => chance,
  );
  // A power that says how well it conceals overrides the invisibility that comes with it.
  const own = veils.length ? Math.max(...veils) : Number(theirs.has("invisible")) * TOTAL_CONCEALMENT;
  return theirs.has("revealed")
    ? 0
    : Math.min(TOTAL_CONCEALMENT, Math.max(concealment, own, concealmentFromWalls(ctx, who, target)));
}

function termsOf(ctx: RowContext, attack: Attack): () => Check {
  const {
    who,
    target,
    melee,
    touch,
    increment,
    freeIncrements = 0,
    ignoresArmor,
    style,
    withPower,
    surged,
  } = attack;
  const defender = ctx.get(target);

  const dcParts = withoutZeros([
    ...defenseParts(defender, { touch, ignoresArmor, flatFooted: defender.fight?.flatFooted }),
    ...(isDefenseless(defender) ? [] : boostsTo(defender, melee ? "meleeDefense" : "rangedDefense")),
    coverPart(ctx, who, target, "defense", attack.shelter),
  ]);
  const gap = gapBetween(ctx, who, target);
  const range: Part = [
    "part.range",
    gap && increment > 0 ? PER_INCREMENT * Math.max(0, Math.floor(gap.feet / increment) - freeIncrements) : 0,
  ];
  return () => ({
    who,
    kind: "attack",
    name: "attack",
    label: touch ? "roll.touchAttack" : "roll.attack",
    parts: [...attack.parts, range],
    dc: total(dcParts),
    dcParts,
    dcOf: target,
    attack: { target, melee, close: gap?.close ?? melee },
    fixed: style === "routine" ? 10 : undefined,
    missChance: missChance(ctx, attack) || undefined,
    versus: target,
    withPower,
    surged,
  });
}

export function isConcealed(ctx: RowContext, who: string, chance = 0): boolean {
  const missed =
    chance > 0 &&
    ctx.rollAmount(ctx.uniqueName("concealment"), diceOf(1, 100), { label: "roll.concealment" }) <= chance;
  if (missed) ctx.note(who, "concealed", { chance });
  return missed;
}

export type AttackHit = EffectContext["hit"] & { readonly total: number };

/** Rolls to hit. Undefined on a miss; otherwise what kind of hit it was. */
export function rollAttack(ctx: RowContext, attack: Attack): AttackHit | undefined {
  const { who, target, style } = attack;
  const threat = Math.min(20, (attack.threat ?? 20) + total(boostsTo(ctx.get(target), "threat")));
  if (target === ctx.row.who && ctx.card.choices[dodgeChoice(ctx.row.key)] && ctx.isFirst("dodge"))
    dodge(ctx, target);
  const terms = termsOf(ctx, attack);
  const check = terms();
  const { success, natural = 0, total: rolled } = rollD20(ctx, check);
  ctx.row.result = "miss";
  if (!success || isConcealed(ctx, who, check.missChance)) return undefined;

  const finishing = style === "finish" || style === "kill" ? style : undefined;
  const critical =
    finishing !== undefined ||
    (natural >= threat &&
      rollD20(ctx, { ...terms(), name: "confirm", label: "roll.confirm", missChance: undefined }).success);
  ctx.row.result = critical ? "critical" : "hit";
  return { critical, finishing, total: rolled };
}
