import { diceOf, isBlank, valueOf } from "../../../core/formula.ts";
import type { Part } from "../../../core/parts.ts";
import type { EffectContext, Payload } from "../../../engine/effect-context.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { rollAttack, rollAttackOnPlace } from "../../../mechanics/checks/attack.ts";
import { reachedBy } from "../../../mechanics/objects/barriers.ts";
import { isProficient } from "../../../model/gear/proficiency.ts";
import { isExplosive, isSplash } from "../../../model/gear/weapon.ts";
import type { Area } from "../../../model/map/area.ts";
import { centreOf } from "../../../model/map/map.ts";
import { SCATTER, SQUARE_FEET } from "../../../model/map/scatter.ts";
import { resolveAgainstTarget } from "../../../powers/runtime/against-target.ts";
import { applyDrafts } from "../../../powers/runtime/drafts.ts";
import { openEffects } from "../../../powers/runtime/run-effects.ts";
import {
  type AreaAttack,
  AUTOFIRE,
  blastAt,
  blastRadius,
  incrementsTo,
  missTable,
  splashedWith,
} from "./area-aim.ts";
import { NOT_PROFICIENT, profileOfWeapon, weaponDamage, weaponScope } from "./profile.ts";
import { strikeWith, weaponAttack, weaponContext } from "./strike.ts";

const caughtFact = (index: number): string => `caught${index}`;

export const wasCaught = (fact: (name: string) => number, index: number): boolean =>
  fact(caughtFact(index)) > 0;

function hitsPlace(
  ctx: RowContext,
  { actor, weapon, area, circumstances }: AreaAttack,
  more: Part[] = [],
): boolean {
  const profile = profileOfWeapon(ctx.get(actor), weapon, more);
  return rollAttackOnPlace(ctx, { ...profile, who: actor, circumstances }, area);
}

function spray(ctx: RowContext, attack: AreaAttack): readonly string[] | undefined {
  const trained = isProficient(ctx.get(attack.actor), "advancedFirearms");
  const hit = hitsPlace(ctx, attack, [["part.untrainedAutofire", trained ? 0 : NOT_PROFICIENT]]);
  ctx.note(attack.actor, hit ? "sprays" : "spraysWide");
  return hit ? attack.targets : undefined;
}

/** A weapon's zone stands where it bursts. */
function leaveCloud(ctx: RowContext, { actor, weapon }: AreaAttack, area: Area): void {
  const zones = weapon.effects.filter(({ kind }) => kind === "zone");
  if (!zones.length) return;
  const effectCtx = { ...weaponContext(ctx, actor, weapon, actor), area };
  openEffects(ctx, zones, effectCtx);
  applyDrafts(ctx, effectCtx);
}

/** Rolls for the corner at which it comes to rest, and returns who is caught there. Off the map, a miss catches nobody. */
function scatter(ctx: RowContext, attack: AreaAttack, hit: boolean): readonly string[] {
  const { actor, area, targets } = attack;
  const { map } = ctx.state;
  if (!map || !area) return hit ? targets : [];
  const table = hit ? SCATTER.hit : missTable(incrementsTo(ctx, attack));
  const face = ctx.rollAmount(ctx.uniqueName("scatter"), diceOf(1, table.length), { label: "roll.scatter" });
  const drift = table[face - 1] ?? SCATTER.hit[0];
  const blast = blastAt(ctx, map, attack, area, drift);
  const [right, beyond] = drift;
  ctx.note(actor, hit ? "landsTrue" : "landsAstray", {
    along: beyond > 0 ? "drift.beyond" : "drift.short",
    across: right > 0 ? "drift.right" : "drift.left",
    alongFeet: Math.abs(beyond) * SQUARE_FEET,
    acrossFeet: Math.abs(right) * SQUARE_FEET,
  });
  leaveCloud(ctx, attack, blast);
  return reachedBy(ctx, blast, targets, (trial, who) => catchInArea(trial, attack, who));
}

function throwAt(ctx: RowContext, attack: AreaAttack, target: string): readonly string[] {
  const { map } = ctx.state;
  const hit = rollAttack(ctx, weaponAttack(ctx, attack.actor, attack.weapon, target, attack));
  if (!hit) return scatter(ctx, attack, false);
  ctx.recordFact("struck", 1);
  ctx.recordFact("struckTotal", hit.total);
  ctx.recordFact("struckCritical", Number(hit.critical));
  return map && attack.area ? [target, ...splashedWith(ctx, map, target)] : attack.targets;
}

/** What everyone caught must save against. Splash allows no save. */
function payloadOf(ctx: RowContext, { actor, weapon, autofire }: AreaAttack): Payload {
  const user = ctx.get(actor);
  const damage = weaponDamage(user, weapon, { lethal: !weapon.stuns });
  if (!autofire && isExplosive(weapon) && isBlank(weapon.damage)) return { effects: weapon.effects };
  if (!autofire && isSplash(weapon)) return { effects: [{ ...damage, amount: weapon.splash }] };
  return {
    effects: [{ ...damage, onSave: autofire ? "negates" : "half" }, ...weapon.effects],
    save: { save: "reflex", dc: autofire ? AUTOFIRE.dc : valueOf(weapon.dc, weaponScope(user)) },
  };
}

/** The attacker's side: the roll, where it lands, and the damage that is rolled once for everyone. */
export function openAreaAttack(ctx: RowContext, attack: AreaAttack): void {
  const { actor, weapon, autofire, direct, targets } = attack;
  let caught: readonly string[] | undefined;
  if (autofire) caught = spray(ctx, attack);
  else if (direct) caught = throwAt(ctx, attack, direct);
  else caught = scatter(ctx, attack, incrementsTo(ctx, attack) <= 1 || hitsPlace(ctx, attack));
  if (!caught) return;
  for (const [index, who] of targets.entries())
    if (caught.includes(who)) ctx.recordFact(caughtFact(index), 1);
  // It is rolled even with nobody caught, or it would give away a hidden token.
  openEffects(ctx, payloadOf(ctx, attack).effects.slice(0, 1), {
    ...weaponContext(ctx, actor, weapon, actor),
    shared: true,
  });
}

/** The row of one who was caught. */
export function catchInArea(ctx: RowContext, attack: AreaAttack, target: string): void {
  const { actor, weapon, area, direct, autofire, circumstances } = attack;
  if (target === direct && ctx.fact("struck")) {
    const hit = { total: ctx.fact("struckTotal"), critical: ctx.fact("struckCritical") > 0 };
    ctx.row.result = hit.critical ? "critical" : "hit";
    strikeWith(ctx, actor, weapon, target, { hit });
    return;
  }
  // Cover is judged from the shooter, or from where the explosive was aimed.
  const [shooter] = autofire ? ctx.state.tokensOf(actor).map(centreOf) : [];
  const effectCtx: EffectContext = {
    ...weaponContext(ctx, actor, weapon, target),
    shared: true,
    area: area && { ...area, ...shooter, shape: "circle", size: blastRadius(weapon), spread: 0 },
  };
  resolveAgainstTarget(ctx, effectCtx, payloadOf(ctx, attack), undefined, { called: circumstances?.cover });
  applyDrafts(ctx, effectCtx);
}
