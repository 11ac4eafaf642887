import { hasMap, placeArea, type PlacedArea } from "../../canvas/placing.ts";
import { actorOf } from "../../play/identity.ts";
import type { Intent } from "../../rules/cards/intents.ts";
import { keysOf } from "../../rules/core/records.ts";
import { refuse } from "../../rules/core/refusal.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { withOptions } from "../../rules/model/characters/with-options.ts";
import { isAtHand } from "../../rules/model/gear/holdings.ts";
import { FISTS, isExplosive, isSplash, type Weapon } from "../../rules/model/gear/weapon.ts";
import { effectsOfOptions, optionsFor } from "../../rules/powers/feats/options.ts";
import { asCharge } from "../../rules/procedures/combat/actions/charging.ts";
import { type AttackIntent, canBeThrown } from "../../rules/procedures/combat/weapon-attack.ts";
import { AUTOFIRE, blastRadius, strafes } from "../../rules/procedures/combat/weapons/area-aim.ts";
import {
  fullAttackOf,
  type Strike,
  strikesSingly,
  whyNotPaired,
} from "../../rules/procedures/combat/weapons/full-attack.ts";
import { weaponOf } from "../../rules/procedures/combat/weapons/strike.ts";
import { targetsIn } from "./aiming.ts";
import { circumstancesIn } from "./circumstances.ts";
import { type FormValues, textIn } from "./controls.ts";
import { offeredOptions } from "./feat-options.ts";
import { characterAt, targetedCharacters } from "./intent-form.ts";

type Mode = "single" | "full" | "charge" | "autofire" | "thrown";

export const offHandsFor = (user: Character, weapon: Weapon): Weapon[] =>
  [...user.build.weapons, FISTS].filter(
    (other) => isAtHand(user, other.id) && !whyNotPaired(user, weapon, other),
  );

/** The ways of attacking that a weapon allows. The first is the default. */
export function modesOf(user: Character, weapon: Weapon): [Mode, ...Mode[]] {
  if (!strikesSingly(weapon)) return [weapon.autofire === "only" ? "autofire" : "single"];
  const optionCount = (tags: string[]): number => optionsFor(user, { tags, weapon }).length;
  const offered = {
    full:
      fullAttackOf(user, weapon).length > 1 ||
      optionCount(["attack", "fullAttack"]) > optionCount(["attack"]) ||
      offHandsFor(user, weapon).length > 0,
    charge: weapon.handling === "melee",
    autofire: weapon.autofire === "optional",
    thrown: canBeThrown(weapon),
  };
  return ["single", ...keysOf(offered).filter((mode) => offered[mode])];
}

/** One attack as it is being set up: what its form's values make of it, and where its area is. */
export class AttackSetup {
  readonly who: string;
  readonly item: string;
  #placed: PlacedArea | undefined;

  constructor(who: string, item: string) {
    this.who = who;
    this.item = item;
  }

  get user(): Character {
    return characterAt(this.who);
  }

  get weapon(): Weapon {
    return weaponOf(this.user, this.item);
  }

  mode(values: FormValues): Mode {
    const modes = modesOf(this.user, this.weapon);
    return modes.find((mode) => mode === values.mode) ?? modes[0];
  }

  /** The attacker, with the options that the form has ticked. */
  userWith(values: FormValues): Character {
    const { user, weapon } = this;
    const mode = this.mode(values);
    const tags = ["attack", mode === "full" ? "fullAttack" : mode];
    return withOptions(user, effectsOfOptions(user, offeredOptions(user, { tags, weapon }, values).chosen));
  }

  /** A splash weapon goes at the one who is targeted, until a square is picked. */
  isOnArea(values: FormValues): boolean {
    const { weapon } = this;
    const atSquare = isSplash(weapon) && (this.#placed !== undefined || targetedCharacters().length !== 1);
    // A row of squares is laid through those who are targeted.
    const isBlock = this.mode(values) === "autofire" && !strafes(this.userWith(values));
    return isBlock || isExplosive(weapon) || atSquare;
  }

  needsPlacing(values: FormValues): boolean {
    return hasMap() && !this.#placed && this.isOnArea(values);
  }

  /** False when the user cancels. */
  async place(): Promise<boolean> {
    const { weapon } = this;
    const size = weapon.autofire === "no" ? blastRadius(weapon) : AUTOFIRE.side / 2;
    const actor = actorOf(this.who) ?? refuse("gone");
    const placed = await placeArea(actor, { shape: "circle", size, spread: 0 }, false, weapon.name);
    this.#placed = placed ?? this.#placed;
    return placed !== undefined;
  }

  strikes(values: FormValues): Strike[] {
    const [user, { weapon }, { offHand }] = [this.userWith(values), this, values];
    return fullAttackOf(
      user,
      weapon,
      offHandsFor(user, weapon).find(({ id }) => id === offHand),
    );
  }

  intent(values: FormValues): Intent {
    const attack = this.#attack(values);
    return this.mode(values) === "charge" ? asCharge(this.user, attack) : attack;
  }

  #attack(values: FormValues): AttackIntent {
    const mode = this.mode(values);
    const placed = this.isOnArea(values) ? this.#placed : undefined;
    const targeted = targetsIn(values);
    const picked = (): string[] =>
      this.strikes(values).flatMap(
        (_, index) => textIn(values[targetControl(index)]) ?? usualTarget(targeted, index) ?? [],
      );
    return {
      ...{ type: "attack", actor: this.who, item: this.item },
      ...circumstancesIn(values),
      ...placed,
      ...(mode !== "single" && mode !== "charge" && { [mode]: true }),
      targets: placed ? [] : mode === "full" ? picked() : targeted,
      offHand: mode === "full" ? textIn(values.offHand) : undefined,
      lethal: values.lethal === true,
    };
  }
}

export const targetControl = (index: number): string => `target${index}`;

export const usualTarget = (targeted: readonly string[], index: number): string | undefined =>
  targeted[index] ?? targeted.at(-1);
