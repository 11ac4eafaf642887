import { ClassData, GOOD_SAVES, HIT_DICE, MOST_LEVELS, type OccupationData } from "../../data/classes.ts";
import { OCCUPATION_SKILLS } from "../../rules/model/advancement/background.ts";
import { GAIN_KINDS, type LevelGain, type Prerequisites } from "../../rules/model/advancement/class-plan.ts";
import {
  DEFENSE_PROGRESSIONS,
  PROGRESSIONS,
  REPUTATION_PROGRESSIONS,
} from "../../rules/model/characters/classes.ts";
import { SKILL_IDS } from "../../rules/model/characters/skills.ts";
import { t } from "../../text/words.ts";
import {
  byLabel,
  checkboxControl,
  type Choice,
  choicesOf,
  type Control,
  numberControl,
  orNone,
  selectControl,
  textControl,
} from "../forms/controls.ts";
import { entriesOfType } from "./advancement/offers.ts";

/** A blank prerequisite is no fact, and its formula is for whoever edits it. */
function prerequisiteControls(
  { prerequisites, prerequisiteText }: Prerequisites,
  editing: boolean,
): Control[] {
  const control = (id: string, value: string): Control =>
    textControl(`system.${id}`, value, { label: t(`plan.${id}`), hint: t(`plan.${id}Hint`) });
  const worded = control("prerequisiteText", prerequisiteText);
  return editing ? [control("prerequisites", prerequisites), worded] : prerequisiteText ? [worded] : [];
}

const classControls = (data: ClassData): Control[] => [
  numberControl("system.levels", data.levels, { label: t("field.levels"), min: 1, max: MOST_LEVELS }),
  numberControl("system.lastLevel", data.lastLevel, {
    label: t("plan.lastLevel"),
    hint: t("plan.lastLevelHint"),
    min: 0,
    max: MOST_LEVELS,
  }),
  selectControl(
    "system.hitDie",
    HIT_DICE.map((faces) => ({ value: String(faces), label: `d${faces}` })),
    String(data.hitDie),
    { label: t("field.hitDie") },
  ),
  numberControl("system.skillPoints", data.skillPoints, { label: t("field.skillPoints"), min: 0 }),
  ...(
    [
      ["attack", PROGRESSIONS],
      ["defense", DEFENSE_PROGRESSIONS],
      ["reputation", REPUTATION_PROGRESSIONS],
    ] as const
  ).map(([id, rates]) =>
    selectControl(`system.${id}`, choicesOf("progression", rates), data[id], { label: t(`stat.${id}`) }),
  ),
  ...(
    [
      ["goodSaves", "item.goodSave"],
      ["greatSaves", "plan.greatSave"],
    ] as const
  ).flatMap(([rate, label]) =>
    GOOD_SAVES.map((save) =>
      checkboxControl(`system.${rate}.${save}`, data[rate][save], {
        label: t(label, { save: t(`save.${save}`) }),
      }),
    ),
  ),
];

const occupationControls = ({ skillCount, wealth, reputation }: OccupationData): Control[] => [
  numberControl("system.skillCount", skillCount, {
    label: t("plan.skillCount"),
    min: 0,
    max: OCCUPATION_SKILLS.length,
  }),
  numberControl("system.wealth", wealth, { label: t("counter.wealth"), min: 0, max: 100 }),
  numberControl("system.reputation", reputation, { label: t("stat.reputation"), min: -100, max: 100 }),
];

const named = (name: string): Choice => ({ value: name, label: name });

function gainView({ level, kind, name }: LevelGain, index: number, feats: readonly Choice[]): object {
  const path = `system.gains.${index}`;
  // One that has left the compendia is still shown.
  const options = !name || feats.some(({ value }) => value === name) ? feats : [named(name), ...feats];
  return {
    index,
    text: t("plan.gain", { level, gain: kind === "feature" ? name : t(`gain.${kind}`) }),
    inputs: [
      numberControl(`${path}.level`, level, { label: t("plan.level"), min: 1, max: MOST_LEVELS }),
      selectControl(`${path}.kind`, choicesOf("gain", GAIN_KINDS), kind, { label: t("build.brings") }),
      ...(kind === "feature"
        ? [selectControl(`${path}.name`, orNone("form.none", options), name, { label: t("gain.feature") })]
        : []),
    ],
  };
}

/** The form of a class or an occupation. */
export async function planSummary(
  data: ClassData | OccupationData,
  editing: boolean,
): Promise<{ basics: Control[]; plan: object }> {
  const all = editing ? await entriesOfType("feat") : [];
  const featsOf = (category?: string): Choice[] =>
    all.flatMap(({ name, power }) => (!category || power?.feat?.category === category ? named(name) : []));
  const list = (
    id: string,
    held: readonly string[],
    options: readonly Choice[],
    blank: string,
  ): object | [] => {
    const [path, label] = [`system.${id}`, t(`plan.${id}`)];
    if (!editing && !held.length && id !== "classSkills") return [];
    const others = orNone("plan.add", byLabel(options.filter(({ value }) => !held.includes(value))));
    return {
      ...{ path, label, blank: t(blank) },
      entries: held.map((value) => options.find((option) => option.value === value)?.label ?? value),
      // Picking an option saves it at the end of the list.
      adder:
        editing &&
        selectControl(`${path}.${held.length}`, others, "", { label: t("plan.addTo", { list: label }) }),
    };
  };
  const prerequisites = prerequisiteControls(data, editing);
  if (!(data instanceof ClassData)) {
    const lists = [
      list("skills", data.skills, choicesOf("skill", OCCUPATION_SKILLS), "form.none"),
      list("bonusFeats", data.bonusFeats, featsOf("feat"), "form.none"),
    ];
    return { basics: [...occupationControls(data), ...prerequisites], plan: { lists: lists.flat() } };
  }
  const lists = [
    list("classSkills", data.classSkills, choicesOf("skill", SKILL_IDS), "plan.everySkill"),
    list("startingFeats", data.startingFeats, featsOf("feat"), "form.none"),
    list("talents", data.talents, featsOf("talent"), "plan.anyTalent"),
    list("bonusFeats", data.bonusFeats, featsOf("feat"), "plan.anyFeat"),
  ];
  const rows = data.gains.map((gain, index) => gainView(gain, index, featsOf()));
  return {
    basics: [...classControls(data), ...prerequisites],
    plan: { lists: lists.flat(), gains: (editing || rows.length > 0) && { rows } },
  };
}
