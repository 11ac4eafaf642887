import { usingScope } from "../../core/formula.ts";
import type { Facts } from "../../engine/outcome.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import type { HarmModel } from "../../engine/snapshot.ts";
import { effectsInForce } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { isImmune } from "../../model/characters/grants.ts";
import { LOST_GRIP } from "../../model/characters/movement-modes.ts";
import type { Verdict } from "../../model/checks/check.ts";
import { lacksScore } from "../../model/creatures/creature.ts";
import { damageTypesIn } from "../../model/harm/damage-types.ts";
import { Damage, type Hit, matchesDamage } from "../../model/harm/hit.ts";
import { awaits } from "../../model/marks/awaiting.ts";
import type { Layer } from "../../model/marks/pool.ts";
import { damageToObject } from "../../model/objects/materials.ts";
import { lastDitchDefense } from "../ap/last-ditch.ts";
import { delayRecovery } from "../ap/recovery-delay.ts";
import { die } from "../conditions/death.ts";
import { addCondition, isDead } from "../conditions/marks.ts";
import { wakeUp } from "../conditions/rolls.ts";
import { healAfterHit, isRegenerated } from "../creatures/healing.ts";
import { applyResistances, evade } from "../creatures/resisting.ts";
import { escapesDeath } from "../effort/hero-points.ts";
import { destroy } from "../marks/constructs.ts";
import { endEffect, ongoingOn } from "../marks/ongoing.ts";
import { passes, testConcentration } from "./concentration.ts";
import { noteHardship } from "./restoring.ts";
import { absorb, blunt, ignore, reduce } from "./shields.ts";
import { rollToughness } from "./toughness.ts";
import { reopenWound, settleVitals } from "./vitals.ts";

function shake(ctx: RowContext, { who }: Damage): void {
  wakeUp(ctx, who);
  for (const mark of ongoingOn(ctx, who)) {
    if (mark.grip === undefined || passes(ctx, who, "climb", mark.grip)) continue;
    ctx.note(who, "mishap.climb");
    ctx.defer(who, LOST_GRIP);
    endEffect(ctx, who, mark);
  }
}

function applyMaterial(ctx: RowContext, damage: Damage): void {
  if (ctx.get(damage.who).build.object)
    damage.take("door.material", damage.left - damageToObject({ ...damage.hit, amount: damage.left }));
}

function breach(_ctx: RowContext, damage: Damage): void {
  damage.dealt = damage.left;
  if (damage.hit.probing) damage.take("harm.probing", Infinity);
}

/** What has no vitals has only its Health to lose. */
const hasOnlyHealth = ({ build }: Character): boolean => build.construct === true || lacksScore(build, "con");

const harmModelOf = (ctx: RowContext, who: string): HarmModel =>
  isImmune(ctx.get(who), "massiveDamage") ? "points" : ctx.campaign.harmModel;

function takeHealth(ctx: RowContext, damage: Damage): void {
  const { who, hit } = damage;
  if (!hasOnlyHealth(ctx.get(who)) && (hit.critical || hit.piercing || harmModelOf(ctx, who) === "toughness"))
    return;
  const taken = damage.take("counter.health", ctx.get(damage.who).counters.health);
  ctx.changeCounter(damage.who, "health", -taken);
}

/** Lets the powers that feed on damage take their share. */
function offer(ctx: RowContext, damage: Damage): void {
  const { who, hit, left } = damage;
  if (!awaits(ctx.get(who), "harming")) return;
  ctx.rules.fireEvent(ctx, who, "harming", {
    other: hit.by,
    damage,
    variables: { ...foundIn(hit), incoming: left, "using:lethal": Number(damage.lethal > 0) },
  });
}

const foundIn = (hit: Hit): Facts => ({
  area: Number(hit.area ?? false),
  melee: Number(hit.melee ?? false),
  physical: Number(matchesDamage(hit, "physical")),
  ...usingScope(...damageTypesIn(hit.type ?? "")),
});

/** One with `bodily` set meets only what strikes the body from outside, or only the other two spheres' damage. */
type HarmStep = RuleStep<[Damage]> & { readonly bodily?: boolean };

const layer = (name: Layer, bodily?: boolean): HarmStep => ({
  name,
  bodily,
  run: (ctx, damage) => absorb(ctx, damage, name),
});

/** Up to the point where damage gets past Health. Each step is skipped once nothing is left. */
const HARM_PATH: readonly HarmStep[] = [
  {
    name: "save",
    run: (_, damage) => damage.take("part.saved", damage.hit.halved ? Math.ceil(damage.left / 2) : 0),
  },
  { name: "evasion", run: evade },
  { name: "immunity", run: ignore },
  { name: "material", run: applyMaterial },
  { name: "concentration", run: testConcentration },
  layer("mental", false),
  layer("barrier", true),
  layer("field", true),
  layer("absorption", true),
  { name: "damage absorption", bodily: true, run: offer },
  { name: "resistance", run: applyResistances },
  { name: "reduction", bodily: true, run: reduce },
  { name: "breach", run: breach },
  { name: "shaking", run: shake },
  { name: "blunting", bodily: true, run: blunt },
  { name: "last ditch defense", run: lastDitchDefense },
  layer("soak", true),
  { name: "recovery", run: (ctx, { who, lethal }) => delayRecovery(ctx, who, lethal > 0) },
  layer("capacity"),
  { name: "health", run: takeHealth },
];

const meetsStep = ({ bodily }: HarmStep, damage: Damage): boolean =>
  bodily === undefined || (bodily ? damage.nature !== undefined : !damage.bodily);

export interface HarmResult {
  readonly blocked: boolean;
  /** What got past DR. */
  readonly dealt: number;
  readonly toughness?: Verdict;
}

/** What damage does once it is past Health. */
function wound(ctx: RowContext, damage: Damage): Verdict | undefined {
  const { who, hit, left: past, lethal, nonlethal } = damage;
  const harmModel = harmModelOf(ctx, who);
  if (harmModel !== "toughness" && lethal) {
    damage.take("counter.hitPoints", -ctx.changeCounter(who, "hitPoints", -lethal));
    settleVitals(ctx, who);
    reopenWound(ctx, who);
  }
  if (harmModel !== "points") return rollToughness(ctx, who, hit, past, lethal > 0);
  const isFinished = hit.finishing === "kill" && !ctx.get(who).counters.hitPoints;
  if (isFinished && !isRegenerated(ctx.get(who), hit) && !escapesDeath(ctx, who)) die(ctx, who, hit);
  if (nonlethal) addCondition(ctx, who, "unconscious", { cause: hit.cause });
  return undefined;
}

/** Sends one hit down the harm path. A construct has only its Health, and is destroyed when that is gone. */
export function harm(ctx: RowContext, who: string, hit: Hit): HarmResult {
  const before = ctx.get(who);
  const { construct } = before.build;
  const isOut = (): boolean => isDead(ctx.get(who)) || (construct === true && !ctx.get(who).counters.health);
  if (isOut()) return { blocked: false, dealt: 0 };
  const damage = new Damage(who, hit);
  ctx.explain(who, {
    t: "harm",
    amount: hit.amount,
    lethal: hit.lethal && damage.bodily,
    steps: damage.steps,
  });
  for (const step of HARM_PATH) if (damage.left && meetsStep(step, damage)) step.run(ctx, damage);
  const { blocked, dealt, absorbed } = damage;
  const toughness = damage.left && !hasOnlyHealth(before) ? wound(ctx, damage) : undefined;
  if (lacksScore(before.build, "con")) settleVitals(ctx, who, hit.cause);
  noteHardship(ctx, before, hit);
  healAfterHit(ctx, before, hit);
  if (construct && isOut()) destroy(ctx, who);
  for (const mark of effectsInForce(ctx.get(who)).filter(({ triggers }) => triggers)) {
    const variables = {
      incoming: hit.amount,
      dealt,
      absorbed: absorbed.get(mark.id) ?? 0,
      ...foundIn(hit),
    };
    ctx.rules.fireEvent(ctx, who, "hurt", { marks: [mark], other: hit.by, variables });
  }
  return { blocked, dealt, toughness };
}
