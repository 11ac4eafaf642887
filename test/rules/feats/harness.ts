import type { Power } from "../../../module/rules/model/powers/power.ts";
import { melee } from "../positions/melee.ts";
import { armed } from "../weapons/arms.ts";
import { type Faces, levels, type Played, type Sketch, World } from "../world.ts";

/** Finds one result, for a character who has these feats. A refusal's result is its key. */
export type Probe = (feats: Power[]) => unknown;

export interface Case {
  /** Other feats that the character has in both runs. */
  readonly with?: readonly Power[];
  /** The answers to the feat's choices. */
  readonly picked?: Record<string, string>;
  /** Results that the feat changes: each without it, and then with it. */
  readonly changes: readonly (readonly [Probe, without: unknown, withIt: unknown])[];
  /** Results that it must leave alone. */
  readonly same: readonly (readonly [Probe, either: unknown])[];
}

/** By the entry's slug. Each file in `cases/` exports one of these as `cases`. */
export type Cases = Record<string, Case>;

/** A base attack bonus. */
export const seasoned = (baseAttack: number): Sketch => ({
  classes: [levels("strong", baseAttack)],
  health: 100,
});

export const ARMS = ["longsword", "knife", "pistol", "assault-rifle"];

/**
 * The second round of a fight, at the turn of `a`, who has the feats and {@link ARMS}. The foe `b` stands next to them
 * with bare hands. Every score is 10, and everyone has 100 Health.
 */
export const stage = (feats: Power[], a: Sketch = {}, b: Sketch = {}, others: Record<string, Sketch> = {}) =>
  melee({
    a: { at: [5, 5], ...armed(ARMS), feats, ...a },
    b: { at: [6, 5], powerLevel: 5, ...b },
    ...others,
  });

/** The whole modifier of a skill check, an ability check or a save. */
export const checkBonus =
  (trait: string, terms: object = {}, a: Sketch = {}): Probe =>
  (feats) =>
    new World({ a: { feats, ...a }, b: {} }).check("a", trait, { overrule: true, ...terms }).rolls[0]
      .modifier;

export const damageOf = ({ lines }: Played) =>
  lines.find((line) => line.t === "dice" && line.label === "part.damage")?.formula;

export const attacksOf = (played: Played) => played.rollsOf("attack").map(({ modifier }) => modifier);

export const strike = (world: World, item: string, terms: object = {}, faces: Faces = {}) =>
  world.attack("a", "b", { item, ...terms }, { attack: 18, confirm: 1, ...faces });

/** The attack bonus and the damage of a hit on `b`, who is some squares away. */
export const blow =
  (item: string, squares = 1, terms: object = {}, a: Sketch = {}, b: Sketch = {}): Probe =>
  (feats) => {
    const played = strike(stage(feats, a, { at: [5 + squares, 5], ...b }), item, terms);
    return [played.roll("attack").modifier, damageOf(played)];
  };

/** An armed foe, whose attacks provoke nothing. */
export const ARMED_FOE: Sketch = { ...armed(ARMS), powerLevel: 5 };

/** The Defense of `a` against a foe's attack. */
export const defenseAgainst = (world: World, who = "b", item = "longsword") =>
  world.rehearse({ type: "attack", actor: who, targets: ["a"], item }, { attack: 2 }).roll("attack").dc;

/** Whom a card is waiting for, and on what. */
export const waitsOn = ({ card }: Played) => {
  const { who, kind } = card.rows.find(({ question }) => question)?.question ?? {};
  return who ? `${who} ${kind}` : "nobody";
};
