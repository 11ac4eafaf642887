import { LIMITS } from "../../core/limits.ts";
import { clamp, total, withoutZeros } from "../../core/parts.ts";
import type { RollLine } from "../../engine/outcome.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { saveParts } from "../../model/characters/stats.ts";
import type { Save } from "../../model/characters/traits.ts";
import { type Check, type D20Roll, type Verdict, verdictOf } from "../../model/checks/check.ts";
import { spendHeroPoint } from "../effort/hero-points.ts";
import { boostsToReroll, rerollParts } from "../effort/rerolls.ts";

export const REROLL = "reroll";

const lifted = (face: number): number => (face <= 10 ? face + 10 : face);

function throwDie(ctx: RowContext, check: Check, die: string): Pick<D20Roll, "face" | "counts" | "dropped"> {
  const { who, fixed, surged = 0, leastFace } = check;
  if (fixed) return { face: fixed };
  const d20 = (name: string): number => ctx.dice({ name, count: 1, faces: 20, roller: who })[0] ?? 1;
  const counting = (face: number, counts: number): Pick<D20Roll, "face" | "counts"> =>
    counts === face ? { face } : { face, counts };
  const atLeast = (least: number): number =>
    least - 1 + (ctx.dice({ name: `${die}-from${least}`, count: 1, faces: 21 - least })[0] ?? 1);
  const face = leastFace ? atLeast(leastFace) : d20(die);
  if (surged) return counting(face, surged > 1 && face <= 10 ? 20 : lifted(face));
  if (ctx.card.choices[die] !== REROLL) return { face };
  spendHeroPoint(ctx, who, REROLL);
  const count = 1 + clamp(total(boostsToReroll(ctx, check, "rerollTries")), 0, LIMITS.dice - 1);
  const faces = ctx.dice({ name: `${die}-again`, count, faces: 20, roller: who });
  const [again = 1] = faces.toSorted((a, b) => lifted(b) - lifted(a) || b - a);
  return lifted(again) > face
    ? { ...counting(again, lifted(again)), dropped: face }
    : { face, dropped: again };
}

/** Every d20 in the game is rolled here, between the rulebook's steps. */
export function rollD20(ctx: RowContext, check: Check): Verdict {
  const { beforeRoll, afterRoll } = ctx.rules;
  for (const step of beforeRoll) step.run(ctx, check);
  const { who, kind, label, parts, dc, dcParts, dcOf, impotent, helpless, fixed, missChance } = check;
  const die = ctx.uniqueName(check.name);
  const { face, counts, dropped } = throwDie(ctx, check, die);
  const made: RollLine = {
    t: "roll",
    kind,
    label,
    parts: withoutZeros(dropped === undefined ? parts : [...parts, ...rerollParts(ctx, check, die)]),
    dc,
    dcParts,
    dcOf,
    impotent,
    helpless,
    fixed,
    missChance,
    opposed: check.opposed,
    die,
    face,
    counts,
    dropped,
    who: who === ctx.row.who ? undefined : who,
  };
  ctx.row.lines.push(made);
  const verdict = verdictOf(made);
  for (const step of afterRoll) step.run(ctx, check, verdict);
  return verdict;
}

export function rollSave(ctx: RowContext, who: string, save: Save, terms: Partial<Check>): Verdict {
  const parts = saveParts(ctx.get(who), save).concat(terms.parts ?? []);
  const check: Check = { who, kind: "save", name: save, label: `save.${save}`, trait: save, parts };
  return rollD20(ctx, Object.assign(check, terms, { who, parts }));
}
