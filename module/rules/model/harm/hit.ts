import type { Label, Part } from "../../core/parts.ts";
import type { Sphere } from "../ap/spheres.ts";

/** Where an effect comes from, and all that it counts as: its types of damage, magic, a weapon's material. */
export interface Origin {
  readonly from?: string;
  readonly sorts: readonly DamageKind[];
}

export interface Hit {
  readonly amount: number;
  readonly lethal: boolean;
  readonly cause?: Label;
  readonly by?: string;
  readonly origin?: Origin;
  /** Such as fire or slashing. Whatever is not physical is energy. */
  readonly type?: string;
  /** Mental and mystical damage passes all that guards the body. */
  readonly sphere?: Sphere;
  readonly melee?: boolean;
  readonly area?: boolean;
  readonly dr?: "applies" | "halved" | "natural" | "ignored";
  /** Points of DR that it gets through. */
  readonly pierce?: number;
  /** It only finds out whether it would get past DR, and does no harm. */
  readonly probing?: boolean;
  /** Skips DR and Health. */
  readonly critical?: boolean;
  /** Hit point damage: skips Health alone. */
  readonly piercing?: boolean;
  readonly halved?: boolean;
  /** A finishing attack raises the Toughness DC; one meant to kill does so on three degrees of failure. */
  readonly finishing?: "finish" | "kill";
}

/** Damage on its way down the harm path. */
export class Damage {
  readonly hit: Hit;
  readonly who: string;
  /** What each step has taken off. */
  readonly steps: Part[] = [];
  lethal: number;
  nonlethal: number;
  /** A force field or barrier took all of it, and with it any secondary effect. */
  blocked = false;
  /** What got past DR. */
  dealt = 0;
  /** What each pool took, by its mark. */
  readonly absorbed = new Map<string, number>();

  constructor(who: string, hit: Hit) {
    this.who = who;
    this.hit = hit;
    [this.lethal, this.nonlethal] = hit.lethal && this.bodily ? [hit.amount, 0] : [0, hit.amount];
  }

  get bodily(): boolean {
    return (this.hit.sphere ?? "physical") === "physical";
  }

  get left(): number {
    return this.lethal + this.nonlethal;
  }

  /** Takes off up to `most`, the lethal part first, and returns how much that was. */
  take(label: Label, most: number): number {
    const taken = Math.min(most, this.left);
    const lethal = Math.min(taken, this.lethal);
    this.lethal -= lethal;
    this.nonlethal -= taken - lethal;
    if (taken) this.steps.push([label, -taken]);
    return taken;
  }
}

const PHYSICAL = ["physical", "bludgeoning", "slashing", "piercing", "ballistic", "falling"];

export type DamageKind = Pick<Hit, "type" | "melee">;

const EXCLUDED = /^not\s+/;

/** Whether a hit is of any of the sorts in a list, such as "fire, melee", and of none such as "not gas". */
export function matchesDamage({ type = "", melee }: DamageKind, sorts: string): boolean {
  const own = type.split(",").map((one) => one.trim());
  const all = [
    ...own,
    own.some((one) => PHYSICAL.includes(one)) ? "physical" : "energy",
    melee ? "melee" : "ranged",
  ];
  const listed = sorts.split(",").map((sort) => sort.trim().toLowerCase());
  const wanted = listed.filter((sort) => !EXCLUDED.test(sort));
  const barred = listed.some((sort) => EXCLUDED.test(sort) && all.includes(sort.replace(EXCLUDED, "")));
  return !barred && (!wanted.length || wanted.some((sort) => all.includes(sort)));
}
