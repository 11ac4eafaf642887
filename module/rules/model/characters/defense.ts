import { afflictionsOf } from "../conditions/summary.ts";
import { weakened } from "../conditions/weakness.ts";
import { type Part, total } from "../../core/parts.ts";
import type { Sorted } from "../harm/hit.ts";
import { isRunning, type RunningMark } from "../marks/mark.ts";
import { boostsAgainst, isBoosted, runningOf, typedBoosts } from "./boosts.ts";
import type { Figure } from "./character.ts";
import { classDefense } from "./classes.ts";
import { isGranted } from "./grants.ts";
import { abilityPart } from "./stats.ts";
import { SIZES } from "./traits.ts";

const BASE = 10;
const DEFENSELESS_TIER = 2;
const WORN = ["equipment", "natural"];

/** The stat that a hero point spent on dodging sets. */
export const DODGING = "dodging";

export const isDefenseless = (figure: Figure): boolean =>
  afflictionsOf(figure).tier("vulnerability") >= DEFENSELESS_TIER;

function dodgeParts(figure: Figure, dodge: number, caughtOut: boolean): Part[] {
  const concentrating = figure.marks.some((mark) => isRunning(mark) && mark.concentration);
  const flatFooted =
    (caughtOut || concentrating || afflictionsOf(figure).has("flatfooted")) && !isGranted(figure, "alert");
  if (isBoosted(figure, DODGING)) return flatFooted ? [] : [["heroUse.dodge", dodge]];
  return flatFooted ? [["condition.flatfooted", -dodge]] : [];
}

export function defenseParts(
  figure: Figure,
  { touch = false, flatFooted = false, ignoresArmor = 0 } = {},
): Part[] {
  if (isDefenseless(figure)) return [["condition.defenseless", BASE]];
  const { classes, size, bonuses } = figure.build;
  // A hit on a force field never reaches the armor beneath it.
  const bare = touch || figure.marks.some((mark) => isRunning(mark) && mark.pool?.layer === "field");
  const boosts = typedBoosts(figure, "defense", [
    { part: ["part.armor", bonuses.armor], type: "equipment" },
  ]).filter(({ type }) => !(bare && WORN.includes(type)));
  const [label, nimble] = abilityPart(figure, "dex");
  const dex: Part = [label, Math.min(nimble, figure.build.maxDex ?? nimble)];
  const dodge =
    Math.max(0, dex[1]) + total(boosts.filter(({ type }) => type === "dodge").map(({ part }) => part));
  const parts: Part[] = [
    dex,
    ...classDefense(classes),
    ["part.size", SIZES[size].modifier],
    ["part.bonus", bonuses.defense],
    ...boosts.map(({ part }) => part),
    [
      "field.ignoresArmor",
      -Math.min(
        ignoresArmor,
        Math.max(0, total(boosts.filter(({ type }) => WORN.includes(type)).map(({ part }) => part))),
      ),
    ],
    ...dodgeParts(figure, Math.max(0, dodge), flatFooted),
  ];
  return [["part.base", BASE], ...weakened(figure, "defense", parts)];
}

export interface Reduction {
  readonly part: Part;
  /** The armor that wears down by what it stops. */
  readonly armor?: RunningMark;
}

/** Every source of DR, best first. Only one of them applies to a hit. */
export function reductionsOf(figure: Figure, hit?: Sorted): Reduction[] {
  const armors = runningOf(figure).filter(({ pool }) => pool?.layer === "armor");
  const all: Reduction[] = [
    { part: ["part.dr", figure.build.bonuses.dr] },
    ...boostsAgainst(figure, "dr", hit).map((part) => ({ part })),
    ...armors.map((armor): Reduction => ({
      armor,
      part: [armor.cause, Math.min(armor.pool?.perHit ?? 0, armor.points ?? 0)],
    })),
  ];
  return all.filter(({ part }) => part[1] > 0).sort((a, b) => b.part[1] - a.part[1]);
}
