import { findId, normalizeTyped } from "../../core/input.ts";
import type { Build } from "../characters/character.ts";
import type { Weapon } from "../gear/weapon.ts";
import { creatureOf } from "./creature.ts";

/** One attack of a full attack that a creature makes in its own way, with what it adds to the weapon's usual numbers. */
export interface RoutineStep {
  readonly weapon: Weapon;
  readonly attack: number;
  readonly damage: number;
}

const STEP = /^(.*?)(?: ([+-]\d{1,3}))?(?: ?\(([+-]\d{1,3})\))?$/;
const MOST_STEPS = 40;

/** Reads `Pipe (-2), Pipe -5 (-2), Gore; Slam, Gore`. A step whose weapon the creature no longer has is left out. */
export const routinesOf = (build: Build): RoutineStep[][] =>
  creatureOf(build)
    .fullAttacks.split(";")
    .map((routine) =>
      routine.split(",", MOST_STEPS).flatMap((step) => {
        const [, name, attack = 0, damage = 0] = STEP.exec(normalizeTyped(step)) ?? [];
        const weapon = build.weapons.find((one) => findId(name, [one.name]));
        return weapon ? { weapon, attack: Number(attack), damage: Number(damage) } : [];
      }),
    );
