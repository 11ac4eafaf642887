import { readInteger, readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { clearHistory } from "../../engine/history.ts";
import { type ActorIntent, always, type Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { RANKS_PER_LEVEL } from "../../mechanics/effort/effort.ts";
import { livingAmong } from "../../mechanics/map/bodies.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { ongoingOn, removeMark } from "../../mechanics/marks/ongoing.ts";
import { restartBleeding } from "../../mechanics/surges/bleeding.ts";
import { isSurgeUnplayed, missedSurgeKey } from "../../mechanics/surges/control.ts";
import { bearing, type Placement } from "../../model/map/area.ts";
import { centreOf } from "../../model/map/map.ts";
import { isRanked, type Power } from "../../model/powers/power.ts";
import { type PreparedPower, preparePower } from "../../powers/definition/prepared.ts";
import { checkPower, fullStrength, outlineOf } from "../../powers/definition/stats.ts";
import { type Aim, aimArea, caughtIn, rangeOf } from "../../powers/use/aim.ts";
import { applyToTarget, applyUserEffects, isSustained, type PowerUse } from "../../powers/use/delivery.ts";
import { powerOf } from "../../powers/use/preparation.ts";

/** An attack on a random target, a power bursting out all around, or another power turning itself on. */
export const SURGE_EFFECTS = ["attack", "feat", "activate"] as const;
export type SurgeEffect = (typeof SURGE_EFFECTS)[number];

/** Surge points put into each of the three things that they buy. */
export interface Spending {
  readonly ranks: number;
  readonly feats: number;
  readonly dice: number;
}

/** Whatever is left out is rolled for. */
export interface SurgeIntent extends ActorIntent {
  readonly type: "surge";
  readonly mark: string;
  readonly dc: number;
  readonly points: number;
  readonly effect?: SurgeEffect;
  readonly item?: string;
  readonly spent?: Spending;
  readonly area?: Placement;
}

/** The most that a GM may add to a death surge, as last-ditch effort would. */
export const DEATH_POINTS = 5;

const MOST_ON_DICE = 2;
const BURST_FEET = 10;
const MOST_DOUBLINGS = 10;

export const suits = (effect: SurgeEffect, { group, device }: Power): boolean =>
  !device && (effect === "activate") !== (group === "attack");

function pick<T>(ctx: RowContext, name: string, options: readonly T[]): T | undefined {
  if (options.length < 2) return options[0];
  return options[(ctx.dice({ name, count: 1, faces: options.length })[0] ?? 1) - 1];
}

function readSpending(ctx: RowContext, { actor, points, spent }: SurgeIntent): Spending {
  const budget = readInteger(points, "counter.surgePoints", 0, LIMITS.bonus);
  const most = budget + (isDead(ctx.get(actor)) ? DEATH_POINTS : 0);
  const ranks = readInteger(spent?.ranks ?? budget, "field.surgeRanks", 0, most);
  const feats = readInteger(spent?.feats ?? 0, "field.surgeFeats", 0, most);
  const dice = readInteger(spent?.dice ?? 0, "field.surgeDice", 0, MOST_ON_DICE);
  const given = ranks + feats + dice;
  return given < budget || given > most
    ? refuse("spendAll", { points: budget, given })
    : { ranks, feats, dice };
}

/** The surge is one level of effort in itself: 2 ranks, or else the feat. */
function formIn(ctx: RowContext, intent: SurgeIntent): PreparedPower {
  const user = ctx.get(intent.actor);
  const power = powerOf(ctx, intent);
  const levels = (intent.spent?.ranks ?? 0) + Number(intent.effect !== "feat");
  return preparePower(user, power, fullStrength(user, power, RANKS_PER_LEVEL * levels));
}

/** Each point spent on feats doubles how far the power carries. */
const progression = ({ spent }: SurgeIntent): number => 2 ** Math.min(MOST_DOUBLINGS, spent?.feats ?? 0);

function aimWildly(ctx: RowContext, intent: SurgeIntent, { power, scope }: PreparedPower): Aim {
  const { actor, effect } = intent;
  const { state } = ctx;
  const outline = outlineOf(power, scope);
  const [here] = state.tokensOf(actor).map(centreOf);
  if (effect === "feat" && here) {
    const size = Math.max(BURST_FEET, outline?.size ?? 0) * progression(intent);
    const area = { ...here, direction: 0 };
    return { area, targets: caughtIn(ctx, { ...area, shape: "circle", size, spread: 0 }, actor) };
  }
  if (effect === "activate" && !outline) return { targets: [actor] };
  const range = outline && outline.shape !== "circle" ? outline.size : rangeOf(power, scope);
  const inRange = livingAmong(ctx, state.map?.tokens ?? []).filter((who) => {
    const gap = who === actor ? undefined : gapBetween(ctx, actor, who);
    return gap?.clear && (range === "touch" ? gap.close : gap.feet <= range * progression(intent));
  });
  const victim = intent.targets[0] ?? pick(ctx, "target", inRange);
  const [there] = victim ? state.tokensOf(victim).map(centreOf) : [];
  if (!outline || !there) return { targets: victim ? [victim] : [] };
  const direction = here ? bearing(here, there) : 0;
  return aimArea(
    ctx,
    actor,
    power,
    { ...outline, size: outline.size * progression(intent) },
    { ...there, direction },
  );
}

function useOf(ctx: RowContext, intent: SurgeIntent): PowerUse {
  const { actor: user, targets, area, dc, spent, effect } = intent;
  const { power: own, scope } = formIn(ctx, intent);
  // A burst catches everyone in it, as any area does, with no attack roll.
  const power: Power = effect === "feat" ? { ...own, attack: "none" } : own;
  return { user, prepared: { power, scope }, targets, area, wild: { dc, dice: spent?.dice ?? 0 } };
}

export const playSurge: Procedure<SurgeIntent> = {
  forGm: always,
  confirmable: true,

  validate(ctx, intent) {
    const { actor, mark } = intent;
    const name = ctx.nameOf(actor);
    if (!isSurgeUnplayed(ctx.get(actor), mark)) ctx.forbid("surgeOver", { name });
    const powers = ctx
      .get(actor)
      .build.powers.filter(isRanked)
      .filter(({ id, ranks, reactive }) => ranks >= 1 && !reactive && (!intent.item || id === intent.item));
    const open = SURGE_EFFECTS.filter((effect) => powers.some((power) => suits(effect, power)));
    const effect = intent.effect
      ? readOption(intent.effect, "field.surgeEffect", SURGE_EFFECTS)
      : pick(ctx, "effect", open);
    const power =
      effect &&
      pick(
        ctx,
        "power",
        powers.filter((known) => suits(effect, known)),
      );
    if (!power) refuse("noPowerToSurge", { name });
    const settled = { ...intent, effect, item: power.id, spent: readSpending(ctx, intent) };
    const prepared = formIn(ctx, settled);
    checkPower(prepared);
    return { ...settled, ...aimWildly(ctx, settled, prepared) };
  },

  heading(ctx, intent) {
    const { name, img } = powerOf(ctx, intent);
    return { title: literalLabel(name), img };
  },

  open(ctx, intent) {
    const { actor, effect = "attack", spent } = intent;
    const use = useOf(ctx, intent);
    ctx.note(actor, "surgePlayed", {
      effect: `surgeEffect.${effect}`,
      level: `level.${use.prepared.scope.level ?? 1}`,
    });
    ctx.secretNote(actor, "surgeSpent", { ...spent, total: use.prepared.scope.ranks ?? 0 });
    const pending = ongoingOn(ctx, actor).find(({ id }) => id === intent.mark);
    // A surge that goes on brings its fatigue only after it has been controlled.
    if (pending && isSustained(use.prepared.power, use.prepared.scope)) removeMark(ctx, actor, pending);
    else if (pending) ctx.editMark(actor, pending, { surge: null });
    clearHistory(ctx, actor, missedSurgeKey(intent.mark));
    restartBleeding(ctx, actor);
    applyUserEffects(ctx, use);
  },

  target(ctx, intent, who) {
    if (ctx.state.character(who)) applyToTarget(ctx, useOf(ctx, intent), who);
  },
};
