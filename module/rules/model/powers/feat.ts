import { flag, formula, option, text, type Values } from "../../core/fields.ts";
import { DAY, HOUR, MINUTE, ROUND } from "../../core/measures.ts";

export const FEAT_CATEGORIES = ["feat", "talent", "feature", "quality"] as const;

/** The seconds after which a use comes back. A night's rest also ends a day. */
export const USE_PERIODS = { day: DAY, hour: HOUR, encounter: 10 * MINUTE, round: ROUND, ever: Infinity };

/** What a feat, talent, class feature or special quality has that a power does not. */
export const FEAT_FIELDS = {
  category: option("featCategory", FEAT_CATEGORIES),
  /** The talent tree or other family that it belongs to. */
  tree: text(),
  prerequisites: formula(),
  prerequisiteText: text(),
  repeatable: flag(),
  uses: formula(),
  per: option("usePeriod", ["day", "hour", "encounter", "round", "ever"]),
  heroPoints: formula(),
};

export type FeatTerms = Values<typeof FEAT_FIELDS>;
