import { type Intent, procedureOf } from "../cards/intents.ts";
import { whyCannotAct } from "../mechanics/actions/can-act.ts";
import { hasActionLeft } from "../mechanics/actions/turn.ts";
import { usualSource, whyCannotPay } from "../mechanics/energy/sources.ts";
import { whyNotLoaded } from "../mechanics/gear/ammunition.ts";
import { provokesUnarmed } from "../mechanics/positions/threat.ts";
import type { Action, Activity } from "../model/actions/action.ts";
import { effectsInForce } from "../model/characters/boosts.ts";
import type { Character } from "../model/characters/character.ts";
import { reachWith } from "../model/characters/reach.ts";
import type { AttackProfile } from "../model/checks/attack-profile.ts";
import { FISTS, isDropped, needsOfWeapon, type Weapon } from "../model/gear/weapon.ts";
import { bearing } from "../model/map/area.ts";
import { centreOf, type MapToken } from "../model/map/map.ts";
import type { OngoingEffect } from "../model/marks/mark.ts";
import type { PowerStrength } from "../model/powers/levels.ts";
import type { Power } from "../model/powers/power.ts";
import { activityOf } from "../powers/definition/needs.ts";
import { type PreparedPower, preparePower } from "../powers/definition/prepared.ts";
import { fullStrength, outlineOf, powerErrorFor, timeOf } from "../powers/definition/stats.ts";
import { optionsFor } from "../powers/feats/options.ts";
import { isPersonal, rangeOf, startsAtUser } from "../powers/use/aim.ts";
import { profileOfPower } from "../powers/use/delivery.ts";
import { cooldownLeft, recoveryLeft } from "../powers/use/recovery.ts";
import type { AttackIntent } from "../procedures/combat/weapon-attack.ts";
import { AUTOFIRE } from "../procedures/combat/weapons/area-aim.ts";
import { fullAttackOf, strikesSingly, whyNotPaired } from "../procedures/combat/weapons/full-attack.ts";
import { profileOfWeapon, weaponError, weaponRange } from "../procedures/combat/weapons/profile.ts";

type Unaimed<I> = I extends Intent ? Omit<I, "actor" | "targets"> : never;

/** One thing that a character's sheet offers, with its dialog filled in but for the target. */
export interface Tactic {
  /** Tells it from the others of one character. */
  readonly key: string;
  /** The weapon or power that it uses. */
  readonly item: string;
  readonly intent: Unaimed<Intent>;
  readonly activity: Activity & { readonly takes: Action };
  /** Feet. */
  readonly range: number;
  readonly melee: boolean;
  readonly provokes: boolean;
  /** It is used on oneself. */
  readonly personal?: boolean;
  readonly isArea?: boolean;
  readonly profile?: AttackProfile;
  readonly weapon?: Weapon;
  readonly prepared?: PreparedPower;
  /** The running power that offers it. */
  readonly mark?: OngoingEffect;
  /** The same without a feat's option. */
  readonly plain?: Tactic;
}

const TOUCH = 5;

/** The same with each option that its dialog would offer, one at a time. A number is tried at its most and at half. */
function withFeatOptions(user: Character, plain: Tactic): Tactic[] {
  const intent: Intent = { ...plain.intent, actor: user.id, targets: [] };
  const doing = procedureOf(intent).doing?.(user, intent);
  return (doing && !plain.personal ? optionsFor(user, doing) : []).flatMap(({ name, most = 1 }) =>
    [...new Set([most, Math.ceil(most / 2)])].map((amount) => ({
      ...{ ...plain, plain, key: `${plain.key} ${name} ${amount}` },
      intent: { ...plain.intent, feats: { [name]: amount } },
    })),
  );
}

function weaponTactics(user: Character, weapon: Weapon): Tactic[] {
  if (weaponError(user, weapon)) return [];
  const tactic = (mode: Partial<AttackIntent>): Tactic => {
    const melee = weapon.handling === "melee";
    return {
      key: [weapon.id, mode.autofire && "autofire", mode.full && "full", mode.offHand].join(" "),
      item: weapon.id,
      intent: { type: "attack", item: weapon.id, ...mode },
      activity: { takes: mode.full ? "full" : "standard", needs: needsOfWeapon(weapon) },
      range: melee ? Math.max(TOUCH, reachWith(user, weapon)) : weaponRange(user, weapon),
      ...{ weapon, melee, provokes: !melee || provokesUnarmed(user, weapon) },
      ...(mode.autofire || !strikesSingly(weapon)
        ? { isArea: true }
        : { profile: profileOfWeapon(user, weapon) }),
    };
  };
  const offHands =
    weapon === FISTS ? [] : user.build.weapons.filter((other) => !whyNotPaired(user, weapon, other));
  const modes = [
    { autofire: weapon.autofire === "only" || undefined },
    ...(weapon.autofire === "optional" ? [{ autofire: true }] : []),
    ...(strikesSingly(weapon)
      ? [{ full: true }, ...offHands.map(({ id }) => ({ full: true, offHand: id }))]
      : []),
  ];
  // A full attack of one blow is worth making only with an option that adds another.
  const isPointless = (mode: Partial<AttackIntent>): boolean =>
    mode.full === true && !mode.offHand && fullAttackOf(user, weapon).length < 2;
  return modes.flatMap((mode) => {
    const plain = tactic(mode);
    return [...(isPointless(mode) ? [] : [plain]), ...withFeatOptions(user, plain)];
  });
}

function powerTactic(user: Character, learned: Power, strength: PowerStrength): Tactic[] {
  const prepared = preparePower(user, learned, strength);
  const { power, scope } = prepared;
  const takes = timeOf(prepared);
  const range = rangeOf(power, scope);
  const outline = outlineOf(power, scope);
  if (typeof takes === "number" || power.reactive || power.shape === "spot") return [];
  const aimed = range === "touch" ? TOUCH : range;
  return [
    {
      key: `${power.id}@${strength.level}`,
      item: power.id,
      intent: { type: "power", item: power.id, level: strength.level },
      activity: { ...activityOf(power, takes), takes },
      range: outline && startsAtUser(power) ? outline.size : aimed,
      melee: range === "touch",
      provokes: power.provokes && takes !== "free",
      personal: isPersonal(power) || (power.friendly && !outline),
      isArea: outline !== undefined,
      profile: profileOfPower(prepared),
      prepared,
    },
  ];
}

function powerTactics(user: Character, power: Power): Tactic[] {
  if (powerErrorFor(user, power)) return [];
  const { ranks, level } = fullStrength(user, power);
  return Array.from({ length: level }, (_, lower) =>
    powerTactic(user, power, { ranks, level: level - lower }),
  ).flat();
}

/** The actions that running powers offer a character. Each one's key holds all that its worth depends on. */
export const offeredTactics = (user: Character): Tactic[] =>
  effectsInForce(user).flatMap((mark) => (mark.triggers ? tacticsOfMark(mark) : []));

const offers = new WeakMap<OngoingEffect, Tactic[]>();

function tacticsOfMark(offering: OngoingEffect): Tactic[] {
  const known = offers.get(offering);
  if (known) return known;
  const { id, cause, power, scope, triggers = [], counts, passive } = offering;
  const mark = { id: passive ? id : "offering", cause, power, scope, triggers, counts, passive };
  const named = [...Object.entries(scope ?? {}), ...(counts ?? []).map(({ name, value }) => [name, value])];
  const figures = named.map((figure) => figure.join("="));
  const source = [cause, power?.id, power?.ranks, power?.level, ...(passive ? [] : figures)].join(" ");
  const tactics = triggers.flatMap(({ on, name, action: takes = "free", range }, index): Tactic[] =>
    on === "action"
      ? [
          {
            key: [source, index, name, takes, range].join(" "),
            item: power?.id ?? "",
            intent: { type: "direct", mark: id, index },
            activity: { takes },
            ...{ range: range ?? 0, melee: (range ?? 0) <= TOUCH, personal: range === undefined },
            ...{ provokes: false, mark },
          },
        ]
      : [],
  );
  offers.set(offering, tactics);
  return tactics;
}

/** Every way of using a character's weapons and powers, at each level. */
export const tacticsOf = (user: Character): Tactic[] => [
  ...[...user.build.weapons, FISTS].flatMap((weapon) => weaponTactics(user, weapon)),
  ...user.build.powers
    .flatMap((power) => powerTactics(user, power))
    .flatMap((plain) => [plain, ...withFeatOptions(user, plain)]),
];

export function intentFor({ intent, isArea, personal }: Tactic, from: MapToken, to: MapToken): Intent {
  const target = centreOf(to);
  if (!isArea) return { ...intent, actor: from.who, targets: personal ? [] : [to.who] };
  const area = {
    x: target.x,
    y: target.y,
    elevation: target.elevation,
    direction: bearing(centreOf(from), target),
  };
  return { ...intent, actor: from.who, targets: [to.who], ...(intent.type === "power" && { area }) };
}

export const isAutofire = (intent: Tactic["intent"]): boolean =>
  intent.type === "attack" && intent.autofire === true;

/** Whether it is loaded, recovered and can be paid for. The rules have the last word when it is played. */
export function isAtHand(user: Character, { activity, weapon, prepared, intent }: Tactic): boolean {
  if (!hasActionLeft(user, activity.takes) || whyCannotAct(user, activity)) return false;
  if (weapon)
    return (
      !isDropped(user, weapon.id) && !whyNotLoaded(user, weapon, isAutofire(intent) ? AUTOFIRE.rounds : 1)
    );
  if (!prepared) return true;
  const { power, scope } = prepared;
  const energy = scope.cost ?? 0;
  return (
    !recoveryLeft(user, power) &&
    !cooldownLeft(user, power) &&
    !whyCannotPay(user, power, usualSource(user, power, energy), energy)
  );
}
