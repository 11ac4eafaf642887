import type { Card, Command } from "../cards/card.ts";
import { oddsOf } from "../cards/odds.ts";
import { findOption } from "../cards/options.ts";
import { RULEBOOK } from "../cards/rulebook.ts";
import { memoized } from "../core/memo.ts";
import { clamp, sum } from "../core/parts.ts";
import { keysOf } from "../core/records.ts";
import { isTargetRow, type Row } from "../engine/outcome.ts";
import type { Rulebook } from "../engine/row-context.ts";
import { type Campaign, DEFAULT_CAMPAIGN } from "../engine/snapshot.ts";
import { warnOfOpportunity } from "../mechanics/positions/opportunity.ts";
import type { Character } from "../model/characters/character.ts";
import { maximumOf } from "../model/characters/stats.ts";
import { FACES } from "../model/checks/check.ts";
import { isOngoing, type Mark } from "../model/marks/mark.ts";
import { Arena } from "./arena.ts";
import { type Roller, typicalFaces } from "./dice.ts";
import { intentFor, type Tactic } from "./repertoire.ts";
import { battleMapOf, openGround, tokenAt } from "./scenario.ts";
import { hindranceOf, pointsLeft, pointsThrough } from "./standing.ts";

/** What one use of a weapon or power comes to, on average. Critical hits are left out. */
export interface Expectation {
  /** That it lands at all: the dialog's chance to hit, or 1 with no attack roll. */
  readonly chance: number;
  /** Points that get through the target's defenses, misses and saves included. */
  readonly harm: number;
  /** Points that the target's pools soak up. */
  readonly worn: number;
  /** The share of the target's fighting that its conditions take away, from 0 to 1. */
  readonly hindrance: number;
  /** The Health that it costs its user, with a round's upkeep. */
  readonly price: number;
}

const [USER, TARGET] = ["user", "target"];
const NOTHING: Expectation = { chance: 0, harm: 0, worn: 0, hindrance: 0, price: 0 };

/** What a lasting penalty, drain or burn is taken to be worth. */
const LINGERING_HINDRANCE = 0.15;

const REHEARSAL: Rulebook = { ...RULEBOOK, offerOpportunity: warnOfOpportunity, isPreview: true };

/** A character out of combat, whole, loaded and with its engines running. Its running powers stay. */
export const rested = (character: Character, id: string): Character => ({ ...afterRest(character), id });

const afterRest = memoized((character: Character): Character => {
  const { build, marks, counters, gear, now } = character;
  return {
    ...{ ...character, fight: undefined, deeds: [] },
    marks: marks.every(isOngoing) ? marks : marks.filter(isOngoing),
    counters: { ...counters, health: maximumOf(build, "health"), hitPoints: maximumOf(build, "hitPoints") },
    gear: gear?.map((held) => ({
      ...held,
      spent: 0,
      since: held.since ?? (held.type === "engine" ? now[0] : null),
    })),
  };
});

/** Nobody reacts, or spends a point, in a rehearsal. */
function decline(card: Card): Command | undefined {
  const question = card.rows.find(({ state }) => state === "waiting")?.question;
  const values = question && findOption(card, question.name)?.option.values;
  return question && { do: "choose", name: question.name, value: question.most ? 0 : values?.at(-1) };
}

/** The user's rolls succeed, short of a critical hit, and the target's first save shows `save`. */
const loadedDice =
  (high: boolean, save: number): Roller =>
  (wanted) => {
    const { name, count, faces, roller } = wanted;
    if (count === 1 && faces === 100) return [faces];
    if (count === 1 && faces === 20) {
      if (/-confirm\d*$/.test(name)) return [1];
      return [roller === TARGET && !/-(toughness|concentration)/.test(name) ? save : faces];
    }
    // Doubles would be thrown again.
    const thrown = typicalFaces(wanted, high);
    const [first = 0, second] = thrown;
    return count === 2 && first === second && first > 1 && first < faces ? [first - 1, first + 1] : thrown;
  };

function rehearse(
  user: Character,
  tactic: Tactic,
  target: Character,
  campaign: Campaign,
  roll: Roller,
): { card: Card; arena: Arena } | undefined {
  const { mark, melee, range } = tactic;
  const own = rested(user, USER);
  const actor = mark && !mark.passive ? { ...own, marks: [...own.marks, mark] } : own;
  const aimed = rested(target, TARGET);
  const from = { ...tokenAt(actor, 10, 10), side: 1 };
  const to = { ...tokenAt(aimed, melee || range < 10 ? 11 : 12, 10), side: -1 };
  const map = battleMapOf(openGround([from, to]));
  const arena = new Arena({
    campaign,
    characters: [actor, aimed],
    map,
    roll,
    respond: decline,
    rules: REHEARSAL,
  });
  const intent = intentFor(tactic, from, to);
  const card = arena.play({ ...intent, ...(mark && { mark: mark.id }), overrule: true });
  return card && { card, arena };
}

const isLingering = (mark: Mark): boolean =>
  isOngoing(mark) && Boolean(mark.drains ?? mark.tick ?? mark.boosts?.some(({ value }) => value < 0));

/** What a row did to the target, apart from what follows from its running out of points. */
function effectOf(row: Row | undefined): Pick<Expectation, "harm" | "worn" | "hindrance"> {
  const isTargets = ({ who = row?.who }: { who?: string }): boolean => who === TARGET;
  const changes = row?.changes.filter(isTargets) ?? [];
  const marks = changes
    .flatMap((change) => (change.t === "mark" && change.by > 0 ? change.mark : []))
    .filter(
      (mark) => isOngoing(mark) || !(mark.held ?? (mark.save === "toughness" || mark.condition === "dead")),
    );
  return {
    harm: sum(
      row?.lines.map((line) => (line.t === "harm" && isTargets(line) ? pointsThrough(line) : 0)) ?? [],
    ),
    worn: sum(changes.map((change) => (change.t === "tally" ? Math.max(0, -change.by) : 0))),
    hindrance: Math.max(hindranceOf(marks), marks.some(isLingering) ? LINGERING_HINDRANCE : 0),
  };
}

/** Backlash counts. Being caught in one's own area is for whoever aims it to avoid. */
function priceOn({ rows }: Card): number {
  const changes = rows.flatMap((row) =>
    isTargetRow(row) && row.who === USER ? [] : row.changes.filter(({ who = row.who }) => who === USER),
  );
  return sum(
    changes.map((change) => {
      if (change.t === "mark")
        return isOngoing(change.mark) && !change.mark.power?.source ? (change.mark.upkeep ?? 0) : 0;
      return change.t === "counter" && ["health", "hitPoints"].includes(change.counter)
        ? Math.max(0, -change.by)
        : 0;
    }),
  );
}

/**
 * Rehearses one of `tacticsOf(user)` against a target on open ground, with high dice and with low, and weighs each row by
 * the odds that a dialog would show. It is all zeros for what the rules refuse, and for what does no harm.
 */
export function expectedHarm(
  user: Character,
  tactic: Tactic,
  target: Character,
  campaign: Campaign = DEFAULT_CAMPAIGN,
): Expectation {
  // Points are what can be compared, whichever way the campaign takes them.
  const inPoints: Campaign = { ...campaign, harmModel: "both", surges: false };
  const cardWith = (high: boolean, save: number): Card | undefined =>
    rehearse(user, tactic, target, inPoints, loadedDice(high, save))?.card;
  const worst = cardWith(true, 2);
  // What does nothing at its best needs no more rehearsing. Hero points are kept for staying alive.
  if (!worst?.rows.some((row) => row.who === TARGET && Object.values(effectOf(row)).some(Boolean)))
    return NOTHING;
  if (
    worst.rows.some(({ changes }) =>
      changes.some((one) => one.t === "counter" && one.counter === "heroPoints"),
    )
  )
    return NOTHING;
  const odds = oddsOf(worst).filter(({ row }) => row.who === TARGET);
  const fails = odds.find(({ roll }) => roll.kind !== "attack")?.chance;
  const failed = [
    worst,
    cardWith(false, clamp(Math.round(FACES.length * (fails ?? 0)), 1, FACES.length - 1)),
  ];
  const saved = fails === undefined ? [] : [cardWith(true, FACES.length), cardWith(false, FACES.length)];
  const expected = { ...NOTHING, price: priceOn(worst) };
  expected.chance = odds.find(({ roll }) => roll.kind === "attack")?.chance ?? 1;
  for (const { key } of worst.rows.filter(({ who }) => who === TARGET)) {
    const hits = odds.find(({ row, roll }) => row.key === key && roll.kind === "attack")?.chance ?? 1;
    for (const card of [...failed, ...saved]) {
      const weight = (hits * (failed.includes(card) ? (fails ?? 1) : 1 - (fails ?? 1))) / 2;
      const effect = effectOf(card?.rows.find((row) => row.key === key));
      for (const measure of keysOf(effect)) expected[measure] += weight * effect[measure];
    }
  }
  return expected;
}

/** A character once it has used something on itself, and the Health that this took. Undefined if it cannot. */
export function afterUsing(
  user: Character,
  tactic: Tactic,
  campaign: Campaign,
): { readonly character: Character; readonly cost: number } | undefined {
  const { arena } = rehearse(user, tactic, user, { ...campaign, surges: false }, loadedDice(false, 2)) ?? {};
  const character = arena?.find(USER);
  return character && { character, cost: pointsLeft(rested(user, USER)) - pointsLeft(character) };
}
