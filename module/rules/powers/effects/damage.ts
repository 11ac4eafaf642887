import { diceFormula, formula, option, text, type Values } from "../../core/fields.ts";
import { type Amount, amountOf, valueOf } from "../../core/formula.ts";
import { total } from "../../core/parts.ts";
import type { Cast } from "../../engine/effect-context.ts";
import type { Play } from "../../engine/row-context.ts";
import { harm } from "../../mechanics/harm/harm.ts";
import { SPHERE_IDS } from "../../model/ap/spheres.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import { effectKind } from "../runtime/effect-kind.ts";

export const DAMAGE_FIELDS = {
  amount: diceFormula("1d6"),
  harm: option("harm", ["lethal", "nonlethal", "piercing", "probing"]),
  damageType: text(),
  onSave: option("onSave", ["half", "negates", "full"]),
  dr: option("dr", ["applies", "halved", "natural", "ignored"]),
  pierce: formula(),
  least: formula(),
  sphere: option("sphere", SPHERE_IDS),
};

const LARGEST_DIE = 12;

/** What the user's running powers add to an attack's own damage. */
function enhanced(play: Play, amount: Amount, { user, target, mark, hit, area, shared }: Cast): Amount {
  const source = play.stage.table.character(user);
  if (!source || (mark && !hit) || (user === target && !area && !shared)) return amount;
  const boost = (stat: string): number => total(boostsTo(source, stat));
  const dice = amount.dice.map((term, index) =>
    index
      ? term
      : {
          ...term,
          count: term.count + boost("damageDice"),
          faces: Math.max(term.faces, Math.min(LARGEST_DIE, term.faces + 2 * boost("dieSteps"))),
        },
  );
  return { dice, flat: amount.flat + boost("damage") };
}

function rollDamage(
  play: Play,
  values: Values<typeof DAMAGE_FIELDS>,
  cast: Cast,
  index: number,
  shown: boolean,
): number {
  const name = cast.shared ? `damage${index}` : play.unique("damage");
  const label = shown ? "part.damage" : undefined;
  const roller = play.stage.table.character(cast.user) ? cast.user : undefined;
  const rolled = play.rollAmount(name, enhanced(play, amountOf(values.amount, cast.scope), cast), {
    roller,
    label,
  });
  const backlash = cast.target === cast.user && !cast.shared && !cast.area;
  return Math.max(0, valueOf(values.least, cast.scope), rolled) * (backlash ? 1 : 1 + (cast.charged ?? 0));
}

export const damage = effectKind({
  fields: DAMAGE_FIELDS,
  outlastsSave: true,
  open(play, values, cast, index) {
    if (cast.shared) rollDamage(play, values, cast, index, true);
  },
  run(play, values, cast, index) {
    const saved = cast.resisted?.verdict.success ?? false;
    if (saved && values.onSave === "negates") return;
    const { blocked, dealt } = harm(play, cast.target, {
      ...cast.hit,
      amount: rollDamage(play, values, cast, index, !cast.shared),
      by: cast.user,
      cause: cast.cause,
      type: values.damageType.trim().toLowerCase(),
      sphere: values.sphere,
      area: cast.area !== undefined,
      lethal: values.harm !== "nonlethal",
      piercing: values.harm === "piercing",
      probing: values.harm === "probing",
      halved: saved && values.onSave === "half",
      dr: values.dr,
      pierce: valueOf(values.pierce, cast.scope),
    });
    cast.wake.blocked = blocked;
    Object.assign(cast.wake.found, { dealt, breached: Number(dealt > 0) });
  },
});
