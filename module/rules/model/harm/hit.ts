import type { Label, Part } from "../../core/parts.ts";
import type { Sphere } from "../ap/spheres.ts";
import type { CalledShot } from "../checks/called-shots.ts";
import { damageTypesIn, DEPRIVATION_TYPES, PHYSICAL_TYPES } from "./damage-types.ts";

/** Where an effect comes from, and all that it counts as: its types of damage, magic, a weapon's material. */
export interface Origin {
  readonly from?: string;
  readonly sorts: () => readonly DamageKind[];
}

export interface Hit {
  readonly amount: number;
  readonly lethal: boolean;
  readonly cause?: Label;
  readonly by?: string;
  readonly origin?: Origin;
  /** The id of the ongoing effect that deals it. */
  readonly mark?: string;
  /** Such as fire or slashing, or a list of them. */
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
  readonly called?: CalledShot;
  /** A Reflex save halves it, whether or not that was made. */
  readonly evadable?: boolean;
  readonly ignoresImmunity?: boolean;
  /** A finishing attack raises the Toughness DC; one meant to kill does so on three degrees of failure. */
  readonly finishing?: "finish" | "kill";
}

/** Damage on its way down the harm path. */
export class Damage {
  readonly hit: Hit;
  readonly who: string;
  readonly nature: ReturnType<typeof natureOf>;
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
    this.nature = natureOf(hit);
    this.lethal = hit.lethal && this.bodily ? hit.amount : 0;
    this.nonlethal = hit.amount - this.lethal;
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

export type DamageKind = Pick<Hit, "type" | "melee" | "sphere">;

export const isOfType = ({ type = "" }: DamageKind, types: readonly string[]): boolean =>
  damageTypesIn(type).some((one) => types.includes(one));

/** Whatever strikes the body and is not physical is energy. Hunger and a blow to the mind are neither. */
export function natureOf(hit: DamageKind): "physical" | "energy" | undefined {
  if ((hit.sphere ?? "physical") !== "physical" || isOfType(hit, DEPRIVATION_TYPES)) return undefined;
  return isOfType(hit, PHYSICAL_TYPES) ? "physical" : "energy";
}

const EXCLUDED = /^not\s+/;

/** Whether a hit is of any of the sorts in a list, such as "fire, melee", and of none such as "not gas". */
export function matchesDamage(hit: DamageKind, sorts: string): boolean {
  const all = [...damageTypesIn(hit.type ?? ""), natureOf(hit), hit.melee ? "melee" : "ranged"];
  const applies = (sort: string): boolean =>
    damageTypesIn(sort.replace(EXCLUDED, "")).some((one) => all.includes(one));
  const listed = damageTypesIn(sorts);
  const wanted = listed.filter((sort) => !EXCLUDED.test(sort));
  const barred = listed.some((sort) => EXCLUDED.test(sort) && applies(sort));
  return !barred && (!wanted.length || wanted.some(applies));
}
