import type { Background } from "../advancement/background.ts";
import type { LevelRecord } from "../advancement/level-record.ts";
import type { Attribute } from "../ap/spheres.ts";
import type { Creature } from "../creatures/creature.ts";
import type { Burden } from "../gear/burden.ts";
import type { Gear, Loot } from "../gear/gear.ts";
import type { Weapon } from "../gear/weapon.ts";
import type { Mark, OngoingEffect } from "../marks/mark.ts";
import type { Attitude } from "../minds/attitude.ts";
import type { Makeup } from "../objects/materials.ts";
import type { Power } from "../powers/power.ts";
import { RATING_COUNTERS, type RatingProfile } from "../ratings/ratings.ts";
import type { SheetSenses } from "../senses/table.ts";
import type { Mind } from "../telepathy/minds.ts";
import type { CharacterTime, Moment } from "../time/moment.ts";
import type { ClassLevels } from "./classes.ts";
import type { Construct } from "./construct.ts";
import type { NamedModifiers } from "./named-modifiers.ts";
import type { OwnSkill, SkillId, Training } from "./skills.ts";
import type { Ability, Size } from "./traits.ts";

/** What a character does when offered an attack of opportunity. */
export const OPPORTUNITY_HABITS = ["ask", "always", "never"] as const;

/** What is written on the sheet, which play reads and never changes. */
export interface Build {
  readonly abilities: Readonly<Record<Ability, { readonly score: number }>>;
  readonly classes: readonly ClassLevels[];
  readonly levelRecords?: readonly LevelRecord[];
  /** The key of the slot that each feat was picked for, by the feat's id. */
  readonly featSlots?: Readonly<Record<string, unknown>>;
  readonly background?: Background;
  readonly skills: Readonly<Record<SkillId, Training>>;
  readonly ownSkills: readonly OwnSkill[];
  readonly modifiers?: NamedModifiers;
  readonly size: Size;
  /** The size on its sheet, once a power has changed `size`. */
  readonly ownSize?: Size;
  /** Feet in one move action. */
  readonly speed: number;
  /** Pounds. */
  readonly weight: number;
  readonly healthOverride: number | null;
  readonly hitPointsOverride: number | null;
  /** An NPC's own; null for a hero, who uses the campaign's. */
  readonly powerLevel: number | null;

  /** The AP attributes that are not left to follow an ability. */
  readonly attributes?: Readonly<Partial<Record<Attribute, number | null>>>;
  /** Whether its player is asked about Last Ditch Defense. */
  readonly lastDitch?: boolean;
  readonly opportunities?: (typeof OPPORTUNITY_HABITS)[number];
  readonly wielder?: RatingProfile;
  readonly powers: readonly Power[];
  /** With its talents, class features and special qualities. */
  readonly feats?: readonly Power[];
  readonly weapons: readonly Weapon[];

  /** What its powers give just by being known. */
  readonly passives?: readonly OngoingEffect[];
  /** The highest level that a power can reach in this campaign. */
  readonly topLevel?: number;
  readonly mind?: Mind;
  readonly senses?: SheetSenses;
  /** An NPC's attitude to the party, where the GM has set one. */
  readonly attitude?: Attitude;
  readonly creature?: Creature;
  /** The most Dexterity that its armor lets it add to Defense. */
  readonly maxDex?: number;
  /** From 0 with no armor to 3 in heavy armor. */
  readonly armorWeight?: number;
  /** The pounds of gear that count toward its load. */
  readonly carried?: number;
  readonly burden?: Burden;
  readonly loot?: Loot;
  /** Neither its load nor its armor slows it. */
  readonly ignoresLoad?: boolean;
  /** A scene's own darkness does not hinder this NPC. A power's still does. */
  readonly ignoresDarkness?: boolean;
  /** The campaign penalises a skill that is used without its kit. */
  readonly needsKits?: boolean;
  /** A summoned creature or a breakable object, and how to put it back if it is a summoned one. */
  readonly construct?: boolean;
  readonly summoned?: Construct;
  /** Set for an inanimate object. */
  readonly object?: Makeup;
}

/** All that a character's numbers are derived from. */
export interface StatSource {
  readonly build: Build;
  readonly marks: readonly Mark[];
}

export const COUNTERS = [
  "health",
  "hitPoints",
  "heroPoints",
  "surgePoints",
  "wealth",
  "apPoints",
  ...RATING_COUNTERS,
] as const;
export type Counter = (typeof COUNTERS)[number];

/** Something that the character did, kept for as long as a rule may ask about it. */
export interface HistoryEntry {
  readonly what: string;
  readonly time: number;
  /** The combat round in which it was done, for limits of once a round. */
  readonly round?: string;
  /** How much, for what is measured. */
  readonly points?: number;
  /** Where a move began. */
  readonly at?: { readonly x: number; readonly y: number };
  /** When it can be done again. */
  readonly ready?: Moment;
  /** The time after which it is forgotten. Without one it stays until a rule removes it. */
  readonly until?: number;
}

export interface Character extends StatSource, CharacterTime {
  readonly id: string;
  readonly name: string;
  /** Its token is hidden, on whichever scene that stands. */
  readonly unseen?: boolean;
  /** The scene of an unlinked token, which is on no other. */
  readonly scene?: string;
  /** Seconds by which its own time, `now`, is ahead of the clock or the combat that it follows. */
  readonly timeOffset?: number;
  readonly counters: Readonly<Record<Counter, number>>;
  readonly deeds: readonly HistoryEntry[];
  readonly gear?: readonly Gear[];
}
