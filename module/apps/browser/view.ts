import { readNumber } from "../../rules/core/input.ts";
import { keysOf } from "../../rules/core/records.ts";
import { orRefusal, reasonAgainst, Refusal } from "../../rules/core/refusal.ts";
import { IMPOSABLE } from "../../rules/mechanics/conditions/inflict.ts";
import { ACTIONS } from "../../rules/model/actions/action.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { SAVES, SIZES } from "../../rules/model/characters/traits.ts";
import { CREATURE_TYPE_IDS } from "../../rules/model/creatures/creature-types.ts";
import { FRACTIONAL_COUNTS, fractionText } from "../../rules/model/creatures/creature.ts";
import { ENVELOPE_FIELDS, isRanked } from "../../rules/model/powers/power.ts";
import { preparePower } from "../../rules/powers/definition/prepared.ts";
import { powerError } from "../../rules/powers/definition/stats.ts";
import { reasonText, t } from "../../text/words.ts";
import type { PartView } from "../breakdown.ts";
import { featFacts } from "../feat-facts.ts";
import { byLabel, type Choice, choicesOf, orNone } from "../forms/controls.ts";
import { powerFigures, priceFigure } from "../power-figures.ts";
import { sourceChoices, typesInPlay } from "./catalog.ts";
import { whyIneligible } from "./eligibility.ts";
import { type CatalogEntry, CREATURE, type Filters } from "./search.ts";

const typeName = (type: string): string => game.i18n.localize(`TYPES.Item.${type}`);

export function filtersView(filters: Filters): object[] {
  const own = (...ids: string[]): Choice[] =>
    ids.map((value) => ({ value, label: t(`browser.option.${value}`) }));
  const ratings = FRACTIONAL_COUNTS.map((rating) => ({ value: String(rating), label: fractionText(rating) }));
  const ofCreatures = {
    creatureType: choicesOf("creatureType", CREATURE_TYPE_IDS),
    size: choicesOf("size", keysOf(SIZES)),
    leastRating: ratings,
    mostRating: ratings,
  };
  const ofItems = {
    group: choicesOf("group", ENVELOPE_FIELDS.group.options),
    action: [...choicesOf("action", ACTIONS), ...own("reactive", "longer")],
    save: [...choicesOf("save", SAVES), ...own("none")],
    condition: byLabel(choicesOf("condition", IMPOSABLE)),
    energy: undefined,
    purchaseDc: undefined,
  };
  const options: Partial<Record<keyof Filters, Choice[]>> = {
    type: [
      ...own("gear"),
      ...byLabel(typesInPlay().map((value) => ({ value, label: typeName(value) }))),
      ...(game.user.isGM ? own(CREATURE) : []),
    ],
    ...(filters.type === CREATURE ? ofCreatures : ofItems),
    source: sourceChoices(filters.type),
  };
  return keysOf(options).map((name) => ({
    name,
    label: t(`browser.filter.${name}`),
    value: filters[name],
    options: options[name] && orNone("browser.option.any", options[name]),
  }));
}

function creatureRow({ type, size, rating, health, defense }: NonNullable<CatalogEntry["creature"]>): object {
  const facts = { rating: rating && fractionText(rating), health, defense };
  return {
    tag: [t(`size.${size}`), ...(type ? [t(`creatureType.${type}`)] : [])].join(" · "),
    facts: Object.entries(facts).flatMap(([name, value]) =>
      value ? { label: t(`browser.${name}`), value: String(value) } : [],
    ),
  };
}

function factsOf({ power, gear, purchaseDc }: CatalogEntry): PartView[] {
  if (power && powerError(power)) return [];
  if (power?.feat) return featFacts(power);
  if (power) {
    const figures = powerFigures(
      preparePower(undefined, power, { ranks: power.ap ? power.ranks : 1, level: 1 }),
    );
    const aps = power.ap ? [{ label: t("field.aps"), value: String(power.ranks) }] : [];
    return [...aps, ...priceFigure(undefined, power), ...figures];
  }
  const carried = gear?.powers.map(({ name }) => name).join(", ");
  return [
    ...(purchaseDc === undefined ? [] : [{ label: t("figure.purchaseDc"), value: String(purchaseDc) }]),
    ...(carried ? [{ label: t("tab.powers"), value: carried }] : []),
  ];
}

/** The character or device that the rows' buttons act for. */
export interface Taker {
  readonly name: string;
  /** The names of what it has already. */
  readonly held: ReadonlySet<string>;
  readonly buys: boolean;
}

/** Gear is bought, and only a GM can give it instead. */
function buttonsOf({ name: item, gear }: CatalogEntry, { name, buys }: Taker): object {
  if (!gear || !buys) return { add: t("browser.addTo", { item, name }) };
  return {
    buy: t("browser.buyFor", { item, name }),
    give: game.user.isGM && t("browser.giveTo", { item, name }),
  };
}

export function rowsView(
  entries: readonly CatalogEntry[],
  character: Character | undefined,
  taker: Taker | undefined,
): object[] {
  const titles = new Map(sourceChoices(entries[0]?.type ?? "").map(({ value, label }) => [value, label]));
  return entries.map((entry) => {
    const { uuid, name, img, type, blurb, power, source } = entry;
    if (entry.creature)
      return { uuid, name, img, blurb, source: titles.get(source), ...creatureRow(entry.creature) };
    const facts = orRefusal(() => factsOf(entry));
    const bar =
      facts instanceof Refusal
        ? facts.reason
        : ((power && powerError(power)) ?? (character && whyIneligible(character, entry)));
    return {
      ...{ uuid, name, img, blurb, source: titles.get(source), facts: facts instanceof Refusal ? [] : facts },
      tag: power?.feat
        ? t(`featCategory.${power.feat.category}`)
        : power && isRanked(power)
          ? t(`group.${power.group}`)
          : typeName(type),
      bar: bar && reasonText(bar),
      held: taker?.held.has(name),
      ...(taker && buttonsOf(entry, taker)),
    };
  });
}

/** Why a number typed into a filter cannot be read, and so finds nothing. */
export function filterError(filters: Filters): string | undefined {
  const typed = (["energy", "purchaseDc"] as const).filter((name) => filters[name].trim());
  const reason = reasonAgainst(() =>
    typed.map((name) => readNumber(filters[name], `browser.filter.${name}`)),
  );
  return reason && reasonText(reason);
}
