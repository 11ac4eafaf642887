import { PowerData } from "../../data/items.ts";
import { formula, readFields } from "../../rules/core/fields.ts";
import { valueOf } from "../../rules/core/formula.ts";
import { findId } from "../../rules/core/input.ts";
import { sum } from "../../rules/core/parts.ts";
import { recordOf } from "../../rules/core/records.ts";
import { type Gift, GIFT_KINDS, type GiftKind, priceOfGift } from "../../rules/model/ap/gift.ts";
import { ATTRIBUTES } from "../../rules/model/ap/spheres.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { SKILL_IDS } from "../../rules/model/characters/skills.ts";
import type { Power } from "../../rules/model/powers/power.ts";
import { MOST_GIFTS, readGifts, usualCostsOf } from "../../rules/powers/ap/gift-input.ts";
import { apPriceOf } from "../../rules/powers/ap/price.ts";
import { preparePower } from "../../rules/powers/definition/prepared.ts";
import { fullStrength, powerError } from "../../rules/powers/definition/stats.ts";
import { SYSTEM } from "../../system.ts";
import { t } from "../../text/words.ts";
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
  selectControl,
  textControl,
  textIn,
} from "./controls.ts";
import { characterAt, openIntentForm, targetedCharacters, titleFor } from "./intent-form.ts";

const LISTS = ["ap-powers", "powers", "feats"];

const powersAmong = (items: readonly { system: unknown }[]): Power[] =>
  items.flatMap(({ system }) =>
    system instanceof PowerData && !system.power.transforms ? system.power : [],
  );

/** One of each name: the giver's own before the world's, and the world's before a compendium's. */
export async function bestowablePowers({ build }: Character, lists = LISTS): Promise<Map<string, Power>> {
  const packs = lists
    .flatMap((name) => game.packs.get(`${SYSTEM}.${name}`) ?? [])
    .filter(({ visible }) => visible);
  const packed = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as {
    system: unknown;
  }[];
  const own = [...build.powers, ...(build.feats ?? [])].filter(
    ({ device, transforms }) => !device && !transforms,
  );
  const all = [...powersAmong(packed), ...powersAmong(game.items.filter(({ visible }) => visible)), ...own];
  return new Map(all.map((power) => [power.name, power]));
}

/** The values of one gift's controls, without their place in the list. */
const valuesAt = (values: FormValues, index: number): FormValues =>
  recordOf(
    ["giftKind", "listed", "giftName", "aps", "baseCost", "factorCost", "shifts", "attribute", "permanent"],
    (name) => values[`${name}-${index}`],
  );

function giftIn(values: FormValues, powers: ReadonlyMap<string, Power>): Gift | undefined {
  const kind = findId(values.giftKind, GIFT_KINDS);
  const name = textIn(values.listed) ?? textIn(values.giftName) ?? "";
  if (!kind) return undefined;
  const usual = usualCostsOf({ kind, name });
  return {
    ...{ kind, name, aps: numberIn(values.aps) ?? 0, permanent: values.permanent === true },
    power: (kind === "power" || kind === "advantage") && values.listed ? powers.get(name) : undefined,
    baseCost: numberIn(values.baseCost) ?? usual.baseCost,
    factorCost: numberIn(values.factorCost) ?? usual.factorCost,
    ...{ shifts: numberIn(values.shifts), attribute: textIn(values.attribute) },
  };
}

const USUAL_MOST_BASE_COST = 100;

const baseCostOf = (power: Power | undefined): number =>
  (power && !powerError(power) && apPriceOf(undefined, power)?.baseCost) || 0;

function listFor(kind: GiftKind, powers: ReadonlyMap<string, Power>): Choice[] {
  if (kind === "attribute") return choicesOf("attribute", ATTRIBUTES);
  const suited = [...powers.values()].filter(({ feat }) => Boolean(feat) === (kind === "advantage"));
  const names = suited.map((power) => {
    const { name, ap, feat } = power;
    return {
      value: name,
      label: feat
        ? name
        : ap
          ? t("form.atBaseCost", { name, cost: baseCostOf(power) })
          : t("form.byRanks", { name }),
      ap,
    };
  });
  const listed =
    kind === "skill"
      ? byLabel(choicesOf("stat", SKILL_IDS))
      : [true, false].flatMap((aps) => byLabel(names.filter(({ ap }) => Boolean(ap) === aps)));
  return [...listed, { value: "", label: t("form.somethingElse") }];
}

function giftControls(
  values: FormValues,
  powers: ReadonlyMap<string, Power>,
  first: boolean,
  lasting: boolean,
): Control[] {
  const kinds = choicesOf("giftKind", GIFT_KINDS);
  const kindControl = selectControl("giftKind", first ? kinds : orNone("form.nothingMore", kinds));
  const gift = giftIn(
    {
      giftKind: first ? "power" : "",
      ...Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)),
    },
    powers,
  );
  if (!gift) return [kindControl];
  const { kind, power, permanent, shifts } = gift;
  const priced = kind === "attribute" || power?.ap !== undefined;
  const { baseCost, factorCost } = usualCostsOf(gift);
  const list = listFor(kind, powers);
  const usual = list.find(({ value }) => baseCostOf(powers.get(value)) <= USUAL_MOST_BASE_COST);
  return [
    kindControl,
    selectControl("listed", list, usual?.value, { label: t(`giftKind.${kind}`) }),
    values.listed === "" && textControl("giftName"),
    kind !== "advantage" && numberControl("aps", 1, { min: 1 }),
    !priced && numberControl("baseCost", baseCost, { min: 0 }),
    !priced &&
      permanent === true &&
      kind !== "advantage" &&
      numberControl("factorCost", factorCost, { min: 1 }),
    kind === "advantage" && numberControl("shifts", 0, { min: 0 }),
    Boolean(shifts) && selectControl("attribute", choicesOf("attribute", ATTRIBUTES)),
    lasting && checkboxControl("permanent"),
  ].filter((control) => control !== false);
}

/** Lists abilities to give, offering another line for as long as the last is filled in. */
export async function openBestow(actor: string, power: Power): Promise<unknown> {
  const giver = characterAt(actor);
  const powers = await bestowablePowers(giver);
  const { power: form, scope } = preparePower(giver, power, fullStrength(giver, power));
  const lasting = form.effects.some(
    (effect) =>
      effect.kind === "bestow" && valueOf(readFields({ permanent: formula() }, effect).permanent, scope),
  );
  const lines = (values: FormValues): FormValues[] => {
    const all = Array.from({ length: MOST_GIFTS }, (_, index) => valuesAt(values, index));
    return all.slice(0, all.findIndex(({ giftKind }, index) => index > 0 && !giftKind) + 1 || MOST_GIFTS);
  };
  const gifts = (values: FormValues): Gift[] => lines(values).flatMap((line) => giftIn(line, powers) ?? []);
  return openIntentForm({
    title: titleFor(power.name, actor),
    confirm: t("form.bestow"),
    sections: (values) =>
      lines(values).map((line, index) => ({
        id: `gift-${index}`,
        legend: t("form.gift", { nth: index + 1 }),
        controls: giftControls(line, powers, !index, lasting).map((control) => ({
          ...control,
          name: `${control.name}-${index}`,
        })),
      })),
    figures: (values) => [
      {
        label: t("figure.price"),
        value: t("figure.inApPoints", { points: sum((readGifts(gifts(values)) ?? []).map(priceOfGift)) }),
      },
      { label: t("counter.apPoints"), value: String(characterAt(actor).counters.apPoints) },
    ],
    intent: (values) => ({
      type: "power",
      actor,
      item: power.id,
      targets: targetedCharacters(),
      gifts: gifts(values),
    }),
  });
}
