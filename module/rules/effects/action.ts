import { type ApAction, rollAction } from "../ap/action.ts";
import { attributeOf, attributeScope } from "../ap/attributes.ts";
import { ACTION_VALUES } from "../ap/reading.ts";
import { apName, ATTRIBUTES, SPHERE_IDS, SPHERES } from "../ap/spheres.ts";
import { MANOEUVRES, multiAttackShifts } from "../ap/tactics.ts";
import { isImmune } from "../characters/grants.ts";
import { isConcealed, missChance, type Struck } from "../checks/attack.ts";
import { type Effect, formula, option, type Values } from "../core/fields.ts";
import { isBlank, valueOf } from "../core/formula.ts";
import { findId } from "../core/input.ts";
import { named, type Part } from "../core/parts.ts";
import { tableOf } from "../core/tables.ts";
import { coverPart } from "../map/cover.ts";
import { Play } from "../outcome/play.ts";
import { assail } from "./assail.ts";
import type { Cast } from "./effect.ts";

/** What a roll on the Action and Result Tables adds to a roll's fields. An empty value is the sphere's attribute. */
export const ACTION_FIELDS = {
  sphere: option("sphere", SPHERE_IDS),
  av: formula(),
  ov: formula(),
  ev: formula(),
  rv: formula(),
  ovShift: formula(),
  rvShift: formula(),
};

export function actionOfEffect(
  play: Play,
  values: Values<typeof ACTION_FIELDS> & { readonly name: string },
  cast: Cast,
  who: string,
  index: number,
): ApAction {
  const { user, target, cause, wake } = cast;
  const aimed = who !== target;
  const rival = aimed ? target : who === user ? undefined : user;
  const other = rival === undefined ? undefined : play.get(rival);
  Object.assign(wake.found, attributeScope(play.get(who), "roller"), attributeScope(other, "rival"));
  const parts = (given: string): Part[] | undefined => {
    const attribute = ATTRIBUTES.find((id) => findId(given, [apName(id, "roller"), apName(id, "rival")]));
    const value = valueOf(given, { ...cast.scope, ...wake.found });
    return isBlank(given) ? undefined : [[attribute ? `attribute.${attribute}` : cause, value]];
  };
  return {
    ...{ who, rival, aimed, sphere: values.sphere, label: isBlank(values.name) ? cause : named(values.name) },
    ...tableOf(ACTION_VALUES, (value) => parts(values[value])),
    ...{ ovShifts: parts(values.ovShift), rvShifts: parts(values.rvShift) },
    tactics: who === user ? cast.tactics : undefined,
    die: cast.shared && who === user ? `action${index}` : undefined,
  };
}

/** An attack by the tables. It meets the same reactions as any other, and its effects follow if it earns RAPs. */
export function strikeByTables(
  play: Play,
  cast: Cast,
  action: ApAction,
  melee: boolean,
  effects: readonly Effect[],
): boolean {
  const { target, area, scope, wake, circumstances = {} } = cast;
  const { who, sphere, tactics, ovShifts = [], rvShifts = [] } = action;
  wake.found.raps = 0;
  if (sphere === "mental" && isImmune(play.get(target), "telepathy")) {
    play.note(target, "immune", { to: "sphere.mental" });
    return false;
  }
  const sighted = sphere === "physical" && !area;
  const spread: Part = ["part.multiAttack", area ? 0 : multiAttackShifts(scope.targets ?? 1)];
  const [cover, bonus] = coverPart(play, who, target, "defense", { called: circumstances.cover });
  const type = effects.map(({ damageType }) => damageType).find((given) => typeof given === "string");
  const roll = (): Struck | undefined => {
    const {
      success,
      raps,
      total: rolled,
    } = rollAction(play, {
      ...action,
      hit: { type: type?.toLowerCase(), melee },
      ovShifts: [...ovShifts, spread, [cover, Number(sighted && bonus > 0)]],
      rvShifts: [...rvShifts, spread],
    });
    const hit =
      success && !(sighted && isConcealed(play, who, missChance(play, { who, target, ...circumstances })));
    play.row.result = hit ? "hit" : "miss";
    wake.found.raps = hit ? raps : 0;
    // Reactions that must beat an attack roll meet the dice and the acting attribute.
    return hit ? { total: rolled + attributeOf(play.get(who), SPHERES[sphere][0]) } : undefined;
  };
  const { trick } = MANOEUVRES[tactics?.manoeuvre ?? "none"];
  const payload = { effects: [{ kind: "group", when: "raps", effects }] };
  return assail(play, cast, payload, { who, melee, trick, roll }) && wake.found.raps > 0;
}
