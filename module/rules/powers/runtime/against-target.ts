import { diceOf, using } from "../../core/formula.ts";
import { ownText, type Part, total } from "../../core/parts.ts";
import type { Cast, Payload } from "../../engine/effect-context.ts";
import type { Play } from "../../engine/row-context.ts";
import { type Attack, strike, type Struck } from "../../mechanics/checks/attack.ts";
import { rollSave } from "../../mechanics/checks/roll.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { coverPart, type Shelter } from "../../mechanics/map/cover.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { wardsOff } from "../../mechanics/telepathy/defenses.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import { isImmune } from "../../model/characters/grants.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { afflictionsOf } from "../../model/conditions/summary.ts";
import { isInjury } from "../../model/conditions/table.ts";

export const telepathyOf = ({ contact, user, target, aimed }: Cast, who: string): Check["telepathy"] =>
  contact && { ...contact, sender: who === user, other: who === user ? (aimed ?? target) : user };

const CANNOT_DODGE: Verdict = { success: false, total: 0, margin: -1, degrees: -1 };

/** The target's save against a payload. Bruises count when that deals damage or injures. */
export function resist(
  play: Play,
  cast: Cast,
  { effects, save }: Required<Payload>,
  bonus = 0,
  shelter?: Shelter,
): NonNullable<Cast["resisted"]> {
  const { user, target, area, cause } = cast;
  const harmful = effects.some(({ kind, condition }) => kind === "damage" || isInjury(condition));
  const parts: Part[] = [[cause, bonus]];
  if (area && save.save === "reflex") parts.push(coverPart(play, area, target, "reflex", shelter));
  const { construct, speed } = play.get(target).build;
  if (construct && !speed && save.save === "reflex") return { ...save, verdict: CANNOT_DODGE };
  const terms = { dc: save.dc, dcOf: user, parts, versus: user, telepathy: telepathyOf(cast, target) };
  return {
    ...save,
    verdict: rollSave(play, target, save.save, { ...terms, against: harmful ? "damage" : undefined }),
  };
}

function shrugsOffCritical(play: Play, who: string): boolean {
  const character = play.get(who);
  const chance = total(boostsTo(character, "fortification"));

  const spared =
    isImmune(character, "critical") ||
    (chance > 0 &&
      play.rollAmount(play.unique("fortification"), diceOf(1, 100), { label: "stat.fortification" }) <=
        chance);
  if (spared) play.note(who, "noCritical");
  return spared;
}

/** An attack that brings its own way of rolling. */
interface OwnAttack extends Pick<Attack, "who" | "melee"> {
  readonly trick: number;
  /** A total of Infinity leaves nothing to deflect or dodge. */
  readonly roll: () => Struck | undefined;
}

/**
 * Takes a payload to one target: its reactions, the attack roll if there is one, the save, and then the effects.
 * Returns whether it arrived.
 */
export function assail(
  play: Play,
  cast: Cast,
  payload: Payload,
  attack?: Omit<Attack, "target"> | OwnAttack,
  shelter?: Shelter,
): boolean {
  const { user, target, scope, cause, wake } = cast;
  const { fire, runEffects } = play.stage.rules;
  const from = attack?.who ?? user;
  if (target !== user && isDead(play.get(target))) {
    play.note(target, "alreadyDead");
    return false;
  }
  const found = {
    melee: Number(attack?.melee ?? false),
    ranged: Number(attack !== undefined && !attack.melee),
    trickshot: attack && "trick" in attack ? attack.trick : 0,
    area: Number(cast.area !== undefined),
    telepathic: Number(cast.contact !== undefined),
    draining: Number(JSON.stringify(payload.effects).includes('"drain"')),
    instant: Number(!cast.stamp?.anchor && !cast.duration?.trim()),
    unseen: Number(
      gapBetween(play, from, target)?.clear === false ||
        play.stage.table.isHidden(target) ||
        afflictionsOf(play.get(target)).has("invisible"),
    ),
    ...using(ownText(cause), cast.stamp?.power?.descriptor),
    incomingcost: scope.cost ?? 0,
    incomingranks: scope.ranks ?? 0,
    incoming: scope.level ?? 0,
  };
  const event = {
    other: from,
    incoming: { ...payload, cause, scope, charged: cast.charged },
    found,
    contact: cast.contact,
  };
  const hostile = from !== target && !scope.friendly;
  const stop = (): false => {
    play.row.result = "negated";
    return false;
  };
  if (hostile && (fire(play, target, "targeted", event) || wardsOff(play, cast))) return stop();

  const struck = !attack
    ? { total: 0 }
    : "roll" in attack
      ? attack.roll()
      : strike(play, { ...attack, target, shelter });
  if (!struck) return false;
  const { total: incoming, ...kind } = struck;
  const carried = { ...event.incoming, scope: { ...scope, ...wake.found } };
  const negated =
    attack && hostile && Number.isFinite(incoming)
      ? fire(play, target, "attacked", { ...event, incoming: carried, found: { ...found, incoming } })
      : undefined;
  if (negated === "attack") return stop();
  const critical = "critical" in kind && kind.critical && !negated && !shrugsOffCritical(play, target);
  if (!critical && play.row.result === "critical") play.row.result = "hit";

  const landed = attack ? { ...cast, hit: { ...kind, critical, melee: attack.melee } } : cast;
  const resisted = payload.save && resist(play, landed, { ...payload, save: payload.save }, 0, shelter);
  if (resisted && !critical) play.row.result = resisted.verdict.success ? "saved" : "failed";
  Object.assign(wake.found, {
    critical: Number(critical),
    saved: Number(resisted?.verdict.success ?? false),
    margin: Math.abs(resisted?.verdict.margin ?? 0),
  });
  runEffects(play, payload.effects, { ...landed, resisted });

  if (hostile && !wake.blocked && (attack || scope.attackpower))
    fire(play, from, "strikes", { target, other: target, found: { ...wake.found, melee: found.melee } });
  if (hostile && attack?.melee) fire(play, target, "contact", event);
  return true;
}
