import { OCCUPATION_SKILLS, type Occupation } from "../rules/model/advancement/background.ts";
import { GAIN_KINDS } from "../rules/model/advancement/class-plan.ts";
import {
  type ClassLevels,
  DEFENSE_PROGRESSIONS,
  PROGRESSIONS,
  REPUTATION_PROGRESSIONS,
} from "../rules/model/characters/classes.ts";
import { SKILL_IDS } from "../rules/model/characters/skills.ts";
import { flagField, groupField, numberField, optionField, textField } from "./fields.ts";

const f = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

export const HIT_DICE = [4, 6, 8, 10, 12] as const;
export const GOOD_SAVES = ["fortitude", "reflex", "will"] as const;
export const MOST_LEVELS = 40;

const namesField = () => new f.ArrayField(textField());

const classSchema = () => ({
  description: new f.HTMLField(),
  levels: numberField(1, { min: 1, max: MOST_LEVELS }),
  hitDie: numberField(8, { min: 4, max: 12 }),
  attack: optionField(PROGRESSIONS, "average"),
  defense: optionField(DEFENSE_PROGRESSIONS, "average"),
  goodSaves: groupField(GOOD_SAVES, flagField),
  greatSaves: groupField(GOOD_SAVES, flagField),
  reputation: optionField(REPUTATION_PROGRESSIONS, "none"),
  skillPoints: numberField(3, { min: 0 }),
  lastLevel: numberField(0, { min: 0, max: MOST_LEVELS }),
  classSkills: new f.ArrayField(optionField(SKILL_IDS, "profession")),
  prerequisites: textField(),
  prerequisiteText: textField(),
  gains: new f.ArrayField(
    new f.SchemaField({
      level: numberField(1, { min: 1, max: MOST_LEVELS }),
      kind: optionField(GAIN_KINDS, "feature"),
      name: textField(),
    }),
  ),
  talents: namesField(),
  bonusFeats: namesField(),
  startingFeats: namesField(),
});

export class ClassData extends TypeDataModel<ReturnType<typeof classSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof classSchema> {
    return classSchema();
  }

  get classLevels(): ClassLevels {
    const { levels, hitDie, attack, defense, goodSaves, greatSaves, reputation, skillPoints } = this;
    const {
      classSkills,
      prerequisites,
      prerequisiteText,
      gains,
      talents,
      bonusFeats,
      startingFeats,
      lastLevel,
    } = this;
    return {
      ...{ id: this.parent.id ?? "", name: this.parent.name },
      ...{ levels, hitDie, attack, defense, goodSaves, greatSaves, reputation, skillPoints },
      plan: {
        classSkills,
        prerequisites,
        prerequisiteText,
        gains,
        talents,
        bonusFeats,
        startingFeats,
        lastLevel,
      },
    };
  }
}

const occupationSchema = () => ({
  description: new f.HTMLField(),
  prerequisites: textField(),
  prerequisiteText: textField(),
  skills: new f.ArrayField(optionField(OCCUPATION_SKILLS, "profession")),
  skillCount: numberField(2, { min: 0, max: OCCUPATION_SKILLS.length }),
  chosen: new f.ArrayField(optionField(OCCUPATION_SKILLS, "profession")),
  bonusFeats: namesField(),
  wealth: numberField(0, { min: 0, max: 100 }),
  reputation: numberField(0, { min: -100, max: 100 }),
});

export class OccupationData extends TypeDataModel<ReturnType<typeof occupationSchema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof occupationSchema> {
    return occupationSchema();
  }

  get occupation(): Occupation {
    const { prerequisites, prerequisiteText, skills, skillCount, bonusFeats, wealth, reputation } = this;
    return {
      ...{ id: this.parent.id ?? "", name: this.parent.name },
      ...{ prerequisites, prerequisiteText, skills, skillCount, bonusFeats, wealth, reputation },
      chosen: skills.filter((skill) => this.chosen.includes(skill)),
    };
  }
}
