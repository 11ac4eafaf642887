import { diceFormula, flag, option, text, type Values } from "../../core/fields.ts";
import { diceOf, isBlank } from "../../core/formula.ts";
import { findId } from "../../core/input.ts";
import { literalText, unveiled } from "../../core/parts.ts";
import type { EffectContext } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { whyCannotAct } from "../../mechanics/actions/can-act.ts";
import { rollD20 } from "../../mechanics/checks/roll.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { endEffect, ongoingOn, removeMark, startEffect } from "../../mechanics/marks/ongoing.ts";
import { noteOrder, recordHold } from "../../mechanics/minds/holds.ts";
import { march } from "../../mechanics/minds/march.ts";
import { areAllies } from "../../mechanics/minds/sides.ts";
import { abilityPart } from "../../model/characters/stats.ts";
import { type Check, GM_ONLY } from "../../model/checks/check.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { takeoverOf } from "../../model/minds/hold.ts";
import { COURSES, orderFor } from "../../model/minds/order.ts";
import type { PowerStrength } from "../../model/powers/levels.ts";
import { inRounds } from "../../model/time/moment.ts";
import { powerBehind } from "../runtime/affecting.ts";
import { creaturesAround } from "../runtime/bystanders.ts";
import { draftFor, rollRounds } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";

export const CONTROL_FIELDS = {
  control: option("control", ["order", "wild", "tame", "recall", "seize", "hijack"]),
  course: option("course", COURSES),
  about: option("about", ["user", "anyone", "ally", "enemy"]),
  moves: flag(),
  constructs: flag(),
  name: text(),
  rounds: diceFormula(),
};

type Control = (ctx: RowContext, values: Values<typeof CONTROL_FIELDS>, effectCtx: EffectContext) => void;

/** The target, if it is a construct. Otherwise those that it keeps by this power, or in a trigger by this use of it. */
function constructsOf(ctx: RowContext, { target, firing, markFields, results }: EffectContext): string[] {
  if (ctx.get(target).build.construct) return [target];
  const drafts = [...results.drafts.values()].flatMap(({ bearer, mark }) => (bearer === target ? mark : []));
  const marks = firing?.mark.summons ? [firing.mark] : [...ongoingOn(ctx, target), ...drafts];
  return marks
    .flatMap(({ power, bearers = [] }) => (power?.id === markFields?.power?.id ? bearers : []))
    .filter((who) => ctx.state.character(who)?.build.construct);
}

function pickSubject(ctx: RowContext, who: string, about: "anyone" | "ally" | "enemy"): string | undefined {
  const others = creaturesAround(ctx, who).filter(
    (other) => about === "anyone" || areAllies(ctx, who, other) === (about === "ally"),
  );
  return others[
    others.length > 1 ? ctx.rollAmount(ctx.uniqueName("subject"), diceOf(1, others.length)) - 1 : 0
  ];
}

/** Replaces the order that this power last gave. With nobody to be about, an order is to hold back. */
const order: Control = (ctx, { course, about, moves, constructs, rounds }, effectCtx) => {
  const { user, target, cause } = effectCtx;
  for (const who of constructs ? constructsOf(ctx, effectCtx) : [target]) {
    for (const mark of ongoingOn(ctx, who))
      if (mark.order && unveiled(mark.cause) === unveiled(cause) && !mark.controller)
        removeMark(ctx, who, mark);
    if (course === "any") continue;
    const subject = about === "user" ? user : pickSubject(ctx, who, about);
    const given = subject ? orderFor(course, subject) : orderFor("defend");
    // It hangs on the mark that these effects leave. A construct that was made earlier has none, and keeps its own time.
    const ends =
      constructs && !isBlank(rounds) ? inRounds(ctx.get(who), rollRounds(ctx, rounds, effectCtx)) : undefined;
    const anchor = constructs ? undefined : draftFor(ctx, effectCtx, rounds).id;
    startEffect(ctx, who, { cause, order: given, ends, anchor });
    noteOrder(ctx, who, given);
    if (moves && subject && !whyCannotAct(ctx.get(who), { needs: ["body", "movement"] }))
      march(ctx, who, subject, course === "flee");
  }
};

function endTakeover(ctx: RowContext, who: string): void {
  const mark = takeoverOf(ctx.get(who));
  if (mark) endEffect(ctx, who, mark);
}

const wild: Control = (ctx, _values, effectCtx) => {
  for (const who of constructsOf(ctx, effectCtx)) {
    endTakeover(ctx, who);
    startEffect(ctx, who, { cause: "hold.wild", controller: GM_ONLY });
    ctx.note(who, "runsWild");
  }
};

/** Taming ends a wild spell, and recalling ends another's hold. Neither does the other's work. */
const regain: Control = (ctx, { control }, effectCtx) => {
  for (const who of constructsOf(ctx, effectCtx)) {
    const mark = takeoverOf(ctx.get(who));
    if (!mark || (mark.controller === GM_ONLY) !== (control === "tame")) continue;
    endEffect(ctx, who, mark);
    ctx.note(who, "obeysMaker");
  }
};

/** Level, ranks and Charisma on each side. Whoever has the construct keeps it on a tie. */
function winsControl(ctx: RowContext, { user, markFields }: EffectContext, held: OngoingEffect): boolean {
  const checkBy = (who: string, power: PowerStrength | undefined): Check => ({
    ...{ who, kind: "power", name: who === user ? "seize" : "hold", label: "roll.seize" },
    parts: [
      ["field.level", power?.level ?? 0],
      ["part.ranks", power?.ranks ?? 0],
      abilityPart(ctx.get(who), "cha"),
    ],
  });
  const rival = ctx.state.character(held.maker ?? "");
  if (!rival || isDead(rival)) return true;
  const { total: dc } = rollD20(ctx, { ...checkBy(user, markFields?.power), withPower: true });
  return !rollD20(ctx, { ...checkBy(rival.id, ctx.rules.strengthOfMark(rival, held)), dc, opposed: true })
    .success;
}

/** Takes over what the power in `name` has made: with no lower a level, or to hijack it, with the same special effect. */
const seize: Control = (ctx, { control, name, rounds }, effectCtx) => {
  const { user, target, scope, markFields = {}, results } = effectCtx;
  const made = ongoingOn(ctx, target).find(({ holder }) => holder);
  const taken = takeoverOf(ctx.get(target));
  const ours = powerBehind(ctx, user, markFields);
  const theirs = made && powerBehind(ctx, made.maker ?? "", made);
  const isMatch =
    control === "hijack"
      ? ours?.specialEffect === theirs?.specialEffect
      : (scope.level ?? 0) >= (made?.power?.level ?? 0);
  const isKind = findId(name.trim() || ours?.name, [theirs?.name ?? literalText(made?.cause ?? "") ?? ""]);
  const held = taken?.maker ? taken : made;
  // A maker who has lost a construct to nobody has to master it instead.
  const wins = made && held && isKind && isMatch && held.maker !== user && winsControl(ctx, effectCtx, held);
  results.variables.result = Number(Boolean(wins));
  if (!wins) {
    ctx.note(target, "notSeized");
    return;
  }
  endTakeover(ctx, target);
  ctx.note(target, made.maker === user ? "obeysMaker" : "seized");
  if (made.maker === user) return;
  Object.assign(draftFor(ctx, effectCtx, rounds), { controller: user, willed: true });
  recordHold(ctx, user, target);
};

const CONTROLS = { order, wild, tame: regain, recall: regain, seize, hijack: seize };

/** Holds a creature to a course with no condition, or changes who commands a construct. */
export const controlEffect = effectKind({
  fields: CONTROL_FIELDS,
  run: (ctx, values, effectCtx) => CONTROLS[values.control](ctx, values, effectCtx),
});
