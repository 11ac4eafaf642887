import { diceFormula, effectList, flag, formula, option, text, type Values } from "../../core/fields.ts";
import { amountOf, isBlank, valueOf } from "../../core/formula.ts";
import { LIMITS } from "../../core/limits.ts";
import { named, type Part, total } from "../../core/parts.ts";
import { type Cast, PARTIES, partyOf } from "../../engine/effect-context.ts";
import type { Play } from "../../engine/row-context.ts";
import { rollAction } from "../../mechanics/ap/roll.ts";
import { roll as rollCheck } from "../../mechanics/checks/roll.ts";
import { SAVES } from "../../model/characters/traits.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { checkOf, type Trait, traitOf } from "../../model/checks/rollable.ts";
import { assail, resist, telepathyOf } from "../runtime/against-target.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { ACTION_FIELDS, actionOfEffect, strikeByTables } from "./ap-action.ts";

const FIELDS = {
  type: option("rollType", ["save", "check", "opposed", "attack", "random", "action", "strike"]),
  by: option("party", PARTIES),
  save: option("save", SAVES),
  trait: text(),
  bonus: formula(),
  dc: diceFormula("dc"),
  userTrait: text(),
  userBonus: formula(),
  touch: flag(),
  melee: flag(),
  threat: formula(),
  ignoresCover: formula(),
  ignoresArmor: formula(),
  ...ACTION_FIELDS,
  dice: diceFormula("1d20"),
  times: formula("1"),
  name: text(),
  headline: flag(),
  failure: effectList(),
  success: effectList(),
};

type Roll = Values<typeof FIELDS>;

const isUntrained = ({ skill }: Trait): boolean => skill?.trainedOnly === true && skill.ranks < 1;

/** The best of a list of traits or, with none, a power check on its bonus alone. */
function checkBy(play: Play, who: string, traits: string, bonus: string, { name }: Roll, cast: Cast): Check {
  const [best] = traits
    .split(",")
    .filter((typed) => !isBlank(typed))
    .map((typed) => traitOf(play.get(who), typed))
    .sort((a, b) => Number(isUntrained(a)) - Number(isUntrained(b)) || total(b.parts) - total(a.parts));
  const check: Check = best
    ? checkOf(who, best)
    : { who, kind: "power", name: "check", label: isBlank(name) ? "roll.power" : named(name), parts: [] };
  check.parts.push([cast.cause, valueOf(bonus, cast.scope)]);
  return { ...check, withPower: who === cast.user && !best, telepathy: telepathyOf(cast, who) };
}

function decide(play: Play, values: Roll, cast: Cast): { verdict: Verdict; resisted?: Cast["resisted"] } {
  const who = partyOf(cast, values.by);
  const { user, scope } = cast;
  const rival = values.type === "opposed" ? (who === user ? partyOf(cast, "other") : user) : undefined;
  // An opposed roll has to be met, so the one resisting wins a tie.
  const dc = rival
    ? rollCheck(play, checkBy(play, rival, values.userTrait, values.userBonus, values, cast)).total
    : play.rollAmount(play.unique("dc"), amountOf(values.dc, scope));
  if (rival) cast.wake.found.result = dc;
  if (values.type !== "check" && isBlank(values.trait) && (values.type === "save" || isBlank(values.bonus))) {
    const resisted = resist(
      play,
      { ...cast, target: who },
      { effects: values.failure, save: { save: values.save, dc } },
      valueOf(values.bonus, scope),
    );
    return { verdict: resisted.verdict, resisted };
  }
  const check = checkBy(play, who, values.trait, values.bonus, values, cast);
  // A check against no DC only sets the number that others must beat.
  if (!rival && dc <= 0) return { verdict: { ...rollCheck(play, check), success: true } };
  return { verdict: rollCheck(play, { ...check, dc, dcOf: rival ? undefined : user }) };
}

function rollOnce(play: Play, values: Roll, cast: Cast, index: number): void {
  const { runEffects } = play.stage.rules;
  const { type, failure, success } = values;
  const inner: Cast = { ...cast, resisted: undefined, shared: false };
  if (type === "random") {
    const label = isBlank(values.name) ? "rollType.random" : named(values.name);
    cast.wake.found.result = play.rollAmount(play.unique("random"), amountOf(values.dice, cast.scope), {
      label,
    });
    runEffects(play, success, inner);
  } else if (type === "action") {
    const { raps } = rollAction(play, actionOfEffect(play, values, cast, partyOf(cast, values.by), index));
    cast.wake.found.raps = raps;
    runEffects(play, raps ? success : failure, inner);
  } else if (type === "strike") {
    const action = actionOfEffect(play, values, cast, partyOf(cast, "bearer"), index);
    if (!strikeByTables(play, inner, action, values.melee, success)) runEffects(play, failure, inner);
  } else if (type === "attack") {
    const { bonus, touch, melee, threat } = values;
    const { bonus: situation = 0, cover, concealment } = cast.circumstances ?? {};
    const parts: Part[] = [
      [cast.cause, valueOf(bonus, cast.scope)],
      ["part.situation", situation],
    ];
    const attack = {
      who: partyOf(cast, "bearer"),
      parts,
      touch,
      melee,
      increment: 0,
      concealment,
      threat: valueOf(threat, cast.scope) || 20,
      ignoresArmor: valueOf(values.ignoresArmor, cast.scope),
      withPower: true,
    };
    const shelter = { called: cover, ignored: valueOf(values.ignoresCover, cast.scope) };
    if (!assail(play, inner, { effects: success }, attack, shelter)) runEffects(play, failure, inner);
  } else {
    const { verdict, resisted } = decide(play, values, cast);
    Object.assign(cast.wake.found, {
      margin: Math.abs(verdict.margin),
      natural: verdict.natural ?? 0,
      check: verdict.total,
    });
    // After a made save, damage in the list of failures may still deal its half.
    if (!verdict.success || (resisted && type === "save")) runEffects(play, failure, { ...inner, resisted });
    if (verdict.success) runEffects(play, success, inner);
  }
}

export const roll = effectKind({
  fields: FIELDS,
  run(play, values, cast, index) {
    const times = Math.min(LIMITS.effects, valueOf(values.times, cast.scope));
    for (let nth = 0; nth < times; nth += 1)
      rollOnce(play, values, nth ? { ...cast, shared: false } : cast, index);
  },
});
