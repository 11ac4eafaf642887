import { diceOf, usingScope } from "../../core/formula.ts";
import { ROUND } from "../../core/measures.ts";
import { literalText, total } from "../../core/parts.ts";
import {
  type EffectContext,
  type EffectResults,
  type EventDetails,
  partyOf,
  type Payload,
} from "../../engine/effect-context.ts";
import { addHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { stanceOf } from "../../mechanics/actions/stances.ts";
import { type Attack, type AttackHit, attackTags, rollAttack } from "../../mechanics/checks/attack.ts";
import { designationsOf } from "../../mechanics/checks/occasions.ts";
import { isDead, isDown } from "../../mechanics/conditions/marks.ts";
import { imbuedMarks } from "../../mechanics/gear/bonds.ts";
import { livingAmong } from "../../mechanics/map/bodies.ts";
import type { CoverOverride } from "../../mechanics/map/cover.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { areAllies } from "../../mechanics/minds/sides.ts";
import { calledShotOf, isIntercepted } from "../../mechanics/objects/called-shots.ts";
import { noteTouch } from "../../mechanics/objects/contact.ts";
import { hasOpportunity } from "../../mechanics/positions/opportunity.ts";
import { perceive } from "../../mechanics/senses/perception.ts";
import { blocksTelepathy } from "../../mechanics/telepathy/defenses.ts";
import { TOTAL_DEFENSE } from "../../model/actions/action.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import { isImmune } from "../../model/characters/grants.ts";
import { historyOf } from "../../model/characters/history.ts";
import type { AttackProfile } from "../../model/checks/attack-profile.ts";
import { tagScope } from "../../model/checks/occasion.ts";
import { awaits, hasTriggers } from "../../model/marks/awaiting.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { effectsIn, everyEffect } from "../../model/powers/effect-lists.ts";
import { harmScope, mayApply, passesThrough } from "./affecting.ts";
import { extrasOfHit } from "./hit-extras.ts";
import { fireOpening } from "./onlookers.ts";
import { redirected } from "./redirection.ts";
import { resist } from "./saving.ts";

function shrugsOffCritical(ctx: RowContext, who: string): boolean {
  const character = ctx.get(who);
  const chance = total(boostsTo(character, "fortification"));

  const spared =
    isImmune(character, "critical") ||
    (chance > 0 &&
      ctx.rollAmount(ctx.uniqueName("fortification"), diceOf(1, 100), { label: "stat.fortification" }) <=
        chance);
  if (spared) ctx.secretNote(who, "noCritical");
  return spared;
}

/** An attack that brings its own way of rolling. */
interface OwnAttack extends Pick<Attack, "who" | "from" | "melee"> {
  readonly trick: number;
  /** A total of Infinity leaves nothing to deflect or dodge. */
  readonly roll: () => AttackHit | undefined;
}

/** An attack roll that a power or its effects call for. A construct makes its own, unless its maker directs it. */
export function attackIn(effectCtx: EffectContext, profile: AttackProfile): Attack {
  const { user, target, firing, use: { circumstances, surged, modifiers } = {} } = effectCtx;
  const from = partyOf(effectCtx, "bearer");
  const who = firing?.directed ? user : from;
  const attack = { who, from, target, circumstances, withPower: surged === undefined, surged, ...profile };
  return modifiers ? { ...attack, modifiers: [...(profile.modifiers ?? []), ...modifiers] } : attack;
}

/** A payload on its way to one target. */
interface Shot {
  readonly effectCtx: EffectContext;
  readonly payload: Payload;
  readonly attack?: Omit<Attack, "target"> | OwnAttack;
  /** For the save against an area. */
  readonly shelter?: CoverOverride;
  readonly from: string;
  readonly hostile: boolean;
}

/** What the target's triggers are told of it. */
function eventOf(ctx: RowContext, { effectCtx, payload, attack, from }: Shot): EventDetails {
  const { target, scope, cause, contact, markFields, use } = effectCtx;
  const variables = {
    melee: Number(attack?.melee ?? false),
    ranged: Number(attack !== undefined && !attack.melee),
    trickshot: attack && "trick" in attack ? attack.trick : 0,
    area: Number(effectCtx.area !== undefined),
    telepathic: Number(contact !== undefined),
    draining: Number(
      effectsIn(payload.effects, (effect) => mayApply(effect, scope)).some(({ kind }) => kind === "drain"),
    ),
    instant: Number(!markFields?.anchor && !effectCtx.duration?.trim()),
    ...(hasTriggers(ctx.get(target)) && {
      unseen: Number(!perceive(ctx, from, target).sensed),
      sensesattacker: Number(perceive(ctx, target, from).sensed),
    }),
    ...usingScope(literalText(cause), markFields?.power?.descriptor),
    incomingcost: scope.cost ?? 0,
    incomingranks: scope.ranks ?? 0,
    incoming: scope.level ?? 0,
  };
  return { other: from, incoming: { ...payload, cause, scope, charged: use?.charged }, variables, contact };
}

const countersForAllies = ({ triggers }: OngoingEffect): boolean =>
  triggers?.some(({ on }) => on === "allyTargeted") ?? false;

/** Only a power that can itself be countered for an ally makes the rules look round the map for one. */
function isCounteredByAlly(ctx: RowContext, shot: Shot): boolean {
  const { effectCtx, from } = shot;
  const { user, target, markFields } = effectCtx;
  const own = ctx.state.character(user)?.build.passives?.find(({ id }) => id === markFields?.power?.id);
  if (!own || !countersForAllies(own)) return false;
  return livingAmong(ctx, ctx.state.map?.tokens ?? [])
    .filter((who) => who !== target && who !== from && areAllies(ctx, who, target))
    .some(
      (who) =>
        gapBetween(ctx, who, target)?.clear &&
        ctx.rules.fireEvent(ctx, who, "allyTargeted", { ...eventOf(ctx, shot), target }),
    );
}

/** Counters and mental defenses come before any roll. */
const isCountered = (ctx: RowContext, { effectCtx, hostile }: Shot, event?: EventDetails): boolean =>
  hostile &&
  (ctx.rules.fireEvent(ctx, effectCtx.target, "targeted", event) !== undefined ||
    blocksTelepathy(ctx, effectCtx));

/** What needs no attack roll always hits, and leaves nothing to deflect. */
function rollToHit(ctx: RowContext, { effectCtx, attack }: Shot): AttackHit | undefined {
  if (!attack) return { total: Infinity };
  return "roll" in attack ? attack.roll() : rollAttack(ctx, { ...attack, target: effectCtx.target });
}

/** The reactions that answer a hit, and what they cancel of it. */
function reactToHit(
  ctx: RowContext,
  { effectCtx, hostile }: Shot,
  event: EventDetails | undefined,
  { total }: AttackHit,
): EffectResults["negated"] {
  const { target, scope, results } = effectCtx;
  if (!event || !hostile || !Number.isFinite(total) || !awaits(ctx.get(target), "attacked")) return undefined;
  return ctx.rules.fireEvent(ctx, target, "attacked", {
    ...event,
    incoming: event.incoming && { ...event.incoming, scope: { ...scope, ...results.variables } },
    variables: { ...event.variables, ...harmScope(ctx, effectCtx, event.incoming?.effects), incoming: total },
  });
}

/** The save, and then the effects. */
function land(
  ctx: RowContext,
  { effectCtx, payload, attack, shelter }: Shot,
  { critical: threatened = false, finishing, tags }: AttackHit,
): void {
  const called =
    attack && "circumstances" in attack
      ? calledShotOf(ctx, attack.from ?? attack.who, effectCtx.target, attack.circumstances)
      : undefined;
  // Only damage can get past what is struck first.
  if (isIntercepted(called)) effectCtx.results.blocked = true;
  const isBlow =
    attack &&
    tags &&
    !("harmless" in attack && attack.harmless) &&
    !("unmanned" in attack && attack.unmanned);
  const extras = isBlow ? extrasOfHit(ctx, attack.who, effectCtx.target, tags, threatened) : undefined;
  const critical =
    (threatened || total(extras?.critical ?? []) > 0) &&
    !isIntercepted(called) &&
    !shrugsOffCritical(ctx, effectCtx.target);
  if (critical && extras) ctx.row.result = "critical";
  if (!critical && ctx.row.result === "critical") ctx.row.result = "hit";
  const hit = attack ? { critical, finishing, called, melee: attack.melee } : effectCtx.hit;
  const landed = { ...effectCtx, extras: attack ? extras : effectCtx.extras, hit };
  const { effects, save } = payload;
  const resisted = save && resist(ctx, landed, { effects, save }, 0, shelter);
  if (resisted && !critical) ctx.row.result = resisted.verdict.success ? "saved" : "failed";
  const { variables } = effectCtx.results;
  if (called) Object.assign(variables, usingScope(called.at));
  variables.critical = Number(critical);
  variables.saved = Number(resisted?.verdict.success ?? false);
  variables.margin = Math.abs(resisted?.verdict.margin ?? 0);
  ctx.rules.runEffects(ctx, effects, { ...landed, resisted, reached: effectCtx.target });
}

/** The target's triggers that answer a miss. */
function answerMiss(ctx: RowContext, { effectCtx: { target }, attack, from, hostile }: Shot): void {
  if (!attack || !hostile || !ctx.state.character(from) || !awaits(ctx.state.character(target), "missed"))
    return;
  const isNear = gapBetween(ctx, target, from)?.close ?? attack.melee;
  const variables = {
    ...tagScope(attackTags(ctx, attack)),
    ...designationsOf(ctx.get(target), from),
    ...usingScope(stanceOf(ctx.get(target))?.cause === TOTAL_DEFENSE ? "totalDefense" : undefined),
    opportunityleft: Number(isNear && hasOpportunity(ctx, target, from)),
  };
  ctx.rules.fireEvent(ctx, target, "missed", { other: from, variables });
}

/** Counts a hit in a full attack, and says whether it makes a pair for that natural weapon on that target. */
function isSecondHit(
  ctx: RowContext,
  { effectCtx: { use, target }, from }: Shot,
  tags: readonly string[],
): boolean {
  const isCounted = tags.includes("natural") && tags.includes("fullAttack");
  if (!isCounted || !use?.wielded || !awaits(ctx.state.character(from), "strikes")) return false;
  const what = `hit:${use.wielded.item}:${target}`;
  addHistory(ctx, from, { what, until: ctx.get(from).now[0] + ROUND });
  return historyOf(ctx.get(from), what).length % 2 === 0;
}

/** The triggers, on either side, that follow a blow. */
function followUp(
  ctx: RowContext,
  shot: Shot,
  event: EventDetails | undefined,
  { tags = [] }: AttackHit,
  wasDown: boolean,
): void {
  const { effectCtx, attack, from } = shot;
  const { target, scope, results, use } = effectCtx;
  const dropped = !wasDown && isDown(ctx.state.character(target));
  const marks = use?.wielded ? imbuedMarks(ctx.get(from), use.wielded.item) : [];
  if (marks.length || awaits(ctx.state.character(from), "strikes")) {
    const variables = {
      ...results.variables,
      ...tagScope(isSecondHit(ctx, shot, tags) ? [...tags, "secondHit"] : tags),
      melee: Number(attack?.melee ?? false),
      dropped: Number(dropped),
    };
    if (!results.blocked && (attack || scope.attackpower))
      ctx.rules.fireEvent(ctx, from, "strikes", { target, other: target, variables, wielded: use?.wielded });
    if (!results.blocked && marks.length)
      ctx.rules.fireEvent(ctx, from, "strikes", { target, other: target, variables, marks });
  }
  if (!attack?.melee) return;
  if (awaits(ctx.state.character(target), "contact"))
    ctx.rules.fireEvent(ctx, target, "contact", event ?? eventOf(ctx, shot));
  noteTouch(ctx, from, target);
  if (results.variables.dealt && !dropped) fireOpening(ctx, from, target);
}

function negate(ctx: RowContext): false {
  ctx.row.result = "negated";
  return false;
}

const undoesDeath = ({ effects }: Payload): boolean =>
  everyEffect(effects).some((effect) => effect.kind === "negate" && effect.what === "death");

/** Takes a payload to one target, and returns whether it arrived. */
export function resolveAgainstTarget(
  ctx: RowContext,
  aimedCtx: EffectContext,
  payload: Payload,
  attack?: Shot["attack"],
  shelter?: CoverOverride,
): boolean {
  const effectCtx = redirected(ctx, aimedCtx, attack);
  const { user, target, scope } = effectCtx;
  const from = attack?.from ?? attack?.who ?? user;
  const shot = { effectCtx, payload, attack, shelter, from, hostile: from !== target && !scope.friendly };
  if (target !== user && isDead(ctx.get(target)) && !undoesDeath(payload)) {
    ctx.note(target, "alreadyDead");
    return false;
  }
  if (passesThrough(ctx, effectCtx, payload.effects)) return negate(ctx);
  const event = hasTriggers(ctx.get(target)) ? eventOf(ctx, shot) : undefined;
  if (isCountered(ctx, shot, event) || (shot.hostile && isCounteredByAlly(ctx, shot))) return negate(ctx);
  const hit = rollToHit(ctx, shot);
  if (!hit) {
    answerMiss(ctx, shot);
    return false;
  }
  const negated = reactToHit(ctx, shot, event, hit);
  if (negated === "attack") return negate(ctx);
  const wasDown = isDown(ctx.state.character(target));
  land(ctx, shot, negated ? { ...hit, critical: false } : hit);
  if (shot.hostile) followUp(ctx, shot, event, hit, wasDown);
  return true;
}
