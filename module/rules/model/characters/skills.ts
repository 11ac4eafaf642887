import { HOUR, MINUTE } from "../../core/measures.ts";
import { keysOf } from "../../core/records.ts";
import type { Need, TaskTime } from "../actions/action.ts";
import type { Ability } from "./traits.ts";

export interface SkillRule {
  readonly ability: Ability;
  readonly takes: TaskTime;
  readonly needs: readonly Need[];
  readonly trainedOnly: boolean;
}

const skill = (ability: Ability, takes: TaskTime, ...needs: Need[]): SkillRule => ({
  ability,
  takes,
  needs,
  trainedOnly: false,
});
const trained = (ability: Ability, takes: TaskTime, ...needs: Need[]): SkillRule => ({
  ...skill(ability, takes, ...needs),
  trainedOnly: true,
});

export const SKILLS = {
  acrobatics: trained("dex", "move", "body", "movement"),
  bluff: skill("cha", "standard", "acuteSense"),
  climb: skill("str", "move", "body", "hands", "movement"),
  computers: skill("int", "full", "hands"),
  concentration: skill("con", "free"),
  craft: skill("int", HOUR, "hands"),
  decipherScript: trained("int", MINUTE, "acuteSense"),
  demolitions: trained("int", "full", "hands"),
  diplomacy: skill("cha", MINUTE, "speech", "acuteSense"),
  disableDevice: trained("int", "full", "hands"),
  disguise: skill("cha", 10 * MINUTE, "hands"),
  drive: skill("dex", "standard", "hands"),
  escapeArtist: skill("dex", "full", "body"),
  forgery: skill("int", MINUTE, "hands"),
  gamble: skill("wis", HOUR),
  gatherInformation: skill("cha", HOUR, "speech", "acuteSense"),
  handleAnimal: trained("cha", "move", "acuteSense"),
  intimidate: skill("cha", "standard", "acuteSense"),
  investigate: trained("int", MINUTE, "acuteSense"),
  jump: skill("str", "free", "body", "movement"),
  knowledge: trained("int", "free"),
  navigate: skill("int", "full"),
  notice: skill("wis", "free", "rangedSense"),
  perform: skill("cha", MINUTE),
  pilot: trained("dex", "standard", "hands"),
  profession: skill("wis", HOUR),
  repair: trained("int", "full", "hands"),
  research: skill("int", HOUR, "acuteSense"),
  ride: skill("dex", "move", "body"),
  search: skill("int", "full", "acuteSense"),
  senseMotive: skill("wis", "free", "acuteSense"),
  sleightOfHand: trained("dex", "standard", "hands"),
  spellcraft: trained("int", "free"),
  stealth: skill("dex", "move", "body"),
  survival: skill("wis", HOUR),
  swim: skill("str", "move", "body", "movement"),
  telepathicMastery: trained("cha", "standard"),
  treatInjury: skill("wis", "standard", "hands"),
  weaponsTraining: skill("dex", "standard", "hands"),
} as const;

export type SkillId = keyof typeof SKILLS;
export const SKILL_IDS = keysOf(SKILLS);

/** The d20 Modern skills that are merged into one of ours. */
export const MERGED_SKILLS: Readonly<Record<string, SkillId>> = {
  spot: "notice",
  listen: "notice",
  hide: "stealth",
  moveSilently: "stealth",
  balance: "acrobatics",
  tumble: "acrobatics",
  computerUse: "computers",
};

export interface Training {
  readonly ranks: number;
  readonly bonus: number;
}

/** A skill that a user added. With a `base`, it is a specialty and shares that skill's rules. */
export interface OwnSkill extends Training {
  readonly id: string;
  readonly name: string;
  readonly base: SkillId | "";
  readonly ability: Ability;
}

export const isSkill = (trait: string): trait is SkillId => Object.hasOwn(SKILLS, trait);

export const ruleOfOwnSkill = ({ base, ability }: OwnSkill): SkillRule =>
  base ? { ...SKILLS[base], ability } : skill(ability, "standard");
