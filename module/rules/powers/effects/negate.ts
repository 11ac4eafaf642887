import { diceFormula, formula, option, text, type Values } from "../../core/fields.ts";
import { isBlank, valueOf } from "../../core/formula.ts";
import { findId } from "../../core/input.ts";
import { ROUND } from "../../core/measures.ts";
import { named, ownText } from "../../core/parts.ts";
import type { Cast } from "../../engine/effect-context.ts";
import { remember } from "../../engine/history.ts";
import type { Play } from "../../engine/row-context.ts";
import { roll } from "../../mechanics/checks/roll.ts";
import { conditionsOn } from "../../mechanics/conditions/marks.ts";
import { cooling, end, removeMark, runningOn } from "../../mechanics/marks/ongoing.ts";
import { abilityPart } from "../../model/characters/stats.ts";
import { inRounds } from "../../model/time/moment.ts";
import { rollRounds } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { ownMark } from "./resource.ts";

const FIELDS = {
  what: option("negate", ["attack", "critical", "own", "running", "condition", "power", "damage"]),
  name: text(),
  bonus: formula(),
  most: formula("1"),
  rounds: diceFormula("1"),
};

type Negation = (play: Play, values: Values<typeof FIELDS>, cast: Cast) => void;

/** Contests the target's running powers, newest first, paying again what each one cost. A tie leaves it standing. */
const dispel: Negation = (play, { name, bonus, most }, { user, target, cause, scope, area }) => {
  const kinds = name.split(",").filter((kind) => !isBlank(kind));
  const open = runningOn(play, target).filter(
    ({ power, inside, zone }) =>
      power &&
      (area !== undefined || !(inside ?? zone)) &&
      (!kinds.length || kinds.some((kind) => findId(kind, [power.descriptor ?? ""]))),
  );
  if (!open.length) play.note(target, "nothingToDispel");
  for (const mark of open.toReversed().slice(0, valueOf(most, scope))) {
    const { energy = 0, ranks = 0 } = mark.power ?? {};
    const maker = mark.maker && play.stage.table.character(mark.maker) ? mark.maker : target;
    if (energy > play.get(user).counters.health) {
      play.note(user, "cannotPayFor", { power: mark.cause });
      continue;
    }
    play.count(user, "health", -energy);
    const ours = roll(play, {
      who: user,
      kind: "power",
      name: "dispel",
      label: "roll.power",
      parts: [[cause, valueOf(bonus, scope)]],
      withPower: true,
    });
    const parts = [["part.ranks", ranks] as const, abilityPart(play.get(maker), "wis")];
    if (
      !roll(play, { who: maker, kind: "power", name: "hold", label: mark.cause, parts, dc: ours.total })
        .success
    )
      end(play, target, mark);
  }
};

const NEGATIONS: Readonly<Record<Values<typeof FIELDS>["what"], Negation>> = {
  attack(_play, _values, { wake }) {
    wake.negated = "attack";
  },
  critical(_play, _values, { wake }) {
    wake.negated ??= "critical";
  },
  own(play, _values, cast) {
    const held = ownMark(play, cast);
    // Outside a trigger, only its maker can call a power off.
    if (held && (cast.mark ?? (held[1].maker ?? held[0]) === cast.user)) end(play, ...held);
  },
  damage(_play, { most }, { damage, cause, scope, wake }) {
    wake.found.absorbed = damage?.take(cause, Math.max(0, valueOf(most, scope))) ?? 0;
  },
  running: dispel,
  condition(play, { name }, { target }) {
    for (const mark of conditionsOn(play, target))
      if (!mark.pinned && findId(name, [mark.condition])) removeMark(play, target, mark);
  },
  // Locks a named power or, with no name, the one that has just been used on the bearer, or else this one.
  power(play, { name, rounds }, cast) {
    const { target, incoming, stamp } = cast;
    const wanted =
      name.trim() || (incoming && target === cast.other ? ownText(incoming.cause) : stamp?.power?.id);
    const power = play.get(target).build.powers.find((known) => findId(wanted, [known.id, known.name]));
    if (!power) return;
    const length = rollRounds(play, rounds, cast);
    const ready = inRounds(play.get(target), length);
    remember(play, target, { what: cooling(power.id), ready, until: ready[0] + ROUND });
    play.note(target, "locked", { power: named(power.name), seconds: length * ROUND });
  },
};

export const negate = effectKind({
  fields: FIELDS,
  run: (play, values, cast) => NEGATIONS[values.what](play, values, cast),
});
