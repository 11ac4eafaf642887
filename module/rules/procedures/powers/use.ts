import { isBlank, usingScope, valueOf } from "../../core/formula.ts";
import { literalLabel } from "../../core/parts.ts";
import { orRefusal, Refusal, refuse } from "../../core/refusal.ts";
import type { Facts, Row } from "../../engine/outcome.ts";
import type { Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { payForTactics } from "../../mechanics/ap/points.ts";
import { readCircumstances } from "../../mechanics/checks/attack.ts";
import { levelsOf, makeEffort } from "../../mechanics/effort/effort.ts";
import { deferEffortCost } from "../../mechanics/effort/fatigue.ts";
import { pay } from "../../mechanics/energy/paying.ts";
import { HEALTH } from "../../mechanics/energy/sources.ts";
import { payForFeat } from "../../mechanics/feats/uses.ts";
import { rollBreakSave, WITH_DEVICE } from "../../mechanics/gear/breakage.ts";
import { notePractice } from "../../mechanics/learning/practice.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import { ongoingOn } from "../../mechanics/marks/ongoing.ts";
import { reachedBy } from "../../mechanics/objects/barriers.ts";
import { traceToUser } from "../../mechanics/senses/hiding.ts";
import { restartBleeding } from "../../mechanics/surges/bleeding.ts";
import { provokeSurge } from "../../mechanics/surges/triggers.ts";
import { readTactics } from "../../model/ap/tactics.ts";
import { tagsOfProfile } from "../../model/checks/attack-profile.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import type { EnergySource } from "../../model/gear/energy-source.ts";
import { isWorking } from "../../model/gear/gear.ts";
import { SPECIAL_EFFECT_RULES } from "../../model/gear/special-effects.ts";
import { hasTriggers } from "../../model/marks/awaiting.ts";
import type { Picks } from "../../model/powers/choices.ts";
import type { PowerStrength } from "../../model/powers/levels.ts";
import { findPower, isAggressive, isRanked, type Power } from "../../model/powers/power.ts";
import { readGifts } from "../../powers/ap/gift-input.ts";
import { type PreparedPower, preparePower } from "../../powers/definition/prepared.ts";
import { fullStrength, outlineOf, timeOf } from "../../powers/definition/stats.ts";
import { activatedStrength } from "../../powers/definition/strength.ts";
import { hasOptions } from "../../powers/feats/options.ts";
import { aim, isPersonal, spotVariables } from "../../powers/use/aim.ts";
import { releaseCharge } from "../../powers/use/charge.ts";
import { applyToTarget, applyUserEffects, type PowerUse, profileOfPower } from "../../powers/use/delivery.ts";
import { journeyVariables } from "../../powers/use/journeys.ts";
import {
  headingOfPower,
  type PowerIntent,
  powerOf,
  prepareUse,
  strengthOf,
} from "../../powers/use/preparation.ts";
import { isSpoiledByFoes } from "../../powers/use/provoking.ts";
import { recoveryLeft, startRecovery, usesInTheHour } from "../../powers/use/recovery.ts";
import { checkAble } from "../../powers/use/requirements.ts";

const FOUND = [
  "check",
  "margin",
  "natural",
  "result",
  "spotdistance",
  "unseen",
  "occupied",
  "knownspot",
  "companyweight",
];

const KNOWN = [...FOUND, "uses", "running"];

/** A name that has its usual value is left out, so that most uses of a power share one preparation. */
function factsAmong(ctx: RowContext, names: readonly string[]): Facts {
  const facts: Facts = {};
  const collect = ({ facts: known }: Row): void => {
    for (const name in known) if (known[name] && names.includes(name)) facts[name] = ctx.fact(name);
  };
  ctx.earlier.forEach(collect);
  collect(ctx.row);
  return facts;
}

const countOf = (targets: readonly string[]): Facts =>
  targets.length > 1 ? { targets: targets.length } : {};

/** The use as the opening row left it; none if the power failed to start. */
function useOf(ctx: RowContext, intent: PowerIntent): PowerUse | undefined {
  const { actor: user, targets, picks, area, contact, tactics, gifts, source } = intent;
  const strength = { ranks: ctx.fact("ranks"), level: ctx.fact("level") };
  if (!strength.level || ctx.fact("spoiled")) return undefined;
  const variables = factsAmong(ctx, FOUND);
  const known = Object.assign(factsAmong(ctx, KNOWN), countOf(targets));
  const shape = (chosen?: Picks): PreparedPower =>
    preparePower(ctx.get(user), powerOf(ctx, intent), strength, chosen, known);
  const { aimAt, aimItem, style, bonus, cover, concealment } = intent;
  // A Drained user may end up with fewer points than were divided.
  const asked = orRefusal(() => shape(picks));
  return {
    user,
    prepared: asked instanceof Refusal ? shape() : asked,
    variables,
    overused: ctx.fact("overused") > 0,
    charged: ctx.fact("charged"),
    circumstances: { aimAt, aimItem, style, bonus, cover, concealment },
    targets,
    area,
    contact,
    tactics,
    gifts,
    source,
  };
}

/** What can jam in a use: its device, and the engine behind it. */
const machineryOf = ({ device }: Power, source: EnergySource | undefined): string[] =>
  [device, source?.kind === "engine" ? source.item : undefined].filter((id) => id !== undefined);

function recordAll(ctx: RowContext, facts: Readonly<Facts>): void {
  for (const name in facts) {
    const difference = (facts[name] ?? 0) - ctx.fact(name);
    if (difference) ctx.recordFact(name, difference);
  }
}

/** Lets the powers that are on the user react to this one. True if one of them stops it. */
function isStopped(ctx: RowContext, who: string, { power, scope }: PreparedPower): boolean {
  if (!hasTriggers(ctx.get(who))) return false;
  const { fireEvent } = ctx.rules;
  const variables = {
    incomingcost: scope.cost ?? 0,
    incoming: scope.level ?? 0,
    telepathic: Number(power.group === "telepathy"),
    ...usingScope(power.name, power.id, power.group, power.descriptor),
  };
  const told = ctx.row.lines.length;
  const changed = ctx.row.changes.length;
  const stopped = Boolean(
    fireEvent(ctx, who, "power", { variables }) ??
    (isAggressive(power) ? fireEvent(ctx, who, "attacking", { variables }) : undefined),
  );
  if (!stopped || ctx.row.lines.length > told || ctx.row.changes.length > changed) return stopped;
  // What no die could change is a refusal, so the dialog gives it before the action is spent.
  ctx.forbid("lockedOut", { name: ctx.nameOf(who), power: literalLabel(power.name) });
  return false;
}

/** A use as its user means it, before anything can weaken it. */
interface PlannedUse {
  readonly prepared: PreparedPower;
  readonly wanted: PowerStrength;
  /** What the later rows need to know of the moment before it. */
  readonly facts: Readonly<Facts>;
}

function planUse(ctx: RowContext, intent: PowerIntent): PlannedUse {
  const { actor, targets, area, picks } = intent;
  const user = ctx.get(actor);
  const learned = powerOf(ctx, intent);
  const wanted = strengthOf(ctx, intent);
  const spot = learned.shape !== "none" || area ? spotVariables(ctx, actor, area) : {};
  if (learned.shape === "spot") Object.assign(spot, journeyVariables(ctx, actor, area));
  const running = ongoingOn(ctx, actor).filter(
    ({ power, anchor, inside, charging }) => power?.id === learned.id && !anchor && !inside && !charging,
  ).length;
  const known = Object.assign(countOf(targets), spot, running > 0 && { running });
  const prepared = preparePower(user, learned, wanted, picks, known);
  if (learned.transforms && running && isPersonal(prepared.power))
    refuse("transformed", { power: literalLabel(learned.name) });
  const facts = {
    running,
    uses: usesInTheHour(user, learned),
    overused: Number(recoveryLeft(user, learned) > 0),
  };
  return { prepared, wanted, facts: prepared.power.shape === "spot" ? { ...spot, ...facts } : facts };
}

/** What the attempt costs and risks, whether or not the power starts. True if its machinery jams. */
function commitTo(ctx: RowContext, intent: PowerIntent): boolean {
  const { actor, effort, tactics, source } = intent;
  const learned = powerOf(ctx, intent);
  const machinery = machineryOf(learned, source);
  payForTactics(ctx, actor, tactics);
  if (learned.device) ctx.recordFact(WITH_DEVICE, 1);
  for (const id of machinery) rollBreakSave(ctx, actor, id, "hour");
  deferEffortCost(ctx, actor, makeEffort(ctx, actor, effort));
  if (levelsOf(effort)) provokeSurge(ctx, actor, "effort");
  if (!learned.device && !learned.feat) restartBleeding(ctx, actor);
  if (!learned.feat) notePractice(ctx, actor, learned.id);
  return ctx.get(actor).gear?.some((held) => machinery.includes(held.id) && !isWorking(held)) ?? false;
}

/** Records, and returns, the strength at which the power starts. It has no ranks if it fails to. */
function activate(
  ctx: RowContext,
  { actor }: PowerIntent,
  { prepared, wanted, facts }: PlannedUse,
  jammed: boolean,
): PowerStrength {
  const stopped = jammed || (!prepared.power.feat && isStopped(ctx, actor, prepared));
  const { ranks, level } = stopped
    ? { ranks: 0, level: 0 }
    : activatedStrength(ctx, actor, wanted, prepared.power.innate);
  const charged = releaseCharge(ctx, actor, prepared);
  recordAll(ctx, facts);
  recordAll(ctx, { ranks, level, charged });
  return { ranks, level };
}

/** Says what onlookers would notice. */
function announce(ctx: RowContext, { user, prepared }: PowerUse): void {
  const { power, scope } = prepared;
  const takes = timeOf(prepared);
  const level = isRanked(power) ? `level.${scope.level ?? 1}` : undefined;
  if (typeof takes === "number")
    ctx.note(
      user,
      level ? "usedSlowly" : "usedPlainSlowly",
      level ? { level, seconds: takes } : { seconds: takes },
    );
  else {
    const action = `action.${takes}`;
    ctx.note(user, level ? "used" : "usedPlain", level ? { level, action } : { action });
  }

  const { notice } = SPECIAL_EFFECT_RULES[power.specialEffect];
  if (notice) ctx.note(user, notice > 0 ? "noisy" : "subtle", { amount: Math.abs(notice) });
  if (power.specialEffect === "telekinetic") ctx.note(user, "ectoplasm");
}

/** Runs what is done once for all targets, and leaves what it found for their rows. */
function runUserSide(ctx: RowContext, use: PowerUse): void {
  const { variables, negated } = applyUserEffects(ctx, use);
  for (const name in variables) if (FOUND.includes(name)) recordAll(ctx, { [name]: variables[name] ?? 0 });
  if (negated) ctx.recordFact("spoiled", 1);
  const { narration } = use.prepared.power;
  if (!isBlank(narration)) ctx.note(use.user, "narration", { text: literalLabel(narration) });
}

function settleBarriers(ctx: RowContext, intent: PowerIntent): void {
  const use = useOf(ctx, intent);
  const outline = use && outlineOf(use.prepared.power, use.prepared.scope);
  if (!use?.area || !outline) return;
  const reached = reachedBy(ctx, { ...outline, ...use.area }, use.targets, (trial, who) =>
    applyToTarget(trial, use, who),
  );
  for (const who of reached) ctx.recordFact(`reached${use.targets.indexOf(who)}`, 1);
}

/** Lets onlookers trace a power to a user who is hidden, or who means not to be noticed. */
function giveAway(ctx: RowContext, intent: PowerIntent): void {
  const user = ctx.state.character(intent.actor);
  const learned = user?.build.powers.find(({ id }) => id === intent.item);
  if (!user || !learned || learned.feat) return;
  const use = (conditionSummary(user).has("hidden") || !isBlank(learned.subtlety)) && useOf(ctx, intent);
  if (!use) return;
  const { power, scope } = use.prepared;
  traceToUser(ctx, user.id, {
    aggressive: isAggressive(power),
    subtlety: valueOf(power.subtlety, scope),
    part: [`specialEffect.${power.specialEffect}`, SPECIAL_EFFECT_RULES[power.specialEffect].notice ?? 0],
  });
}

export const usePower: Procedure<PowerIntent> = {
  confirmable: true,

  validate(ctx, asked) {
    const { actor, contact } = asked;
    const { prepared, terms } = prepareUse(ctx, asked);
    const aimed = aim(ctx, actor, prepared, asked);
    if (contact?.skin) checkReach(ctx, actor, aimed.targets, "touch");
    const circumstances = readCircumstances(ctx, actor, aimed.targets, asked);
    const { targets, area, passes, screened } = aimed;
    const tactics = readTactics(asked.tactics);
    const gifts = readGifts(asked.gifts);
    const settled = Object.assign({}, asked, circumstances, terms);
    return Object.assign(settled, { targets, area, passes, screened, tactics, gifts });
  },

  doing(actor, { item, level, picks }) {
    // Preparing a power is costly, and only options need to know what kind of attack it makes.
    const learned = hasOptions(actor) ? findPower(actor.build, item) : undefined;
    if (!learned) return undefined;
    const full = fullStrength(actor, learned);
    const use = orRefusal(() => preparePower(actor, learned, { ...full, level: level ?? full.level }, picks));
    const profile = use instanceof Refusal ? undefined : profileOfPower(use);
    return profile && { tags: ["attack", ...tagsOfProfile(profile)] };
  },

  heading: headingOfPower,

  open(ctx, intent) {
    const { actor, source = HEALTH } = intent;
    const planned = planUse(ctx, intent);
    checkAble(ctx, actor, planned.prepared, source);
    if (timeOf(planned.prepared) !== "free" && isSpoiledByFoes(ctx, intent, planned.prepared.power)) return;

    const jammed = commitTo(ctx, intent);
    const strength = activate(ctx, intent, planned, jammed);
    const use = useOf(ctx, intent);
    if (!use || !pay(ctx, actor, use.prepared.power, source, use.prepared.scope.cost ?? 0, strength)) {
      if (use) ctx.recordFact("spoiled", 1);
      ctx.note(actor, "fizzles");
      return;
    }
    const { power, scope } = use.prepared;
    announce(ctx, use);
    payForFeat(ctx, actor, power, scope);
    startRecovery(ctx, actor, power, scope);
    runUserSide(ctx, use);
    if (intent.screened) settleBarriers(ctx, intent);
  },
  spares: ({ screened }, fact, index) => screened === true && !fact(`reached${index}`),

  target(ctx, intent, who) {
    const use = useOf(ctx, intent);
    for (let left = intent.passes?.[intent.targets.indexOf(who)] ?? 1; use && left > 0; left -= 1)
      if (ctx.state.character(who)) applyToTarget(ctx, use, who);
  },

  close(ctx, intent) {
    giveAway(ctx, intent);
    const cause = ctx.fact("fumble") ? "fumble" : ctx.fact("failure") ? "failure" : undefined;
    if (cause)
      for (const id of machineryOf(powerOf(ctx, intent), intent.source))
        rollBreakSave(ctx, intent.actor, id, cause);
  },
};
