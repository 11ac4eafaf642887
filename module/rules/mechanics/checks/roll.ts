import { withoutZeros } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { saveParts } from "../../model/characters/stats.ts";
import type { Save } from "../../model/characters/traits.ts";
import { type Check, type D20Roll, type Verdict, verdictOf } from "../../model/checks/check.ts";
import { spendHeroPoint } from "../effort/hero-points.ts";

export const REROLL = "reroll";

const lifted = (face: number): number => (face <= 10 ? face + 10 : face);

function throwDie(
  ctx: RowContext,
  { who, fixed, surged = 0, leastFace }: Check,
  die: string,
): Pick<D20Roll, "face" | "counts" | "dropped"> {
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
  const again = d20(`${die}-again`);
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
  const terms = {
    kind,
    label,
    parts: withoutZeros(parts),
    dc,
    dcParts,
    dcOf,
    impotent,
    helpless,
    fixed,
    missChance,
    opposed: check.opposed,
  };
  const made: D20Roll = { ...terms, die, ...throwDie(ctx, check, die) };
  ctx.explain(who, { t: "roll", ...made });
  const verdict = verdictOf(made);
  for (const step of afterRoll) step.run(ctx, check, verdict);
  return verdict;
}

export function rollSave(ctx: RowContext, who: string, save: Save, terms: Partial<Check>): Verdict {
  const parts = [...saveParts(ctx.get(who), save), ...(terms.parts ?? [])];
  return rollD20(ctx, { kind: "save", name: save, label: `save.${save}`, trait: save, ...terms, who, parts });
}
