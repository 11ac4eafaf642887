import { type Label, literalLabel } from "../../core/parts.ts";
import type { OngoingEffect } from "../marks/mark.ts";

/** A standing bonus or penalty that is typed on the sheet. One with no stat has been removed. */
export interface NamedModifier {
  readonly name: string;
  /** One of `STATS`, a skill of the character's own, or `armor` for an equipment bonus to Defense. */
  readonly stat: string;
  readonly value: number;
}

/** They are kept by key, so that an unlinked token can change one and still follow its actor in the rest. */
export type NamedModifiers = Readonly<Record<string, NamedModifier>>;

const UNNAMED: Readonly<Record<string, Label>> = { armor: "part.armor", dr: "part.dr" };

export const modifierLabel = ({ name, stat }: NamedModifier): Label =>
  name.trim() ? literalLabel(name.trim()) : (UNNAMED[stat] ?? "part.bonus");

/** Modifiers with no names, by their stats. */
export const unnamedModifiers = (values: Readonly<Record<string, number>>): NamedModifiers =>
  Object.fromEntries(
    Object.entries(values).flatMap(([stat, value]) => (value ? [[stat, { name: "", stat, value }]] : [])),
  );

/** Each one, as a power that is always on. */
export const effectsOfModifiers = (modifiers: NamedModifiers = {}): OngoingEffect[] =>
  Object.entries(modifiers).flatMap(([key, modifier]) => {
    const { stat, value } = modifier;
    const boost =
      stat === "armor" ? { stat: "defense", value, type: "equipment" } : { stat, value, type: "stacking" };
    return stat && value
      ? { id: `modifier:${key}`, cause: modifierLabel(modifier), passive: true, boosts: [boost] }
      : [];
  });
