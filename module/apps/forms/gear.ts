import { lootOf } from "../../data/loot.ts";
import { idOf } from "../../data/marker.ts";
import { actorOf } from "../../play/identity.ts";
import { keysOf } from "../../rules/core/records.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { MANNERS } from "../../rules/mechanics/checks/attempt.ts";
import { slotsTaken } from "../../rules/mechanics/gear/engines.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { findGear, type Gear, type GearType, ofType } from "../../rules/model/gear/gear.ts";
import { purchaseDc, saleValue } from "../../rules/model/gear/prices.ts";
import { isStack } from "../../rules/model/gear/stacks.ts";
import { LOCATIONS } from "../../rules/model/gear/tables.ts";
import type { GearIntent, Handling } from "../../rules/procedures/gear/handling.ts";
import { t } from "../../text/words.ts";
import { searchableBy, shownName } from "../loot/nearby.ts";
import {
  checkboxControl,
  type Choice,
  choicesOf,
  type Control,
  numberControl,
  numberIn,
  orNone,
  segmentedControl,
  selectControl,
  textControl,
  textIn,
} from "./controls.ts";
import { nearbyCharacters } from "./energy-sources.ts";
import {
  askToConfirm,
  characterAt,
  openIntentForm,
  submitOrOverrule,
  targetedCharacters,
  titleFor,
} from "./intent-form.ts";

type Controls = (holder: Character, gear: Gear, target?: string) => Control[];

const manner = (): Control[] => [segmentedControl("manner", choicesOf("manner", MANNERS))];

function joining(holder: Character, type: GearType, { joined }: Gear): Control[] {
  const others = ofType(holder, type).map(({ id, name }) => ({ value: id, label: name }));
  const usual = others.find(({ value }) => value !== joined)?.value ?? "";
  return [
    selectControl("to", orNone("form.none", others), usual, {
      label: game.i18n.localize(`TYPES.Item.${type}`),
    }),
  ];
}

/** The chests and stashes that a character can get at, or else the shops. */
const lootNear = (who: string, shops: boolean): Choice[] =>
  searchableBy(actorOf(who))
    .filter((one) => lootOf(one) !== undefined && (lootOf(one)?.kind === "shop") === shops)
    .map((one) => ({ value: idOf(one), label: shownName(one) }));

function other(who: string, label: string, more: readonly Choice[] = []): Control {
  const company = [...nearbyCharacters(who), ...more];
  return selectControl(
    "other",
    company,
    (company.find(({ value }) => targetedCharacters().includes(value)) ?? company[0])?.value,
    { label },
  );
}

/** Those that ask nothing happen on the click. */
const CONTROLS: Readonly<Partial<Record<Handling, Controls>>> = {
  ...{ buy: manner, refuel: manner, graft: manner, improve: manner, repair: manner, refresh: manner },
  craft: (_, gear) => [...manner(), numberControl("dc", purchaseDc(gear), { label: t("field.craftDc") })],
  connect: (holder, gear) => joining(holder, "engine", gear),
  load: (holder, gear) => joining(holder, "device", gear),
  wear(holder, { id, location }) {
    const places = keysOf(LOCATIONS).map((value) => ({
      value,
      label: t("form.slotsFree", {
        place: t(`location.${value}`),
        free: LOCATIONS[value] - slotsTaken(holder, value, id),
      }),
    }));
    return [
      selectControl("to", orNone("form.notWorn", places), location ? "" : "back", {
        label: t("field.location"),
      }),
    ];
  },
  draw: ({ id }) => [
    other(id, t("field.donor")),
    numberControl("amount", 4, { label: t("part.energy"), min: 1 }),
    checkboxControl("life"),
  ],
  hand: ({ id }, gear) => [
    other(id, t("field.recipient"), lootNear(id, false)),
    ...(isStack(gear) && gear.count > 1
      ? [numberControl("quantity", gear.count, { min: 1, max: gear.count })]
      : []),
  ],
  split: (_, { count }) => [numberControl("quantity", Math.floor(count / 2), { min: 1, max: count - 1 })],
  sell: ({ id }, _, shop) => [
    selectControl("other", orNone("loot.anyBuyer", lootNear(id, true)), shop, { label: t("field.buyer") }),
    checkboxControl("illegal"),
  ],
  damage: () => [textControl("amount", "1d6")],
};

export async function openGearAction(
  actor: string,
  item: string,
  op: Handling,
  target?: string,
): Promise<unknown> {
  const held = (): Gear => findGear(characterAt(actor), item) ?? refuse("itemGone");
  const intent: GearIntent = { type: "gear", actor, item, op, targets: [] };
  const [title, controls] = [
    titleFor(t("form.withItem", { action: t(`gear.${op}`), item: held().name }), actor),
    CONTROLS[op],
  ];
  if (op === "detonate" && !(await askToConfirm(title, t("form.detonateAsk")))) return undefined;
  if (!controls) return submitOrOverrule(intent);
  return openIntentForm({
    title,
    confirm: t(`gear.${op}`),
    sections: () => [{ id: op, controls: controls(characterAt(actor), held(), target) }],
    figures: ({ illegal }) =>
      op === "sell"
        ? [{ label: t("figure.saleValue"), value: String(saleValue(held(), illegal === true)) }]
        : undefined,
    intent: (values) => ({
      ...intent,
      targets: values.other ? [String(values.other)] : [],
      ...{ to: textIn(values.to), manner: textIn(values.manner), dc: numberIn(values.dc) },
      ...{ amount: textIn(values.amount), life: values.life === true || undefined },
      ...{ count: numberIn(values.quantity), illegal: values.illegal === true || undefined },
    }),
  });
}
