import { dataOf } from "../../data/actors.ts";
import { idOf } from "../../data/marker.ts";
import { campaign, layers } from "../../data/settings.ts";
import { actorOf, idOfToken, tokenOf } from "../../play/identity.ts";
import type { Intent } from "../../rules/cards/intents.ts";
import { findId } from "../../rules/core/input.ts";
import { keysOf } from "../../rules/core/records.ts";
import { WEAKENABLE } from "../../rules/mechanics/conditions/marks.ts";
import { SAVES } from "../../rules/model/characters/traits.ts";
import { SENSES } from "../../rules/model/conditions/summary.ts";
import { CONDITION_IDS, conditionOf, TREE_IDS, TREES } from "../../rules/model/conditions/table.ts";
import { RATING_COUNTERS } from "../../rules/model/ratings/ratings.ts";
import { AWARDS } from "../../rules/procedures/advancement/award.ts";
import { SAVE_RESULTS } from "../../rules/procedures/combat/deal-harm.ts";
import { RESTS } from "../../rules/procedures/time/rest.ts";
import { SPANS } from "../../rules/procedures/time/wait.ts";
import { t } from "../../text/words.ts";
import { complexConditionChoices } from "../conditions/explain.ts";
import type { DamageLinkTerms } from "../journal/link-parser.ts";
import { traitChoices } from "./check.ts";
import {
  byLabel,
  checkboxControl,
  choicesOf,
  type Control,
  type FormValues,
  numberControl,
  numberIn,
  orNone,
  segmentedControl,
  selectControl,
  textControl,
  textIn,
} from "./controls.ts";
import { characterAt, openIntentForm, targetedCharacters, titleFor } from "./intent-form.ts";

type Controls = (values: FormValues) => (Control | false)[];

type CharacterIds = readonly string[];

/** The players' characters or, until a player has one, the characters on the active scene. */
export function partyMembers(): string[] {
  const heroes = game.actors.filter(({ type }) => type === "character");
  const played = heroes.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return (played.length ? played : heroes.filter((hero) => tokenOf(hero, game.scenes.active))).map(idOf);
}

export const selectedCharacters = (): string[] =>
  canvas.ready ? (canvas.tokens?.controlled ?? []).flatMap((token) => idOfToken(token.document) ?? []) : [];

export const targetedOrSelected = (): string[] =>
  targetedCharacters().length ? targetedCharacters() : selectedCharacters();

/** A form about several characters: the party, and whoever is targeted or selected, each with a box to tick. */
export function openGroupForm(
  title: string,
  first: "party" | "map" | CharacterIds,
  controls: Controls,
  intent: (values: FormValues, targets: string[]) => Intent,
): Promise<unknown> {
  const ticked = (): readonly string[] =>
    first === "party" ? partyMembers() : first === "map" ? targetedOrSelected() : first;
  const listed = (): string[] =>
    [...new Set([...ticked(), ...partyMembers(), ...targetedOrSelected()])].filter((who) => actorOf(who));
  const box = (who: string): string => `who-${who.replaceAll(".", "-")}`;
  return openIntentForm({
    title,
    sections: (values) => [
      { id: "what", controls: controls(values) },
      {
        id: "who",
        legend: t("form.who"),
        columns: true,
        controls: listed().map((who) =>
          checkboxControl(box(who), ticked().includes(who), { label: characterAt(who).name }),
        ),
      },
    ],
    intent: (values) =>
      intent(
        values,
        listed().filter((who) => values[box(who)]),
      ),
  });
}

export const openRequest = ({
  trait = "notice",
  dc = null,
  who,
}: { trait?: string; dc?: number | null; who?: CharacterIds } = {}): Promise<unknown> =>
  openGroupForm(
    t("tool.request"),
    who ?? "party",
    () => [
      selectControl("trait", traitChoices(true), trait),
      numberControl("dc", dc),
      checkboxControl("secretDc", true),
    ],
    (values, targets) => ({
      type: "request",
      targets,
      trait: textIn(values.trait) ?? "",
      dc: numberIn(values.dc),
      secretDc: values.secretDc === true,
    }),
  );

export const openHarm = ({
  amount = "1d6",
  lethal = true,
  damageType,
  save,
  dc = 15,
  onSave,
  who,
}: Partial<DamageLinkTerms> & { who?: CharacterIds } = {}): Promise<unknown> =>
  openGroupForm(
    t("tool.harm"),
    who ?? "map",
    (values) => [
      textControl("amount", amount),
      textControl("damageType", damageType, { placeholder: t("form.damageTypeExample") }),
      selectControl("save", orNone("form.none", choicesOf("save", SAVES)), save),
      Boolean(values.save) && numberControl("dc", dc),
      Boolean(values.save) && segmentedControl("onSave", choicesOf("onSave", SAVE_RESULTS), onSave),
      checkboxControl("lethal", lethal),
      checkboxControl("critical"),
    ],
    (values, targets) => ({
      type: "harm",
      targets,
      amount: textIn(values.amount) ?? "",
      lethal: values.lethal === true,
      critical: values.critical === true,
      damageType: textIn(values.damageType),
      save: textIn(values.save),
      dc: numberIn(values.dc),
      onSave: textIn(values.onSave),
    }),
  );

const COMPASS = [0, 45, 90, 135, 180, 225, 270, 315].map(String);

function detailControls(what: string, [first]: readonly string[]): (Control | false)[] {
  const build = first ? characterAt(first).build : undefined;
  const own = [...(build?.ownSkills ?? []), ...(build?.powers ?? [])].map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  const influences = what === "influence" || TREES.influence.some((id) => id === what);
  return [
    what === "weakened" &&
      selectControl("detail", [...byLabel(choicesOf("stat", WEAKENABLE)), ...own], "str", {
        label: t("field.trait"),
      }),
    what === "unaware" &&
      selectControl("detail", choicesOf("sense", SENSES), undefined, { label: t("field.sense") }),
    influences && textControl("course"),
    conditionOf({ condition: what }).family === "stacking" && numberControl("stacks", 1, { min: 1 }),
    what === "pushed" && numberControl("attackRank", 3, { min: 0 }),
    what === "pushed" && selectControl("direction", choicesOf("compass", COMPASS)),
  ];
}

export function openImpose(
  what = "dazing",
  whom?: string | CharacterIds,
  { save, dc = 15, rounds = null }: { save?: string; dc?: number | null; rounds?: number | null } = {},
): Promise<unknown> {
  const who = typeof whom === "string" ? [whom] : whom;
  const own = complexConditionChoices();

  const options = [
    ...choicesOf("condition", TREE_IDS),
    ...byLabel([...choicesOf("condition", CONDITION_IDS), ...own]),
  ];
  return openGroupForm(
    t("tool.impose"),
    who ?? "map",
    (values) => [
      selectControl("condition", options, what),
      ...detailControls(
        textIn(values.condition) ?? what,
        who ?? [...targetedCharacters(), ...selectedCharacters()],
      ),
      selectControl("save", orNone("form.none", choicesOf("save", SAVES)), save),
      numberControl("dc", dc),
      numberControl("rounds", rounds, { min: 1, hint: t("form.roundsHint") }),
    ],
    (values, targets) => ({
      type: "impose",
      targets,
      what: textIn(values.condition) ?? what,
      save: textIn(values.save),
      detail: textIn(values.detail ?? values.course),
      ...Object.fromEntries(
        ["dc", "rounds", "stacks", "attackRank", "direction"].map((name) => [name, numberIn(values[name])]),
      ),
    }),
  );
}

/** A player rests one character, and leaves the clock alone. */
export function openRest(who?: string, ticked: "party" | CharacterIds = "party"): Promise<unknown> {
  const length = segmentedControl("rest", choicesOf("restLength", keysOf(RESTS)));
  const intent = (values: FormValues, targets: string[]): Intent => {
    const clock = values.clock === true;

    return { type: "rest", targets, length: textIn(values.rest) ?? "minute", clock };
  };
  if (game.user.isGM)
    return openGroupForm(
      t("tool.rest"),
      who ? [who] : ticked,
      () => [length, checkboxControl("clock", !who)],
      intent,
    );
  return openIntentForm({
    title: titleFor(t("tool.rest"), who),
    sections: () => [{ id: "what", controls: [length] }],
    intent: (values) => intent(values, who ? [who] : []),
  });
}

function isInPlay(counter: string): boolean {
  if (counter === "surgePoints") return campaign().surges;
  return counter === "apPoints" ? layers().apPowers : !findId(counter, RATING_COUNTERS) || layers().ratings;
}

export const openAward = (who?: CharacterIds): Promise<unknown> =>
  openGroupForm(
    t("tool.award"),
    who ?? "party",
    () => [
      selectControl("award", choicesOf("counter", AWARDS.filter(isInPlay))),
      numberControl("awarded", 1, { hint: t("form.awardHint") }),
    ],
    (values, targets) => ({
      type: "award",
      targets,
      counter: textIn(values.award) ?? "heroPoints",
      points: numberIn(values.awarded) ?? 0,
    }),
  );

export const openWait = (): Promise<unknown> =>
  openIntentForm({
    title: t("tool.wait"),
    sections: () => [
      {
        id: "what",
        controls: [
          numberControl("howLong", 10, { min: 1 }),
          selectControl("span", choicesOf("span", keysOf(SPANS)), "minute", { hint: t("form.waitHint") }),
        ],
      },
    ],
    intent: (values) => ({
      type: "wait",
      targets: [
        ...partyMembers(),
        ...game.actors.filter((actor) => dataOf(actor) !== undefined).map(idOf),
      ].slice(0, 1),
      count: numberIn(values.howLong) ?? 0,
      span: textIn(values.span) ?? "minute",
    }),
  });

export const openAdventure = (who?: CharacterIds): Promise<unknown> =>
  openGroupForm(
    t("tool.adventure"),
    who ?? "party",
    () => [],
    (_, targets) => ({ type: "adventure", targets }),
  );

export const openStress = (): Promise<unknown> =>
  openGroupForm(
    t("tool.stress"),
    "map",
    () => [],
    (_, targets) => ({ type: "stress", targets }),
  );
