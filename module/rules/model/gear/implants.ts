import { total } from "../../core/parts.ts";
import { boostsTo } from "../characters/boosts.ts";
import type { StatSource } from "../characters/character.ts";
import { modifierOf } from "../characters/traits.ts";
import type { OngoingEffect } from "../marks/mark.ts";
import type { Gear } from "./gear.ts";

/** 1 + the Con modifier as written, and at least 1. */
export const implantLimit = (stats: StatSource): number =>
  Math.max(1, 1 + modifierOf(stats.build.abilities.con.score)) + total(boostsTo(stats, "implants"));

/** Each graft past the limit is a negative level: -1 on every check. */
export function implantStrain(stats: StatSource, gear: readonly Gear[]): OngoingEffect[] {
  const grafts = gear.filter(({ grafted, planned }) => grafted && !planned).length;
  const value = grafts && implantLimit(stats) - grafts;
  return value < 0
    ? [{ id: "implants", cause: "part.implants", passive: true, boosts: [{ stat: "checks", value }] }]
    : [];
}
