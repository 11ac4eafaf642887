import { campaign, layers } from "../../data/settings.ts";
import { actorOf, allActors, idOf, idOfToken, tokenOf } from "../../play/identity.ts";
import { AWARDS } from "../../rules/procedures/advancement/award.ts";
import { SAVES } from "../../rules/model/characters/traits.ts";
import { SENSES } from "../../rules/model/conditions/summary.ts";
import { WEAKENABLE } from "../../rules/mechanics/conditions/marks.ts";
import { CONDITION_IDS, conditionOf, TREE_IDS, TREES } from "../../rules/model/conditions/table.ts";
import { findId } from "../../rules/core/input.ts";
import { keysOf } from "../../rules/core/records.ts";
import type { Intent } from "../../rules/cards/intents.ts";
import { RATING_COUNTERS } from "../../rules/model/ratings/ratings.ts";
import { RESTS } from "../../rules/procedures/time/rest.ts";
import { SPANS } from "../../rules/procedures/time/wait.ts";
import { t } from "../../text/words.ts";
import { traitChoices } from "./check.ts";
import {
  byLabel,
  check,
  choicesOf,
  type Control,
  number,
  numberIn,
  orNone,
  segments,
  select,
  text,
  textIn,
  type Values,
} from "./controls.ts";
import { characterAt, openPlayForm, targeted } from "./playing.ts";

type Controls = (values: Values) => (Control | false)[];

type Who = readonly string[];

/** The players' characters or, until a player has one, the characters on the active scene. */
export function party(): string[] {
  const heroes = game.actors.filter(({ type }) => type === "character");
  const played = heroes.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return (played.length ? played : heroes.filter((hero) => tokenOf(hero, game.scenes.active))).map(idOf);
}

export const selected = (): string[] =>
  canvas.ready ? (canvas.tokens?.controlled ?? []).flatMap((token) => idOfToken(token.document) ?? []) : [];

export const onMap = (): string[] => (targeted().length ? targeted() : selected());

/** A form about several characters: the party, and whoever is targeted or selected, each with a box to tick. */
function openFor(
  title: string,
  first: "party" | "map" | Who,
  controls: Controls,
  intent: (values: Values, targets: string[]) => Intent,
): Promise<unknown> {
  const ticked = (): readonly string[] => (first === "party" ? party() : first === "map" ? onMap() : first);
  const listed = (): string[] =>
    [...new Set([...ticked(), ...party(), ...onMap()])].filter((who) => actorOf(who));
  const box = (who: string): string => `who-${who.replaceAll(".", "-")}`;
  return openPlayForm({
    title,
    sections: (values) => [
      { id: "what", controls: controls(values) },
      {
        id: "who",
        legend: t("form.who"),
        columns: true,
        controls: listed().map((who) =>
          check(box(who), ticked().includes(who), { label: characterAt(who).name }),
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
}: { trait?: string; dc?: number | null; who?: Who } = {}): Promise<unknown> =>
  openFor(
    t("tool.request"),
    who ?? "party",
    () => [select("trait", traitChoices(true), trait), number("dc", dc), check("secretDc", true)],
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
  who,
}: { amount?: string; lethal?: boolean; who?: Who } = {}): Promise<unknown> =>
  openFor(
    t("tool.harm"),
    who ?? "map",
    () => [text("amount", amount), check("lethal", lethal), check("critical")],
    (values, targets) => ({
      type: "harm",
      targets,
      amount: textIn(values.amount) ?? "",
      lethal: values.lethal === true,
      critical: values.critical === true,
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
      select("detail", [...byLabel(choicesOf("stat", WEAKENABLE)), ...own], "str", {
        label: t("field.trait"),
      }),
    what === "unaware" &&
      select("detail", choicesOf("sense", SENSES), undefined, { label: t("field.sense") }),
    influences && text("course"),
    conditionOf({ condition: what }).family === "stacking" && number("stacks", 1, { min: 1 }),
    what === "pushed" && number("attackRank", 3, { min: 0 }),
    what === "pushed" && select("direction", choicesOf("compass", COMPASS)),
  ];
}

export function openImpose(
  what = "dazing",
  whom?: string | Who,
  { save, dc = 15, rounds = null }: { save?: string; dc?: number | null; rounds?: number | null } = {},
): Promise<unknown> {
  const who = typeof whom === "string" ? [whom] : whom;
  const own = campaign().complexConditions.map(({ id, name }) => ({ value: id, label: name }));

  const options = [
    ...choicesOf("condition", TREE_IDS),
    ...byLabel([...choicesOf("condition", CONDITION_IDS), ...own]),
  ];
  return openFor(
    t("tool.impose"),
    who ?? "map",
    (values) => [
      select("condition", options, what),
      ...detailControls(textIn(values.condition) ?? what, who ?? [...targeted(), ...selected()]),
      select("save", orNone("form.none", choicesOf("save", SAVES)), save),
      number("dc", dc),
      number("rounds", rounds, { min: 1, hint: t("form.roundsHint") }),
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
export function openRest(who?: string, ticked: "party" | Who = "party"): Promise<unknown> {
  const length = segments("rest", choicesOf("restLength", keysOf(RESTS)));
  const intent = (values: Values, targets: string[]): Intent => {
    const clock = values.clock === true;
    const others = clock ? allActors().map(idOf) : undefined;
    return { type: "rest", targets, length: textIn(values.rest) ?? "minute", clock, others };
  };
  if (game.user.isGM)
    return openFor(t("tool.rest"), who ? [who] : ticked, () => [length, check("clock", !who)], intent);
  return openPlayForm({
    title: t("tool.rest"),
    sections: () => [{ id: "what", controls: [length] }],
    intent: (values) => intent(values, who ? [who] : []),
  });
}

function isInPlay(counter: string): boolean {
  if (counter === "surgePoints") return campaign().surges;
  return counter === "apPoints" ? layers().apPowers : !findId(counter, RATING_COUNTERS) || layers().ratings;
}

export const openAward = (who?: Who): Promise<unknown> =>
  openFor(
    t("tool.award"),
    who ?? "party",
    () => [
      select("award", choicesOf("counter", AWARDS.filter(isInPlay))),
      number("awarded", 1, { hint: t("form.awardHint") }),
    ],
    (values, targets) => ({
      type: "award",
      targets,
      counter: textIn(values.award) ?? "heroPoints",
      points: numberIn(values.awarded) ?? 0,
    }),
  );

export const openWait = (): Promise<unknown> =>
  openPlayForm({
    title: t("tool.wait"),
    sections: () => [
      {
        id: "what",
        controls: [
          number("howLong", 10, { min: 1 }),
          select("span", choicesOf("span", keysOf(SPANS)), "minute", { hint: t("form.waitHint") }),
        ],
      },
    ],
    intent: (values) => ({
      type: "wait",
      targets: [...new Set([...party(), ...allActors().map(idOf)])],
      count: numberIn(values.howLong) ?? 0,
      span: textIn(values.span) ?? "minute",
    }),
  });

export const openAdventure = (who?: Who): Promise<unknown> =>
  openFor(
    t("tool.adventure"),
    who ?? "party",
    () => [],
    (_, targets) => ({ type: "adventure", targets }),
  );

export const openStress = (): Promise<unknown> =>
  openFor(
    t("tool.stress"),
    "map",
    () => [],
    (_, targets) => ({ type: "stress", targets }),
  );
