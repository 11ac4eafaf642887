import type { Effect } from "../../core/fields.ts";
import { findId, readInteger } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { literalLabel } from "../../core/parts.ts";
import { Refusal, refuse } from "../../core/refusal.ts";
import { type EffectContext, emptyResults } from "../../engine/effect-context.ts";
import { always, type BaseIntent, type Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { isOutOfPhase } from "../../mechanics/harm/phase.ts";
import { verdictOf } from "../../model/checks/check.ts";
import { DEPRIVATION_TYPES } from "../../model/harm/damage-types.ts";
import type { Area } from "../../model/map/area.ts";
import type { Point } from "../../model/map/map.ts";
import type { Picks } from "../../model/powers/choices.ts";
import { everyEffect } from "../../model/powers/effect-lists.ts";
import { asHazard } from "../../model/powers/hazard.ts";
import type { Power } from "../../model/powers/power.ts";
import { readPower } from "../../model/powers/reading.ts";
import { inRounds } from "../../model/time/moment.ts";
import { type PreparedPower, preparePower } from "../../powers/definition/prepared.ts";
import { checkPower, powerError } from "../../powers/definition/stats.ts";
import { applyDrafts, finalizeMark } from "../../powers/runtime/drafts.ts";
import { targetVariables } from "../../powers/runtime/target-variables.ts";
import { enterZone, zonesOf } from "../../powers/runtime/zones.ts";
import { caughtIn } from "../../powers/use/aim.ts";

/** A GM exposes characters to a hazard, or leaves it standing on the map. */
export interface HazardIntent extends BaseIntent {
  readonly type: "hazard";
  /** The item's name, picture and `system`. The card keeps them, since nobody holds the item. */
  readonly hazard: Readonly<Record<string, unknown>>;
  readonly picks?: Picks;
  /** A place on the map. Everyone within `radius` feet of it is exposed. */
  readonly at?: Point;
  readonly radius?: number;
  /** The id of a new token that keeps it at that place. It is the first of the targets. */
  readonly token?: string;
  /** Until its token is deleted, when left out. */
  readonly rounds?: number;
}

const MOST_RADIUS = 1000;

export function prepareHazard({ hazard, picks }: Pick<HazardIntent, "hazard" | "picks">): PreparedPower {
  const power = asHazard(readPower(hazard));
  const fault = powerError(power);
  if (fault) throw new Refusal(fault);
  return preparePower(undefined, power, { ranks: 1, level: 1 }, picks);
}

/** A zone has no save of its own, so the hazard's becomes a roll around its effects. */
const effectsOfHazard = ({ save, effects }: Power): readonly Effect[] =>
  save === "none" ? effects : [{ kind: "roll", save, failure: effects }];

const areaAround = ({ at, radius = 5 }: HazardIntent): Area | undefined =>
  at && { x: at.x, y: at.y, elevation: 0, direction: 0, shape: "circle", size: radius, spread: 0 };

/** A small token stands for the hazard, and its zone goes wherever that is dragged. */
function placeOnMap(ctx: RowContext, intent: HazardIntent, who: string): void {
  const { power, scope } = prepareHazard(intent);
  const area = areaAround(intent);
  const { map } = ctx.state;
  if (!area || !map) return;
  const side = map.space / 2;
  const { name, img } = power;
  const piece = {
    ...{ id: who, who, name, hidden: false, side: 0, elevation: 0 },
    ...{ x: Math.round(area.x - side / 2), y: Math.round(area.y - side / 2), width: side, height: side },
  };
  const figures = {
    size: "tiny",
    points: LIMITS.amount,
    defense: 10,
    dr: 0,
    speed: 0,
    str: 10,
    dex: 10,
  } as const;
  ctx.change(who, { t: "summon", construct: { ...figures, piece, img, maker: who, marks: [] }, by: 1 });
  const zone = {
    area,
    affects: "others",
    follows: "user",
    scene: map.id,
    effects: effectsOfHazard(power),
  } as const;
  const ends = intent.rounds ? inRounds(ctx.get(who), intent.rounds) : undefined;
  const mark = { id: ctx.card.newId(), cause: literalLabel(name), img, holder: who, zone, scope, ends };
  ctx.change(who, { t: "mark", mark: finalizeMark(ctx, who, mark), by: 1 });
}

/** What strikes or burns passes through the incorporeal. Hunger, a fall or a poison is theirs if the GM says so. */
function missesOutOfPhase(ctx: RowContext, who: string, { effects }: Power): boolean {
  const sorts = everyEffect(effects).flatMap((effect) =>
    effect.kind === "damage" ? { type: effect.damageType?.toLowerCase() } : [],
  );
  const isBlow = sorts.length > 0 && !sorts.some(({ type }) => findId(type, DEPRIVATION_TYPES));
  return isBlow && isOutOfPhase(ctx, who, { sorts: () => sorts });
}

function expose(ctx: RowContext, intent: HazardIntent, who: string): void {
  const { power, scope } = prepareHazard(intent);
  if (missesOutOfPhase(ctx, who, power)) {
    ctx.note(who, "outOfPhase");
    return;
  }
  const effectCtx: EffectContext = {
    user: who,
    target: who,
    cause: literalLabel(power.name),
    duration: power.duration,
    markFields: { img: power.img },
    scope: { ...scope, ...targetVariables(ctx, who, who) },
    results: emptyResults(),
  };
  ctx.rules.runEffects(ctx, effectsOfHazard(power), effectCtx);
  applyDrafts(ctx, effectCtx);
}

export const exposeToHazard: Procedure<HazardIntent> = {
  forGm: always,

  validate(ctx, asked) {
    checkPower(prepareHazard(asked));
    if (!asked.at) return asked.targets.length ? { ...asked, token: undefined } : refuse("nobody");
    const intent = {
      ...asked,
      radius: readInteger(asked.radius ?? 5, "field.radius", 1, MOST_RADIUS),
      rounds: readInteger(asked.rounds ?? 0, "field.rounds", 0, LIMITS.amount) || undefined,
    };
    const area = (ctx.state.map && areaAround(intent)) ?? refuse("noTarget");
    const caught = caughtIn(ctx, area).filter((who) => !intent.token || !ctx.get(who).build.construct);
    if (!intent.token && !caught.length) refuse("nobodyThere", { feet: intent.radius });
    return { ...intent, targets: [...(intent.token ? [intent.token] : []), ...caught] };
  },

  heading(_ctx, intent) {
    const { name, img } = readPower(intent.hazard);
    return { title: literalLabel(name), img };
  },

  open(ctx, intent) {
    if (intent.token) placeOnMap(ctx, intent, intent.token);
  },

  target(ctx, intent, who) {
    if (who === intent.token) return;
    if (isDead(ctx.get(who))) ctx.note(who, "alreadyDead");
    else if (!intent.token) expose(ctx, intent, who);
    else for (const placed of zonesOf(ctx.state, [intent.token])) enterZone(ctx, who, placed, "entering");
    const save = ctx.row.lines.filter((line) => line.t === "roll").find(({ kind }) => kind === "save");
    if (save && save.label !== "save.toughness")
      ctx.row.result = verdictOf(save).success ? "saved" : "failed";
  },
};
