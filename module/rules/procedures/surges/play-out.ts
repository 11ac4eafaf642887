import { isDead } from "../../mechanics/conditions/marks.ts";
import { oneOf, whole } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { named } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { RANKS_PER_LEVEL } from "../../mechanics/effort/effort.ts";
import { bearing, type Placement } from "../../model/map/area.ts";
import { centreOf } from "../../model/map/map.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { removeMark, runningOn } from "../../mechanics/marks/ongoing.ts";
import type { Play } from "../../engine/row-context.ts";
import { type Acting, always, type Procedure } from "../../engine/procedure.ts";
import { type Aim, aimArea, caughtIn, rangeOf } from "../../powers/use/aim.ts";
import { deliver, isSustained, release, type Use } from "../../powers/use/delivery.ts";
import { isRanked, type Power } from "../../model/powers/power.ts";
import { powerOf } from "../../powers/use/preparation.ts";
import { shaped, type Shaped } from "../../powers/definition/prepared.ts";
import { checkPower, fullStrength, outlineOf } from "../../powers/definition/stats.ts";
import { restartBleeding } from "../../mechanics/surges/bleeding.ts";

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
export interface SurgeIntent extends Acting {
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

function pick<T>(play: Play, name: string, options: readonly T[]): T | undefined {
  if (options.length < 2) return options[0];
  return options[(play.dice({ name, count: 1, faces: options.length })[0] ?? 1) - 1];
}

function readSpending(play: Play, { actor, points, spent }: SurgeIntent): Spending {
  const budget = whole(points, "counter.surgePoints", 0, LIMITS.bonus);
  const most = budget + (isDead(play.get(actor)) ? DEATH_POINTS : 0);
  const ranks = whole(spent?.ranks ?? budget, "field.surgeRanks", 0, most);
  const feats = whole(spent?.feats ?? 0, "field.surgeFeats", 0, most);
  const dice = whole(spent?.dice ?? 0, "field.surgeDice", 0, MOST_ON_DICE);
  const given = ranks + feats + dice;
  return given < budget || given > most
    ? refuse("spendAll", { points: budget, given })
    : { ranks, feats, dice };
}

/** The surge is one level of effort in itself: 2 ranks, or else the feat. */
function formIn(play: Play, intent: SurgeIntent): Shaped {
  const [user, power] = [play.get(intent.actor), powerOf(play, intent)];
  const levels = (intent.spent?.ranks ?? 0) + Number(intent.effect !== "feat");
  return shaped(user, power, fullStrength(user, power, RANKS_PER_LEVEL * levels));
}

/** Each point spent on feats doubles how far the power carries. */
const progression = ({ spent }: SurgeIntent): number => 2 ** Math.min(MOST_DOUBLINGS, spent?.feats ?? 0);

function aimWildly(play: Play, intent: SurgeIntent, { power, scope }: Shaped): Aim {
  const { actor, effect } = intent;
  const { table } = play.stage;
  const outline = outlineOf(power, scope);
  const [here] = table.piecesOf(actor).map(centreOf);
  if (effect === "feat" && here) {
    const size = Math.max(BURST_FEET, outline?.size ?? 0) * progression(intent);
    const area = { ...here, direction: 0 };
    return { area, targets: caughtIn(play, { ...area, shape: "circle", size, spread: 0 }, actor) };
  }
  if (effect === "activate" && !outline) return { targets: [actor] };
  const range = outline && outline.shape !== "circle" ? outline.size : rangeOf(power, scope);
  const inRange = [...new Set(table.map?.pieces.map(({ who }) => who))].filter((who) => {
    const gap = who === actor || isDead(play.get(who)) ? undefined : gapBetween(play, actor, who);
    return gap?.clear && (range === "touch" ? gap.close : gap.feet <= range * progression(intent));
  });
  const victim = intent.targets[0] ?? pick(play, "target", inRange);
  const [there] = victim ? table.piecesOf(victim).map(centreOf) : [];
  if (!outline || !there) return { targets: victim ? [victim] : [] };
  const direction = here ? bearing(here, there) : 0;
  return aimArea(
    play,
    actor,
    power,
    { ...outline, size: outline.size * progression(intent) },
    { ...there, direction },
  );
}

function useOf(play: Play, intent: SurgeIntent): Use {
  const { actor: user, targets, area, dc, spent, effect } = intent;
  const { power: own, scope } = formIn(play, intent);
  // A burst catches everyone in it, as any area does, with no attack roll.
  const power: Power = effect === "feat" ? { ...own, attack: "none" } : own;
  return { user, power, scope, targets, area, wild: { dc, dice: spent?.dice ?? 0 } };
}

export const playSurge: Procedure<SurgeIntent> = {
  forGm: always,
  confirmable: true,

  settle(play, intent) {
    const { actor, mark } = intent;
    const name = play.nameOf(actor);
    if (!runningOn(play, actor).some(({ id, surge }) => id === mark && surge))
      play.forbid("surgeOver", { name });
    const powers = play
      .get(actor)
      .build.powers.filter(isRanked)
      .filter(({ id, ranks, reactive }) => ranks >= 1 && !reactive && (!intent.item || id === intent.item));
    const open = SURGE_EFFECTS.filter((effect) => powers.some((power) => suits(effect, power)));
    const effect = intent.effect
      ? oneOf(intent.effect, "field.surgeEffect", SURGE_EFFECTS)
      : pick(play, "effect", open);
    const power =
      effect &&
      pick(
        play,
        "power",
        powers.filter((known) => suits(effect, known)),
      );
    if (!power) refuse("noPowerToSurge", { name });
    const settled = { ...intent, effect, item: power.id, spent: readSpending(play, intent) };
    const form = formIn(play, settled);
    checkPower(form);
    return { ...settled, ...aimWildly(play, settled, form) };
  },

  heading(play, intent) {
    const { name, img } = powerOf(play, intent);
    return { title: named(name), img };
  },

  open(play, intent) {
    const { actor, effect = "attack", spent } = intent;
    const use = useOf(play, intent);
    play.note(actor, "surgePlayed", {
      effect: `surgeEffect.${effect}`,
      level: `level.${use.scope.level ?? 1}`,
    });
    play.secretNote(actor, "surgeSpent", { ...spent, total: use.scope.ranks ?? 0 });
    const pending = runningOn(play, actor).find(({ id }) => id === intent.mark);
    // A surge that goes on brings its fatigue only after it has been controlled.
    if (pending && isSustained(use.power, use.scope)) removeMark(play, actor, pending);
    else if (pending) play.edit(actor, pending, { surge: null });
    restartBleeding(play, actor);
    release(play, use);
  },

  target(play, intent, who) {
    if (play.stage.table.character(who)) deliver(play, useOf(play, intent), who);
  },
};
