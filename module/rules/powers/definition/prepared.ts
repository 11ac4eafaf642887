import { type Effect, readFields } from "../../core/fields.ts";
import { isBlank, type Scope, SHARED, valueOf } from "../../core/formula.ts";
import { memoized } from "../../core/memo.ts";
import { sum, total } from "../../core/parts.ts";
import { deepEqual } from "../../core/records.ts";
import { writtenAttribute } from "../../model/ap/attributes.ts";
import { boostsTo, ongoingOf } from "../../model/characters/boosts.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { derivedFromStats } from "../../model/characters/derived.ts";
import { SKILL_IDS } from "../../model/characters/skills.ts";
import { isMet, type Picks, resolveChoice } from "../../model/powers/choices.ts";
import { EVOLUTION_LEVEL, type PowerStrength } from "../../model/powers/levels.ts";
import { type Evolution, isAggressive, type Power } from "../../model/powers/power.ts";
import { trainedLevel } from "../../model/powers/training.ts";
import { changesOf, PATCH_FIELDS } from "../effects/patch.ts";
import { applies } from "../runtime/run-effects.ts";
import { countsOf, expanded } from "./expansion.ts";
import { withChoices } from "./quoting.ts";
import { userNames } from "./user-variables.ts";

/** A power as it will be used: patched, with its evolutions and choices worked in, and the names for its formulas. */
export interface PreparedPower {
  readonly power: Power;
  readonly scope: Scope;
}

/** The stat by which effort lends an evolution, and the one by which an assistant stands in for missing skills. */
export const lentStat = (power: string, evolution: string): string => `lent:${power}:${evolution}`;
export const assistedStat = (power: string): string => `assisted:${power}`;

/** The scope for requisites, in which an assistant's help counts as having every skill. */
export function requisiteScope(user: StatSource | undefined, power: Power, scope: Scope): Scope {
  if (!user || !boostsTo(user, assistedStat(power.id)).length) return scope;
  return {
    ...scope,
    ...Object.fromEntries(
      SKILL_IDS.flatMap((id) => ["ranksin", "levelin"].map((read) => [`${read}:${id.toLowerCase()}`, 100])),
    ),
  };
}

/** Evolutions wait for level IV and for their requisites, which may be earlier ones. A lent one needs neither. */
function evolutionsIn(user: StatSource | undefined, power: Power, scope: Record<string, number>): void {
  const named = (evolution: Evolution): string => evolution.id.toLowerCase();
  const isOpen = ({ kind }: Evolution): boolean =>
    kind !== "evolution" || trainedLevel(user, power.id, scope.ranks ?? 0) >= EVOLUTION_LEVEL;
  for (const evolution of power.evolutions) scope[named(evolution)] = isOpen(evolution) ? evolution.taken : 0;
  for (const evolution of power.evolutions) {
    const owned =
      scope[named(evolution)] && (!user || isMet(evolution.requires, requisiteScope(user, power, scope)))
        ? evolution.taken
        : 0;
    const loans = user ? boostsTo(user, lentStat(power.id, evolution.id)).length : 0;
    scope[named(evolution)] = Math.min(valueOf(evolution.most, scope), owned + loans);
  }
  scope.evolutions = power.evolutions.reduce(
    (count, one) => count + (one.kind === "evolution" ? (scope[named(one)] ?? 0) : 0),
    0,
  );
}

function patchedBy(power: Power, patches: readonly Effect[], scope: Scope): Power {
  const changes = patches
    .filter((patch) => applies(patch, scope))
    .map((patch) => changesOf(readFields(PATCH_FIELDS, patch), scope));
  return changes.reduce<Power>((patched, change) => ({ ...patched, ...change }), power);
}

/** A linked power has the APs of its attribute. */
export const apsBought = (user: StatSource | undefined, { ap, ranks }: Power): number =>
  user && ap?.linked ? writtenAttribute(user.build, ap.link) : Math.floor(ranks);

/** The sum of the counts that a power's running uses keep on their user. */
const countedBy = (user: StatSource | undefined, { id }: Power): number =>
  sum(
    (user ? ongoingOf(user) : []).flatMap(({ power, counts = [] }) =>
      power?.id === id ? counts.map(({ value }) => value) : [],
    ),
  );

function prepare(
  user: StatSource | undefined,
  written: Power,
  { ranks, level }: PowerStrength,
  picks: Picks,
  known: Scope,
): PreparedPower {
  const learned = expanded(written);
  const scope: Record<string, number> = { [SHARED]: userNames(user), uses: 0, ...known, ranks, level };
  for (const name of countsOf(learned))
    Object.assign(scope, { [name]: 0, counted: countedBy(user, learned) });
  if (learned.ap) Object.assign(scope, { aps: ranks, bought: apsBought(user, learned) });
  evolutionsIn(user, learned, scope);
  const words = new Map<string, string>();
  for (const choice of learned.choices) {
    const { shares, value, word } = resolveChoice(choice, scope, picks);
    choice.options.forEach(({ id }, index) => (scope[id.toLowerCase()] = shares[index] ?? 0));
    if (choice.id) scope[choice.id.toLowerCase()] = value;
    if (choice.id) words.set(`$${choice.id.toLowerCase()}`, word);
  }
  const active = learned.evolutions.filter(({ id }) => scope[id.toLowerCase()]);
  const all = [learned, ...active].flatMap(({ effects }) => withChoices(effects, words));
  const isPatch = (effect: Effect | null): boolean => effect?.kind === "patch";
  const patched = patchedBy(learned, all.filter(isPatch), scope);
  const narration = [patched.narration, ...active.map((evolution) => evolution.narration)]
    .filter((told) => !isBlank(told))
    .join(" ");
  const power = { ...patched, narration, effects: all.filter((effect) => !isPatch(effect)) };
  const sharpened = user && isAggressive(power) ? total(boostsTo(user, "dc")) : 0;
  scope.dc = (isBlank(power.dc) ? 8 + ranks + level : valueOf(power.dc, scope)) + sharpened;
  scope.cost = Math.max(0, valueOf(power.energy, scope));
  return { power, scope };
}

/** A card prepares its power for each of its rows, in a few ways, and a dialog does so for each of its odds. */
const WAYS_KEPT = 6;

interface Preparation extends PowerStrength {
  readonly picks: Picks;
  readonly known: Scope;
  readonly prepared: PreparedPower;
}

const preparations = derivedFromStats(() => memoized<Power, Preparation[]>(() => []));

/** `known` holds what is already known of the use, such as `uses` and `targets`. */
export function preparePower(
  user: StatSource | undefined,
  written: Power,
  strength: PowerStrength,
  picks: Picks = {},
  known: Scope = {},
): PreparedPower {
  const kept = user ? preparations(user)(written) : [];
  const { ranks, level } = strength;
  for (const one of kept)
    if (
      one.ranks === ranks &&
      one.level === level &&
      deepEqual(one.picks, picks) &&
      deepEqual(one.known, known)
    )
      return one.prepared;
  const prepared = prepare(user, written, strength, picks, known);
  if (kept.unshift({ ranks, level, picks: { ...picks }, known, prepared }) > WAYS_KEPT) kept.pop();
  return prepared;
}
