import { literalLabel } from "../../core/parts.ts";
import type { Reason } from "../../core/refusal.ts";
import type { Need } from "../actions/action.ts";
import type { Gear } from "./gear.ts";

export const SPECIAL_EFFECTS = [
  "psionic",
  "telekinetic",
  "arcane",
  "technomancy",
  "mechanical",
  "alchemical",
] as const;
export type SpecialEffect = (typeof SPECIAL_EFFECTS)[number];

/** Those that a device, an engine or a charge can have. */
export const BUILT = ["arcane", "technomancy", "mechanical"] as const;

interface SpecialEffectRule {
  /** It works only from a device or a fetish. */
  readonly needsItem?: boolean;
  /** What using it takes of the user, without a device. */
  readonly needs?: readonly Need[];
  /** Whether it runs on the user's own energy: `fitted` takes a graft or a converter. */
  readonly innate: boolean | "fitted";
  readonly sorcery?: boolean;
  /** The engines and charges that a device of this kind accepts. */
  readonly engines?: readonly SpecialEffect[];
  readonly charges?: readonly SpecialEffect[];
  /** On Notice checks to find where an effect came from. */
  readonly notice?: number;
  /** Steps by which a device is smaller than its pattern. */
  readonly smaller?: number;
  readonly price?: number;
  readonly breakSave?: number;
  /** `open` grafts can be improved and altered afterwards. */
  readonly graft?: "open" | "fixed";
}

export const SPECIAL_EFFECT_RULES: Readonly<Record<SpecialEffect, SpecialEffectRule>> = {
  psionic: { innate: true },
  telekinetic: { innate: true, needs: ["sight"] },
  arcane: {
    innate: true,
    sorcery: true,
    needs: ["hands", "speech"],
    engines: BUILT,
    charges: BUILT,
    notice: -2,
    smaller: 2,
    graft: "open",
  },
  technomancy: {
    ...{ needsItem: true, innate: "fitted", sorcery: true, smaller: 1, price: 1, graft: "fixed" },
    ...{ engines: BUILT, charges: ["technomancy", "arcane"] },
  },
  mechanical: {
    needsItem: true,
    innate: false,
    engines: ["mechanical", "technomancy"],
    charges: ["mechanical"],
    notice: 2,
  },
  alchemical: { needsItem: true, innate: false, price: 2, breakSave: -4 },
};

/** Why a device takes no energy from an engine or a charge. */
export function mismatch({ name, specialEffect }: Gear, supply: Gear): Reason | undefined {
  const accepted = SPECIAL_EFFECT_RULES[specialEffect][supply.type === "engine" ? "engines" : "charges"];
  const slots = {
    item: literalLabel(name),
    effect: `specialEffect.${specialEffect}`,
    source: literalLabel(supply.name),
    other: `specialEffect.${supply.specialEffect}`,
  };
  return accepted?.includes(supply.specialEffect) ? undefined : { key: "incompatible", slots };
}
