import { amountOf, isBlank, type Scope, TARGET, valueOf } from "../../core/formula.ts";
import { ROUND } from "../../core/measures.ts";
import { memoized } from "../../core/memo.ts";
import { literalLabel, total } from "../../core/parts.ts";
import { type EffectContext, emptyResults } from "../../engine/effect-context.ts";
import { type Facts, hasContent } from "../../engine/outcome.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { lastingSource } from "../../mechanics/energy/paying.ts";
import { endIfNoTargets, ongoingOn } from "../../mechanics/marks/ongoing.ts";
import { noteTouch } from "../../mechanics/objects/contact.ts";
import { spotParts } from "../../mechanics/senses/noticing.ts";
import { leaveTrace } from "../../mechanics/senses/traces.ts";
import type { Gift } from "../../model/ap/gift.ts";
import type { Tactics } from "../../model/ap/tactics.ts";
import type { AttackProfile } from "../../model/checks/attack-profile.ts";
import type { Circumstances } from "../../model/checks/circumstances.ts";
import type { EnergySource } from "../../model/gear/energy-source.ts";
import type { Placement } from "../../model/map/area.ts";
import { isAggressive, type Power } from "../../model/powers/power.ts";
import type { Contact } from "../../model/telepathy/minds.ts";
import { nextTurnTime } from "../../model/time/moment.ts";
import { originOf } from "../definition/origin.ts";
import type { PreparedPower } from "../definition/prepared.ts";
import { outlineOf } from "../definition/stats.ts";
import { attackIn, resolveAgainstTarget } from "../runtime/against-target.ts";
import { applyDrafts, draftFor } from "../runtime/drafts.ts";
import { causeFor } from "../runtime/effect-kind.ts";
import { isForUser, openEffects } from "../runtime/run-effects.ts";
import { targetNames } from "../runtime/target-variables.ts";
import { isPersonal } from "./aim.ts";
import { recordFeltPower } from "./felt.ts";

/** A power that has been paid for and is on its way. */
export interface PowerUse {
  readonly circumstances?: Circumstances;
  readonly prepared: PreparedPower;
  readonly user: string;
  readonly targets: readonly string[];
  readonly area?: Placement;
  readonly contact?: Contact;
  readonly tactics?: Tactics;
  readonly gifts?: readonly Gift[];
  readonly source?: EnergySource;
  readonly overused?: boolean;
  readonly charged?: number;
  /** What the user's side of it found, such as the result of a check. */
  readonly variables?: Facts;
  /** Another power delivers it, and has made any attack roll. */
  readonly carried?: boolean;
  /** A surge is using it: the DC to regain control, and the surge points spent on its dice. */
  readonly wild?: { readonly dc: number; readonly dice: number };
}

export const isSustained = ({ upkeep, concentration }: Power, scope: Scope): boolean =>
  concentration || valueOf(upkeep, scope) > 0;

/** The names that every target of a power has in common. */
const scopeOfUse = memoized(({ power, scope }: PreparedPower): Scope => ({
  // Each target fills these in, which is quick only for a name that is there already.
  critical: 0,
  saved: 0,
  margin: 0,
  ...scope,
  [TARGET]: undefined,
  nth: 0,
  several: Number(power.several),
  skilled: Number(!isBlank(power.ranksFrom)),
  // A feat that only singles someone out does nothing that they could answer.
  friendly: Number(
    power.friendly || (power.feat !== undefined && power.effects.every(({ to }) => to === "user")),
  ),
  sentientonly: Number(power.sentientOnly),
  attackpower: Number(isAggressive(power)),
}));

/** Whether the user rolls its damage once, for every target. */
const sharesDice = ({ prepared: { power }, carried }: PowerUse): boolean =>
  power.attack === "none" && !carried && !isPersonal(power);

function effectContextOf(ctx: RowContext, use: PowerUse, target: string): EffectContext {
  const { user, prepared, area, overused, targets } = use;
  const { power, scope } = prepared;
  const { img, affects, duration, wear } = power;
  const outline = outlineOf(power, scope);
  const source = use.source && lastingSource(use.source);

  return {
    user,
    target,
    duration,
    use: {
      affects,
      overused,
      wear,
      tactics: use.tactics,
      gifts: use.gifts,
      charged: use.charged,
      surged: use.wild?.dice,
      circumstances: use.circumstances,
    },
    cause: causeFor(ctx, user, target, literalLabel(power.name)),
    scope: {
      ...scopeOfUse(prepared),
      [TARGET]: targetNames(ctx, user, target),
      nth: targets.indexOf(target) + 1,
    },
    markFields: { img, power: source ? { ...originOf(prepared), source } : originOf(prepared) },
    area: outline && area && { ...outline, ...area },
    shared: sharesDice(use),
    contact: power.group === "telepathy" ? (use.contact ?? {}) : undefined,
    results: emptyResults(Object.assign({}, use.variables)),
    // Copies fill these in on the way, which is quick only for a field that is there already.
    hit: undefined,
    extras: undefined,
    resisted: undefined,
    reached: undefined,
  };
}

/** Gives the user's mark what it takes to keep the power going. A surging one costs nothing and runs until controlled. */
function sustain(
  ctx: RowContext,
  { user, prepared: { power, scope }, wild, targets }: PowerUse,
  effectCtx: EffectContext,
): void {
  if (!isSustained(power, scope) || effectCtx.results.negated) return;
  const clock = ctx.get(user);
  const next = nextTurnTime(clock, "start");
  const upkeep = valueOf(power.upkeep, scope);
  const mark = draftFor(ctx, { ...effectCtx, target: user });
  const linger = isBlank(power.linger)
    ? 0
    : ctx.rollAmount(ctx.uniqueName("linger"), amountOf(power.linger, scope));
  const others = targets.filter((who) => who !== user);
  if (others.length) mark.bearers = [...others, ...(mark.bearers ?? [])];
  if (wild)
    Object.assign(mark, {
      wild: { dc: wild.dc, since: clock.now[0] },
      next: clock.now[0] + ROUND,
      ends: undefined,
    });
  else
    Object.assign(
      mark,
      upkeep > 0 && { upkeep, next },
      power.concentration && { concentration: true },
      linger > 0 && { linger },
    );
}

/** The user's side: what is done once for everyone, and the mark that holds a power kept up on others. */
export function applyUserEffects(
  ctx: RowContext,
  use: PowerUse,
): Pick<EffectContext["results"], "variables" | "negated"> {
  const { user } = use;
  const { power, scope } = use.prepared;
  const hasUserSide =
    sharesDice(use) || use.area !== undefined || isSustained(power, scope) || power.effects.some(isForUser);
  if (isPersonal(power) || !hasUserSide) return { variables: {} };
  const effectCtx = effectContextOf(ctx, use, user);
  openEffects(ctx, power.effects, { ...effectCtx, shared: effectCtx.shared && use.targets.length > 0 });
  sustain(ctx, use, effectCtx);
  applyDrafts(ctx, effectCtx);
  return effectCtx.results;
}

/** The attack roll that a power calls for. Its ranks stand in for a base attack bonus, but a feat has none. */
export function profileOfPower({ power, scope }: PreparedPower): AttackProfile | undefined {
  if (power.attack === "none") return undefined;

  return {
    base: power.feat ? "classes" : [["part.ranks", scope.ranks ?? 0]],
    ability: power.reach === "touch" && power.attack === "normal" ? "str" : "dex",
    modifiers: [[literalLabel(power.name), valueOf(power.attackBonus, scope)]],
    melee: power.reach === "touch",
    touch: power.attack === "touch",
    tags: [power.name, power.descriptor],
    increment: valueOf(power.increment, scope),
    freeIncrements: valueOf(power.freeIncrements, scope),
    ignoresArmor: valueOf(power.ignoresArmor, scope),
    ignoresCover: valueOf(power.ignoresCover, scope),
    threat: valueOf(power.threat, scope),
  };
}

/** One target's side of a use. */
export function applyToTarget(ctx: RowContext, use: PowerUse, target: string): void {
  const { user } = use;
  const { power } = use.prepared;
  const personal = isPersonal(power);
  const own = effectContextOf(ctx, use, target);
  const holder =
    !personal && isSustained(power, own.scope)
      ? ongoingOn(ctx, user).findLast((mark) => mark.power?.id === power.id && !mark.anchor && !mark.inside)
      : undefined;
  const effectCtx = holder
    ? { ...own, markFields: { ...own.markFields, anchor: holder.id }, duration: "" }
    : own;
  const { scope } = effectCtx;
  const sighted = /spotpenalty/i.test(power.attackBonus) && {
    spotpenalty: -total(spotParts(ctx, user, target)),
  };
  // The user's share was done in the opening row. Its place is kept, since shared dice go by it.
  const effects = power.effects.map((effect) =>
    !personal && isForUser(effect) ? { ...effect, when: "0" } : effect,
  );
  const save = power.save === "none" ? undefined : { save: power.save, dc: scope.dc ?? 0 };
  const shelter = { called: use.circumstances?.cover, ignored: valueOf(power.ignoresCover, scope) };
  const profile = use.carried
    ? undefined
    : profileOfPower({ power, scope: sighted ? { ...scope, ...sighted } : scope });
  const arrived = resolveAgainstTarget(
    ctx,
    effectCtx,
    { effects, save },
    profile && attackIn(effectCtx, profile),
    shelter,
  );
  if (arrived && !power.feat) recordFeltPower(ctx, target, user, power.id, scope.level ?? 1);
  if (arrived && power.reach === "touch") noteTouch(ctx, user, target);
  if (!arrived && ctx.row.result === "miss")
    ctx.rules.runEffects(
      ctx,
      effects.filter((effect) => effect.kind === "object" && effect.onMiss),
      effectCtx,
    );
  if (arrived && effectCtx.contact) leaveTrace(ctx, target, user, power.name, scope.level ?? 1);
  if (personal) sustain(ctx, use, effectCtx);
  applyDrafts(ctx, effectCtx);
  // A target who is left out of the card would look like one who was never aimed at.
  if (!personal && !use.carried && !hasContent(ctx.row) && !power.effects.every(isForUser))
    ctx.note(target, "unaffected");
  if (holder && use.targets.length === 1 && (!arrived || effectCtx.results.variables.saved))
    endIfNoTargets(ctx, user, holder.id, ctx.row.result === "negated");
}
