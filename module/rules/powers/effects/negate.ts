import { diceFormula, formula, option, text, type Values } from "../../core/fields.ts";
import { isBlank, valueOf } from "../../core/formula.ts";
import { findId } from "../../core/input.ts";
import { ROUND } from "../../core/measures.ts";
import { literalLabel, literalText } from "../../core/parts.ts";
import type { EffectContext } from "../../engine/effect-context.ts";
import { addHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { rollD20 } from "../../mechanics/checks/roll.ts";
import { conditionMarksOn } from "../../mechanics/conditions/marks.ts";
import { undoDeath } from "../../mechanics/harm/treatment.ts";
import { cooldownKey, endEffect, ongoingOn, removeMark } from "../../mechanics/marks/ongoing.ts";
import { abilityPart } from "../../model/characters/stats.ts";
import { inRounds } from "../../model/time/moment.ts";
import { rollRounds } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { ownMark } from "./resource.ts";

export const NEGATE_FIELDS = {
  what: option("negate", ["attack", "critical", "own", "running", "condition", "power", "damage", "death"]),
  name: text(),
  bonus: formula(),
  most: formula("1"),
  rounds: diceFormula("1"),
};

type Negation = (ctx: RowContext, values: Values<typeof NEGATE_FIELDS>, effectCtx: EffectContext) => void;

/** Contests the target's running powers, newest first, paying again what each one cost. A tie leaves it standing. */
const dispel: Negation = (ctx, { name, bonus, most }, { user, target, cause, scope, area }) => {
  const kinds = name.split(",").filter((kind) => !isBlank(kind));
  const open = ongoingOn(ctx, target).filter(
    ({ power, inside, zone }) =>
      power &&
      !power.feat &&
      (area !== undefined || !(inside ?? zone)) &&
      (!kinds.length || kinds.some((kind) => findId(kind, [power.descriptor ?? ""]))),
  );
  if (!open.length) ctx.note(target, "nothingToDispel");
  for (const mark of open.toReversed().slice(0, valueOf(most, scope))) {
    const { energy = 0 } = mark.power ?? {};
    const maker = mark.maker && ctx.state.character(mark.maker) ? mark.maker : target;
    if (energy > ctx.get(user).counters.health) {
      ctx.note(user, "cannotPayFor", { power: mark.cause });
      continue;
    }
    ctx.changeCounter(user, "health", -energy);
    const ours = rollD20(ctx, {
      who: user,
      kind: "power",
      name: "dispel",
      label: "roll.power",
      parts: [[cause, valueOf(bonus, scope)]],
      withPower: true,
    });
    const { ranks } = ctx.rules.strengthOfMark(ctx.get(maker), mark);
    const parts = [["part.ranks", ranks] as const, abilityPart(ctx.get(maker), "wis")];
    if (
      !rollD20(ctx, { who: maker, kind: "power", name: "hold", label: mark.cause, parts, dc: ours.total })
        .success
    )
      endEffect(ctx, target, mark);
  }
};

const NEGATIONS: Readonly<Record<Values<typeof NEGATE_FIELDS>["what"], Negation>> = {
  attack(_ctx, _values, { results }) {
    results.negated = "attack";
  },
  critical(_ctx, _values, { results }) {
    results.negated ??= "critical";
  },
  own(ctx, _values, effectCtx) {
    const held = ownMark(ctx, effectCtx);
    // Outside a trigger, only its maker can call a power off.
    if (held && (effectCtx.firing ?? (held[1].maker ?? held[0]) === effectCtx.user)) endEffect(ctx, ...held);
  },
  damage(_ctx, { most }, { firing, cause, scope, results }) {
    results.variables.absorbed = firing?.damage?.take(cause, Math.max(0, valueOf(most, scope))) ?? 0;
  },
  death: (ctx, _values, { target }) => undoDeath(ctx, target),
  running: dispel,
  condition(ctx, { name }, { target }) {
    for (const mark of conditionMarksOn(ctx, target))
      if (!mark.pinned && findId(name, [mark.condition])) removeMark(ctx, target, mark);
  },
  // Locks a named power or, with no name, the one that has just been used on the bearer, or else this one.
  power(ctx, { name, rounds }, effectCtx) {
    const { target, markFields } = effectCtx;
    const incoming = effectCtx.firing?.incoming;
    const wanted =
      name.trim() ||
      (incoming && target === effectCtx.other ? literalText(incoming.cause) : markFields?.power?.id);
    const { powers, feats = [] } = ctx.get(target).build;
    const power = [...powers, ...feats].find((known) => findId(wanted, [known.id, known.name]));
    if (!power) return;
    const length = rollRounds(ctx, rounds, effectCtx);
    const ready = inRounds(ctx.get(target), length);
    addHistory(ctx, target, { what: cooldownKey(power.id), ready, until: ready[0] + ROUND });
    ctx.note(target, "locked", { power: literalLabel(power.name), seconds: length * ROUND });
  },
};

export const negateEffect = effectKind({
  fields: NEGATE_FIELDS,
  run: (ctx, values, effectCtx) => NEGATIONS[values.what](ctx, values, effectCtx),
});
