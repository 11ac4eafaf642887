import { checkFormulas, type Effect } from "../../core/fields.ts";
import { type Scope, valueOf } from "../../core/formula.ts";
import { type Label, literalLabel, type Part, total } from "../../core/parts.ts";
import { type Reason, reasonAgainst, refuse } from "../../core/refusal.ts";
import { emptyResults } from "../../engine/effect-context.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Campaign } from "../../engine/snapshot.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { readCircumstances } from "../../mechanics/checks/attack.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import { provokeAttacks } from "../../mechanics/positions/opportunity.ts";
import { provokesUnarmed } from "../../mechanics/positions/threat.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { scoreParts } from "../../model/characters/stats.ts";
import type { AttackProfile } from "../../model/checks/attack-profile.ts";
import type { Circumstances } from "../../model/checks/circumstances.ts";
import {
  FISTS,
  isDropped,
  MOST_INCREMENTS,
  UNARMED,
  type Weapon,
  WEAPON_FIELDS,
} from "../../model/gear/weapon.ts";
import { countScope } from "../../powers/definition/expansion.ts";
import { userScope } from "../../powers/definition/prepared.ts";
import { resolveAgainstTarget } from "../../powers/runtime/against-target.ts";
import { applyDrafts } from "../../powers/runtime/drafts.ts";
import { causeFor } from "../../powers/runtime/effect-kind.ts";
import { checkEffects } from "../../powers/runtime/run-effects.ts";
import { targetVariables } from "../../powers/runtime/variables.ts";

export interface AttackIntent extends ActorIntent, Circumstances {
  readonly type: "attack";
  /** A weapon's id, or `unarmed`. */
  readonly item: string;
  /** The choice that Strike gives an unarmed attacker. */
  readonly lethal?: boolean;
}

const MIGHTY_STRENGTH = 20;
const UNFAMILIAR = -4;

export const weaponLabel = ({ id, name }: Weapon): Label =>
  id === UNARMED ? "part.unarmed" : literalLabel(name);

export function unarmedHarm(stats: StatSource, { lethality }: Campaign): "lethal" | "nonlethal" | "either" {
  const { superStrength, strike } = stats.build.traits;
  if (!lethality) return "nonlethal";
  if (superStrength || total(scoreParts(stats, "str")) > MIGHTY_STRENGTH) return "lethal";
  return strike ? "either" : "nonlethal";
}

export function isLethal(stats: StatSource, weapon: Weapon, campaign: Campaign, chosen = false): boolean {
  if (weapon.id !== UNARMED) return !weapon.stuns;
  const harm = unarmedHarm(stats, campaign);
  return harm === "either" ? chosen : harm === "lethal";
}

export const weaponScope = (user: StatSource | undefined): Scope => ({
  ...userScope(user),
  ranks: 0,
  level: 1,
  dc: 15,
});

export const profileOfWeapon = (
  { handling, unfamiliar, increment, threat }: Weapon,
  scope: Scope,
): AttackProfile => ({
  base: "classes",
  ability: handling === "melee" ? "str" : "dex",
  modifiers: [["field.unfamiliar", unfamiliar ? UNFAMILIAR : 0]],
  melee: handling === "melee",
  increment: valueOf(increment, scope),
  threat: valueOf(threat, scope),
});

/** The weapon's own damage, with Strength unless it is fired, and then its other effects. */
export const effectsOf = ({ handling, damage, effects }: Weapon, lethal: boolean): Effect[] => [
  {
    kind: "damage",
    amount: handling === "fired" ? damage : `(${damage.trim() || "0"}) + str`,
    harm: lethal ? "lethal" : "nonlethal",
    damageType: "physical",
    least: "1",
  },
  ...effects,
];

function checkWeapon(weapon: Weapon, scope: Scope): void {
  checkFormulas(WEAPON_FIELDS, { ...weapon }, scope);
  checkEffects(weapon.effects, { ...scope, ...countScope(weapon.effects) });
}

/** The first thing wrong with a weapon's data. */
export const weaponError = (user: StatSource | undefined, weapon: Weapon): Reason | undefined =>
  reasonAgainst(() => checkWeapon(weapon, weaponScope(user)));

const weaponOf = (ctx: RowContext, { actor, item }: AttackIntent): Weapon =>
  item === UNARMED
    ? FISTS
    : (ctx.get(actor).build.weapons.find(({ id }) => id === item) ?? refuse("itemGone"));

interface StrikeTerms extends Pick<AttackIntent, "lethal">, Circumstances {
  readonly modifiers?: readonly Part[];
}

/** One attack with a weapon, whatever action it is part of. */
export function strikeWith(
  ctx: RowContext,
  who: string,
  weapon: Weapon,
  target: string,
  terms: StrikeTerms = {},
): void {
  const { bonus, style, cover, concealment, lethal, modifiers = [] } = terms;
  const user = ctx.get(who);
  const scope = {
    ...weaponScope(user),
    ...countScope(weapon.effects),
    ...targetVariables(ctx, who, target),
  };
  const cause = causeFor(ctx, who, target, weaponLabel(weapon));
  const cast = {
    user: who,
    target,
    cause,
    scope,
    duration: "1",
    use: { material: weapon.material },
    results: emptyResults(),
  };
  const effects = effectsOf(weapon, isLethal(user, weapon, ctx.campaign, lethal));
  const profile = profileOfWeapon(weapon, scope);
  resolveAgainstTarget(
    ctx,
    cast,
    { effects },
    {
      ...profile,
      modifiers: [...(profile.modifiers ?? []), ...modifiers],
      who,
      circumstances: { bonus, style, cover, concealment },
    },
  );
  applyDrafts(ctx, cast);
}

/** A shot provokes every enemy who threatens the shooter, and a fist the one that it is aimed at. */
function isStoppedByProvoking(
  ctx: RowContext,
  { actor, targets: [target] }: AttackIntent,
  weapon: Weapon,
): boolean {
  if (weapon.handling !== "melee") return provokeAttacks(ctx, actor, { needs: ["hands"] }).stopped;
  return provokesUnarmed(ctx.get(actor), weapon) && provokeAttacks(ctx, actor, { from: target }).stopped;
}

export const attack: Procedure<AttackIntent> = {
  confirmable: true,

  validate(ctx, intent) {
    const { actor, targets } = intent;
    const [user, weapon] = [ctx.get(actor), weaponOf(ctx, intent)];
    const scope = weaponScope(user);
    checkWeapon(weapon, scope);
    if (isDropped(user, weapon.id)) ctx.forbid("dropped", { item: weaponLabel(weapon) });
    if (targets.length > 1)
      refuse("tooManyTargets", { power: weaponLabel(weapon), most: 1, given: targets.length });
    const range = MOST_INCREMENTS[weapon.handling] * valueOf(weapon.increment, scope) || Infinity;
    checkReach(ctx, actor, targets, weapon.handling === "melee" ? "touch" : range);
    return { ...intent, ...readCircumstances(ctx, actor, targets, intent) };
  },

  heading(ctx, intent) {
    const weapon = weaponOf(ctx, intent);
    return { title: weaponLabel(weapon), img: weapon.img || undefined };
  },

  open(ctx, intent) {
    const weapon = weaponOf(ctx, intent);
    takeAction(ctx, intent.actor, {
      takes: "standard",
      needs: [weapon.id === UNARMED ? "body" : "hands", "attention"],
    });
    if (isStoppedByProvoking(ctx, intent, weapon) || ctx.rules.fireEvent(ctx, intent.actor, "attacking"))
      ctx.recordFact("stopped", 1);
  },

  target(ctx, intent, target) {
    const { actor, bonus, style, cover, concealment, lethal } = intent;
    if (!ctx.fact("stopped"))
      strikeWith(ctx, actor, weaponOf(ctx, intent), target, { bonus, style, cover, concealment, lethal });
  },
};
