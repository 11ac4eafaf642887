import { checkFormulas, type Effect, readFields } from "../../core/fields.ts";
import { type Scope, valueOf } from "../../core/formula.ts";
import { type Label, named, type Part, total } from "../../core/parts.ts";
import { type Reason, reasonAgainst, refuse } from "../../core/refusal.ts";
import { freshWake } from "../../engine/effect-context.ts";
import type { Acting, Procedure } from "../../engine/procedure.ts";
import type { Play } from "../../engine/row-context.ts";
import type { Campaign } from "../../engine/snapshot.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { readCircumstances } from "../../mechanics/checks/attack.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import { checkNotConcentrating } from "../../mechanics/marks/ongoing.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import type { Figure } from "../../model/characters/character.ts";
import { scoreParts, weaponAttackParts } from "../../model/characters/stats.ts";
import type { Circumstances } from "../../model/checks/circumstances.ts";
import { isDropped, MOST_INCREMENTS, UNARMED, type Weapon, WEAPON_FIELDS } from "../../model/gear/weapon.ts";
import { userScope } from "../../powers/definition/prepared.ts";
import { assail } from "../../powers/runtime/against-target.ts";
import { leaveMarks } from "../../powers/runtime/drafts.ts";
import { causeFor } from "../../powers/runtime/effect-kind.ts";
import { checkEffects } from "../../powers/runtime/run-effects.ts";
import { aboutTarget } from "../../powers/runtime/variables.ts";

export interface AttackIntent extends Acting, Circumstances {
  readonly type: "attack";
  /** A weapon's id, or `unarmed`. */
  readonly item: string;
  /** The choice that Strike gives an unarmed attacker. */
  readonly lethal?: boolean;
}

const MIGHTY_STRENGTH = 20;
const UNFAMILIAR = -4;

export const FISTS: Weapon = {
  ...readFields(WEAPON_FIELDS, { damage: "1d3" }),
  id: UNARMED,
  name: "",
  img: "",
};

export const weaponLabel = ({ id, name }: Weapon): Label => (id === UNARMED ? "part.unarmed" : named(name));

export function unarmedHarm(figure: Figure, { lethality }: Campaign): "lethal" | "nonlethal" | "either" {
  const { superStrength, strike } = figure.build.traits;
  if (!lethality) return "nonlethal";
  if (superStrength || total(scoreParts(figure, "str")) > MIGHTY_STRENGTH) return "lethal";
  return strike ? "either" : "nonlethal";
}

export function isLethal(figure: Figure, weapon: Weapon, campaign: Campaign, chosen = false): boolean {
  if (weapon.id !== UNARMED) return !weapon.stuns;
  const harm = unarmedHarm(figure, campaign);
  return harm === "either" ? chosen : harm === "lethal";
}

export const weaponScope = (user: Figure | undefined): Scope => ({
  ...userScope(user),
  ranks: 0,
  level: 1,
  dc: 15,
});

export const attackPartsOf = (figure: Figure, { handling, unfamiliar }: Weapon): Part[] => [
  ...weaponAttackParts(figure, handling === "melee" ? "str" : "dex"),
  ["field.unfamiliar", unfamiliar ? UNFAMILIAR : 0],
];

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
  checkEffects(weapon.effects, scope);
}

/** The first thing wrong with a weapon's data. */
export const faultOfWeapon = (user: Figure | undefined, weapon: Weapon): Reason | undefined =>
  reasonAgainst(() => checkWeapon(weapon, weaponScope(user)));

const weaponOf = (play: Play, { actor, item }: AttackIntent): Weapon =>
  item === UNARMED
    ? FISTS
    : (play.get(actor).build.weapons.find(({ id }) => id === item) ?? refuse("itemGone"));

export const attack: Procedure<AttackIntent> = {
  confirmable: true,

  settle(play, intent) {
    const { actor, targets } = intent;
    const [user, weapon] = [play.get(actor), weaponOf(play, intent)];
    const scope = weaponScope(user);
    checkWeapon(weapon, scope);
    if (isDropped(user, weapon.id)) play.forbid("dropped", { item: weaponLabel(weapon) });
    if (targets.length > 1)
      refuse("tooManyTargets", { power: weaponLabel(weapon), most: 1, given: targets.length });
    const range = MOST_INCREMENTS[weapon.handling] * valueOf(weapon.increment, scope) || Infinity;
    checkReach(play, actor, targets, weapon.handling === "melee" ? "touch" : range);
    return { ...intent, ...readCircumstances(play, actor, targets, intent) };
  },

  heading(play, intent) {
    const weapon = weaponOf(play, intent);
    return { title: weaponLabel(weapon), img: weapon.img || undefined };
  },

  open(play, intent) {
    const { handling, id } = weaponOf(play, intent);
    takeAction(play, intent.actor, { takes: "standard", needs: [id === UNARMED ? "body" : "hands"] });
    checkNotConcentrating(play, intent.actor);
    if (play.stage.rules.fire(play, intent.actor, "attacking")) play.record("stopped", 1);
    if (handling !== "melee" && play.get(intent.actor).fight) play.note(intent.actor, "provokes");
  },

  target(play, intent, target) {
    const { actor: who, bonus = 0, style, cover, concealment } = intent;
    const [user, weapon] = [play.get(who), weaponOf(play, intent)];
    const scope = { ...weaponScope(user), ...aboutTarget(play, who, target) };
    const melee = weapon.handling === "melee";
    const parts: Part[] = [...attackPartsOf(user, weapon), ["part.situation", bonus]];
    const increment = melee ? 0 : valueOf(weapon.increment, scope) + total(boostsTo(user, "increment"));
    const cause = causeFor(play, who, target, weaponLabel(weapon));
    const cast = { user: who, target, cause, scope, duration: "1", wake: freshWake() };
    const effects = effectsOf(weapon, isLethal(user, weapon, play.campaign, intent.lethal));
    const threat = valueOf(weapon.threat, scope) || 20;
    if (!play.fact("stopped"))
      assail(
        play,
        cast,
        { effects },
        { who, parts, melee, increment, style, concealment, threat },
        { called: cover },
      );
    leaveMarks(play, cast);
  },
};
