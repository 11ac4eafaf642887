import { campaign } from "../../data/settings.ts";
import { sendCommand } from "../../play/asking.ts";
import type { Card, Command } from "../../rules/cards/card.ts";
import { findOption } from "../../rules/cards/options.ts";
import { DAY, HOUR, MINUTE, ROUND } from "../../rules/core/measures.ts";
import { RISK } from "../../rules/mechanics/challenges/rolls.ts";
import { type Approach, MANNERS } from "../../rules/mechanics/checks/attempt.ts";
import { ACTIONS, type TaskTime } from "../../rules/model/actions/action.ts";
import {
  type ChallengeId,
  CHALLENGES,
  challengesFor,
  mostFastTasks,
} from "../../rules/model/challenges/challenges.ts";
import { TASKS, tasksOf } from "../../rules/model/challenges/tasks.ts";
import { isBoosted } from "../../rules/model/characters/boosts.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { SKILL_IDS } from "../../rules/model/characters/skills.ts";
import { ABILITIES, SAVES } from "../../rules/model/characters/traits.ts";
import { type Trait, traitLabel, traitOf } from "../../rules/model/checks/rollable.ts";
import { signed, t, textOf, timeText } from "../../text/words.ts";
import {
  byLabel,
  checkboxControl,
  type Choice,
  choicesOf,
  type Control,
  type FormValues,
  numberControl,
  numberIn,
  orNone,
  type Section,
  segmentedControl,
  selectControl,
  textIn,
} from "./controls.ts";
import { effortIn, effortSection, effortWarning } from "./effort-controls.ts";
import {
  askToConfirm,
  characterAt,
  openIntentForm,
  submitOrOverrule,
  targetedCharacters,
  titleFor,
} from "./intent-form.ts";
import { openForm } from "./live-form.ts";
import { previewRequest } from "./preview.ts";

const traitChoice = (value: string): Choice => ({ value, label: textOf(traitLabel(value)) });

export const traitChoices = (withSaves: boolean): Choice[] => [
  ...byLabel(SKILL_IDS.map(traitChoice)),
  ...[...ABILITIES, ...(withSaves ? SAVES : [])].map(traitChoice),
];

const TIMES: readonly TaskTime[] = [
  ...ACTIONS.toReversed(),
  2 * ROUND,
  4 * ROUND,
  MINUTE,
  10 * MINUTE,
  HOUR,
  4 * HOUR,
  DAY,
];

const timeChoice = (takes: TaskTime): Choice => ({
  value: String(takes),
  label: typeof takes === "number" ? timeText(takes) : t(`action.${takes}`),
});

function challengeControl(id: ChallengeId, most: number): Control {
  const { on, costs } = CHALLENGES[id];
  const price = (cost: number): string =>
    on === "dc" ? t("form.dcCost", { cost: signed(cost) }) : signed(-cost);
  const extras = { label: t(`challenge.${id}`), hint: t(`challengeText.${id}`) };
  if (costs.length === 1)
    return checkboxControl(`challenge-${id}`, false, { ...extras, badge: price(costs[0] ?? 0) });
  const options = costs.slice(0, most).map((cost, index) => ({
    value: String(index + 1),
    label: t("form.times", { times: index + 1, cost: price(cost) }),
  }));
  return selectControl(`challenge-${id}`, orNone("form.none", options), "", extras);
}

function challengeSection(
  character: Character,
  trait: Trait,
  values: FormValues,
  without?: ChallengeId,
): Section {
  const { takes = trait.takes, challenges = {} } = approachIn(trait, values);
  const most = (id: ChallengeId): number =>
    id === "fastTask" ? mostFastTasks(takes, challenges) : CHALLENGES[id].costs.length;
  const ids = campaign().challenges
    ? challengesFor(trait.skill?.base).filter((id) => id !== without && most(id) > 0)
    : [];
  const ownSkills = character.build.ownSkills.map(({ id, name }) => ({ value: id, label: name }));
  const details: Partial<Record<ChallengeId, Control[]>> = {
    fastTask: [
      selectControl(
        "takes",
        TIMES.filter((time) => mostFastTasks(time, challenges) > 0).map(timeChoice),
        String(trait.takes),
      ),
    ],
    simultaneousTasks: [
      selectControl("second", [...traitChoices(false), ...ownSkills], trait.id),
      numberControl("secondDc", null),
    ],
  };
  const controls = ids
    .toSorted((a, b) => Number(!CHALLENGES[a].skill) - Number(!CHALLENGES[b].skill))
    .flatMap((id) => [challengeControl(id, most(id)), ...((values[`challenge-${id}`] && details[id]) || [])]);
  return { id: "challenges", legend: t("form.challenges"), controls };
}

function approachSections(
  character: Character,
  trait: Trait,
  values: FormValues,
  first: (Control | false)[],
  without?: ChallengeId,
): Section[] {
  const bonus = numberControl("bonus", 0);
  if (trait.kind === "save")
    return [
      { id: "roll", controls: [...first, bonus, trait.id !== "toughness" && checkboxControl("harmful")] },
    ];
  const tasks = tasksOf(trait.skill?.base).filter((id) => !TASKS[id].usual && id !== "lips");
  const controls = [
    ...first,
    bonus,
    segmentedControl("manner", choicesOf("manner", MANNERS)),
    tasks.length > 0 && selectControl("task", orNone("form.anyTask", choicesOf("task", tasks))),
    isBoosted(character, RISK) && checkboxControl("keepRisk"),
  ];
  return [
    { id: "roll", controls },
    challengeSection(character, trait, values, without),
    effortSection(character, t("form.effortOnCheck")),
  ];
}

function approachIn(trait: Trait, values: FormValues): Approach {
  const taken = challengesFor(trait.skill?.base).map(
    (id) => [id, numberIn(values[`challenge-${id}`]) ?? 0] as const,
  );
  const second = textIn(values.second);
  return {
    bonus: numberIn(values.bonus),
    manner: textIn(values.manner),
    task: textIn(values.task),
    challenges: Object.fromEntries(taken.filter(([, times]) => times)),
    takes: TIMES.find((takes) => String(takes) === values.takes),
    second: second ? { trait: second, dc: numberIn(values.secondDc) } : undefined,
    effort: effortIn(values),
    keepRisk: values.keepRisk === true || undefined,
    harmful: values.harmful === true || undefined,
  };
}

/** Rolls an ability, a save or a skill. `quick` skips the dialog. */
export function rollTrait(actor: string, id: string, quick: boolean, dc?: number): Promise<unknown> {
  const base = { type: "check", actor, trait: id } as const;
  if (quick) return submitOrOverrule({ ...base, targets: [], dc });
  const trait = traitOf(characterAt(actor), id);
  return openIntentForm({
    title: titleFor(textOf(trait.label), actor),
    confirm: t("form.roll"),
    sections: (values) =>
      approachSections(characterAt(actor), trait, values, [
        !values.opposed && numberControl("dc", dc ?? null),
        trait.kind !== "save" &&
          targetedCharacters().length > 0 &&
          selectControl("opposed", orNone("form.none", traitChoices(true))),
      ]),
    intent: (values) => ({
      ...base,
      ...approachIn(trait, values),
      targets: targetedCharacters(),
      dc: numberIn(values.dc),
      opposed: textIn(values.opposed),
    }),
  });
}

/** Rolls one row of a GM's request. */
export function answerRequest(
  message: ChatMessage.Implementation,
  card: Card,
  name: string,
  quick: boolean,
): Promise<unknown> | undefined {
  const found = findOption(card, name);
  if (!found || card.intent.type !== "request") return undefined;
  const { who, key } = found.row;
  const trait = traitOf(characterAt(who), card.intent.trait);
  const answer = (values: FormValues): Command => ({ do: "choose", name, value: approachIn(trait, values) });
  const warning = (values: FormValues): string => effortWarning(characterAt(who), effortIn(values) ?? {});
  if (quick) return sendCommand(message, answer({}));
  return openForm({
    title: titleFor(textOf(trait.label), found.row.who),
    confirm: t("form.roll"),
    sections: (values) => approachSections(characterAt(who), trait, values, [], "lipReading"),
    preview: (values) => ({
      ...previewRequest(() => ({ message: message.id ?? "", command: answer(values) }), key),
      overrulable: false,
      warning: warning(values),
    }),
    async submit(values) {
      if (
        effortIn(values)?.lastDitch &&
        !(await askToConfirm(titleFor(t("form.lastDitch"), found.row.who), warning(values)))
      )
        return false;
      await sendCommand(message, answer(values));
      return true;
    },
  });
}
