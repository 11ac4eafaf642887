import { total } from "../../core/parts.ts";
import { boostsTo } from "./boosts.ts";
import type { StatSource } from "./character.ts";

/** The stats that are either had or not. */
export const TRAITS = ["surges", "superStrength", "strike", "xenopath", "datamind"] as const;

export const hasTrait = (stats: StatSource, trait: (typeof TRAITS)[number]): boolean =>
  total(boostsTo(stats, trait)) > 0;
