import { saveParts } from "../../model/characters/stats.ts";
import type { Save } from "../../model/characters/traits.ts";
import { withoutZeros } from "../../core/parts.ts";
import { spendHeroPoint } from "../effort/hero-points.ts";
import type { Play } from "../../engine/row-context.ts";
import { verdictOf, type Check, type Roll, type Verdict } from "../../model/checks/check.ts";

export const REROLL = "reroll";

const lifted = (face: number): number => (face <= 10 ? face + 10 : face);

function throwDie(
  play: Play,
  { who, fixed, surged = 0 }: Check,
  die: string,
): Pick<Roll, "face" | "counts" | "dropped"> {
  if (fixed) return { face: fixed };
  const d20 = (name: string): number => play.dice({ name, count: 1, faces: 20, roller: who })[0] ?? 1;
  const counting = (face: number, counts: number): Pick<Roll, "face" | "counts"> =>
    counts === face ? { face } : { face, counts };
  const face = d20(die);
  if (surged) return counting(face, surged > 1 && face <= 10 ? 20 : lifted(face));
  if (play.stage.choices[die] !== REROLL) return { face };
  spendHeroPoint(play, who, REROLL);
  const again = d20(`${die}-again`);
  return lifted(again) > face
    ? { ...counting(again, lifted(again)), dropped: face }
    : { face, dropped: again };
}

/** Every d20 in the game is rolled here, between the rulebook's steps. */
export function roll(play: Play, check: Check): Verdict {
  const { beforeRoll, afterRoll } = play.stage.rules;
  for (const step of beforeRoll) step.run(play, check);
  const { who, kind, label, parts, dc, dcParts, dcOf, impotent, helpless, fixed, missChance } = check;
  const die = play.unique(check.name);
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
  const made: Roll = { ...terms, die, ...throwDie(play, check, die) };
  play.explain(who, { t: "roll", ...made });
  const verdict = verdictOf(made);
  for (const step of afterRoll) step.run(play, check, verdict);
  return verdict;
}

export function rollSave(play: Play, who: string, save: Save, terms: Partial<Check>): Verdict {
  const parts = [...saveParts(play.get(who), save), ...(terms.parts ?? [])];
  return roll(play, { kind: "save", name: save, label: `save.${save}`, trait: save, ...terms, who, parts });
}
