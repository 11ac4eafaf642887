import { iconOf, nameOf } from "../../data/marker.ts";
import { ROUND } from "../../rules/core/measures.ts";
import { isVeiled, type Label, unveiled } from "../../rules/core/parts.ts";
import { actionsSpent } from "../../rules/mechanics/actions/turn.ts";
import { woundsOf } from "../../rules/mechanics/conditions/marks.ts";
import { conditionsOfEffort } from "../../rules/mechanics/effort/fatigue.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { statLabel } from "../../rules/model/checks/rollable.ts";
import { conditionSummary, senseLostTo, tierOf } from "../../rules/model/conditions/summary.ts";
import { conditionOf } from "../../rules/model/conditions/table.ts";
import type { Boost } from "../../rules/model/marks/boost.ts";
import {
  type ConditionMark,
  isCondition,
  isOngoing,
  type Mark,
  type OngoingEffect,
  stacksOf,
} from "../../rules/model/marks/mark.ts";
import type { Grant } from "../../rules/model/marks/triggers.ts";
import { MULTIPLIERS, RATING_IDS } from "../../rules/model/ratings/ratings.ts";
import { isImposed } from "../../rules/procedures/conditions/imposed.ts";
import { apsText } from "../../text/units.ts";
import { hasText, listText, signed, t, textOf, timeText } from "../../text/words.ts";
import { tooltipHtml } from "../breakdown.ts";
import { conditionDescription, conditionRule } from "../conditions/explain.ts";
import { paletteOf } from "../conditions/palette.ts";
import type { ActorContext } from "./actor-context.ts";
import { orderText } from "./holds-view.ts";
import { listedMarks } from "./listed-marks.ts";
import { senseGrantText } from "./senses-view.ts";

interface MarkView {
  readonly name: string;
  readonly detail?: string;
  readonly text?: string;
  readonly facts: readonly unknown[];
  readonly [shown: string]: unknown;
}

const until = ({ now }: Character, time: number): string =>
  time - now[0] < ROUND ? t("ending.thisRound") : t("ending.in", { time: timeText(time - now[0]) });

function detailOf(character: Character, mark: ConditionMark): string | undefined {
  const { condition, detail } = mark;
  if (condition === "unaware" && detail) return t(`sense.${senseLostTo(mark)}`);
  return condition === "weakened" && detail ? traitName(character, detail) : detail;
}

const traitName = ({ build }: Character, id: string): string =>
  [...build.ownSkills, ...build.powers].find((own) => own.id === id)?.name ??
  (hasText(statLabel(id)) ? t(statLabel(id)) : id);

function endingOf(character: Character, mark: ConditionMark): string {
  const { pinned, ends, held, next, save = "fortitude", dc = 0, condition } = mark;
  if (mark.foreign) return t("ending.foreign");
  if (pinned) return t("ending.pinned");
  if (ends) return t("ending.expires", { when: until(character, ends[0]) });
  if (mark.partner) return t("ending.grapple");
  if (held) return t(`ending.${held}`);
  if (next === undefined)
    return t(["bruised", "prone", "dead"].includes(condition) ? `ending.${condition}` : "ending.byHand");
  const key = isVeiled(mark.cause) && !game.user.isGM ? "recoveryUnseen" : "recovery";
  return t(`ending.${key}`, { save: t(`save.${save}`), dc, when: until(character, next) });
}

/** A GM is told what the players are not. */
const causeText = (cause: Label): string => textOf(game.user.isGM ? unveiled(cause) : cause);

const isLocked = (character: Character, mark: Mark): boolean => !game.user.isGM && isImposed(character, mark);

function conditionView(character: Character, mark: ConditionMark): MarkView {
  const condition = conditionOf(mark);
  const { id, pinned, foreign, cause, deathCheck, failures = 0 } = mark;
  const outranked = condition.tree && conditionSummary(character).tier(condition.tree) > condition.tier;
  const dying = deathCheck !== undefined && woundsOf(character).includes(mark);
  return {
    ...{ id, pinned, foreign, outranked },
    locked: isLocked(character, mark),
    img: iconOf(mark),
    name:
      stacksOf(mark) > 1 ? t("card.stacked", { name: nameOf(mark), stacks: stacksOf(mark) }) : nameOf(mark),
    detail: detailOf(character, mark),
    tier: mark.condition === "dead" ? undefined : t("sheet.tier", { tier: tierOf(mark) }),
    text: conditionDescription(condition),
    rule: conditionRule(condition),
    facts: [
      mark.held === "hitPoints" || mark.condition === "bruised" || foreign
        ? ""
        : t("sheet.causedBy", { cause: cause ? causeText(cause) : t("sheet.byHand") }),
      mark.order && orderText(mark.order),
      endingOf(character, mark),
      dying ? t("ending.deathCheck", { when: until(character, deathCheck), failures }) : "",
    ].filter(Boolean),
    stand: mark.condition === "prone",
  };
}

function boostText(character: Character, { stat, value }: Boost): string | undefined {
  const rating = RATING_IDS[MULTIPLIERS.indexOf(stat)];
  if (rating) return t("figure.times", { rating: t(`counter.${rating}Rating`), times: value / 100 });
  const name = traitName(character, stat);
  return name === stat ? undefined : `${name} ${signed(value)}`;
}

function grantText({ what, name, amount }: Grant): string | undefined {
  if (what === "feature" || what === "form")
    return name && amount ? t("sheet.grantAt", { name, amount }) : name;
  return name ? t("sheet.grantOf", { grant: t(`grant.${what}`), name }) : t(`grant.${what}`);
}

function ongoingView(character: Character, mark: OngoingEffect): MarkView {
  const { id, boosts = [], pool, points = 0, upkeep, ends, toll, wild, concentration, power, surge } = mark;
  const cost = toll
    ? conditionsOfEffort(character, toll).map((condition) => t(`condition.${condition}`))
    : [];
  return {
    id,
    img: iconOf(mark),
    name: isVeiled(mark.cause) ? causeText(mark.cause) : nameOf(mark),
    detail:
      (power?.unranked ?? (isVeiled(mark.cause) && !game.user.isGM))
        ? undefined
        : power && t("sheet.atLevel", { level: t(`level.${power.level}`) }),
    surge: surge && game.user.isGM,
    locked: isLocked(character, mark),
    facts: [
      ...boosts.flatMap((boost) => boostText(character, boost) ?? []),
      mark.gift &&
        (mark.gift.kind === "advantage" ? t("part.bestowed") : t("sheet.received", { aps: apsText(points) })),
      mark.given && t("sheet.given", { name: textOf(mark.given.what), aps: apsText(points) }),
      mark.charging && t("sheet.charged", { times: points + 1 }),
      pool && t("sheet.pool", { points, capacity: pool.capacity }),
      ...(mark.counts ?? []).map(({ name, value, most }) =>
        t(most === undefined ? "sheet.count" : "sheet.countOf", { name, value, most: most ?? 0 }),
      ),
      ...new Set(mark.grants?.map((grant) => senseGrantText(grant) ?? grantText(grant))),
      mark.drains && t("sheet.drained", { trait: traitName(character, mark.drains), points }),
      mark.returns && mark.tick !== undefined && t("sheet.returns", { when: until(character, mark.tick) }),
      mark.order && orderText(mark.order),
      mark.inside && t("sheet.whileInside"),
      upkeep && t("sheet.upkeep", { upkeep }),
      concentration && t("field.concentration"),
      wild && t("sheet.wild", { dc: wild.dc }),
      ends && t("ending.expires", { when: until(character, ends[0]) }),
      cost.length && t("sheet.toll", { list: listText(cost) }),
    ].filter(Boolean),
  };
}

/** Each condition and running power: what it does, what caused it and when it ends. */
export function marksView({ character }: ActorContext): object {
  const marks = listedMarks(character);
  return {
    palette: paletteOf(character),
    conditions: marks.filter(isCondition).map((mark) => conditionView(character, mark)),
    running: marks.filter(isOngoing).map((mark) => ongoingView(character, mark)),
    actionsSpent: character.fight && t("sheet.actionsSpent", actionsSpent(character)),
  };
}

/** The same marks at a glance, with the rest in a tooltip. */
export const pillsOf = (character: Character): object[] =>
  listedMarks(character).map((mark) => {
    const view = isCondition(mark) ? conditionView(character, mark) : ongoingView(character, mark);
    const { name, detail, text, facts } = view;
    return { ...view, tip: tooltipHtml(detail ? `${name} (${detail})` : name, [], text, facts.map(String)) };
  });
