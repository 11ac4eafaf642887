import { findId } from "../../core/input.ts";
import type { Build, StatSource } from "../characters/character.ts";
import { derivedFromStats } from "../characters/derived.ts";
import { grantsOf } from "../characters/grants.ts";
import { conditionSummary } from "../conditions/summary.ts";
import type { CreatureType } from "../creatures/creature-types.ts";
import { creatureOf } from "../creatures/creature.ts";
import type { OngoingEffect } from "../marks/mark.ts";
import type { Grant } from "../marks/triggers.ts";
import {
  ANY_RANGE,
  pierces,
  SENSE_IDS,
  SENSE_RULES,
  type SenseId,
  SHEET_SENSES,
  type SheetSenses,
} from "./table.ts";

const DARKVISION = { darkvision: 60 };
const LOW_LIGHT = { lowLight: ANY_RANGE };

const BY_TYPE: Readonly<Record<CreatureType, SheetSenses>> = {
  aberration: DARKVISION,
  animal: LOW_LIGHT,
  construct: DARKVISION,
  dragon: DARKVISION,
  elemental: DARKVISION,
  fey: LOW_LIGHT,
  giant: LOW_LIGHT,
  humanoid: {},
  magicalBeast: { ...DARKVISION, ...LOW_LIGHT },
  monstrousHumanoid: DARKVISION,
  ooze: { blindsight: 60 },
  outsider: DARKVISION,
  plant: LOW_LIGHT,
  undead: DARKVISION,
  vermin: DARKVISION,
};

/** The feet of a sense that a character has when its field on the sheet is empty. */
export const usualRange = (build: Pick<Build, "creature">, id: SenseId): number =>
  id === "sight" || id === "hearing" ? ANY_RANGE : (BY_TYPE[creatureOf(build).type || "humanoid"][id] ?? 0);

export interface HeldSense {
  readonly id: SenseId;
  readonly feet: number;
  /** It finds this character alone. */
  readonly versus?: string;
}

function senseIn({ what, name, amount = ANY_RANGE, versus }: Grant): HeldSense[] {
  const id = what === "sense" && findId(name, SENSE_IDS);
  return id ? [{ id, feet: amount, versus }] : [];
}

/** The senses that a character has the use of just now: from the sheet, its type, and whatever grants one. */
export const sensesOf = derivedFromStats((stats): readonly HeldSense[] => {
  const { build } = stats;
  const conditions = conditionSummary(stats);
  const own = SHEET_SENSES.map((id) => ({ id, feet: build.senses?.[id] ?? usualRange(build, id) }));
  return [...own, ...grantsOf(stats).flatMap(senseIn)].filter(
    ({ id, feet }) => feet > 0 && !conditions.has("dead") && !conditions.lacks(SENSE_RULES[id].type),
  );
});

/** The feet to which any of a character's senses that pass a test can reach. */
export const rangeOfSenses = (stats: StatSource, test: (id: SenseId) => boolean): number =>
  Math.max(0, ...sensesOf(stats).map(({ id, feet, versus }) => (!versus && test(id) ? feet : 0)));

/** Whether what a mark does to hide its bearer works on a sense. Visible light is always covered. */
export const foolsSense = (mark: OngoingEffect | undefined, id: SenseId): boolean =>
  !pierces(id, "veils") &&
  (SENSE_RULES[id].visible ??
    mark?.grants?.some(({ what, name }) => what === "veil" && findId(name, [id])) ??
    false);
