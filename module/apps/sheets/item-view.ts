import { dataOf } from "../../data/actors.ts";
import { ClassData, OccupationData } from "../../data/classes.ts";
import { GearData, gearIn } from "../../data/gear.ts";
import { featIn, hazardIn, PowerData, WeaponData } from "../../data/items.ts";
import { characterOf } from "../../play/snapshot.ts";
import { MOST_RANKS } from "../../rules/core/limits.ts";
import { orRefusal, type Reason, Refusal } from "../../rules/core/refusal.ts";
import { isRanked, type Power } from "../../rules/model/powers/power.ts";
import { powerErrorFor } from "../../rules/powers/definition/stats.ts";
import { whyUnqualified } from "../../rules/powers/feats/prerequisites.ts";
import { weaponError } from "../../rules/procedures/combat/weapons/profile.ts";
import { reasonText, t } from "../../text/words.ts";
import type { PartView } from "../breakdown.ts";
import { featFacts } from "../feat-facts.ts";
import { type Control, numberControl, selectControl } from "../forms/controls.ts";
import { isCopy } from "../item-update/origin.ts";
import { weaponFacts } from "../weapon-figures.ts";
import { apInputs, apPriceView } from "./ap-item-view.ts";
import { enriched } from "./editing.ts";
import { gearItemView } from "./gear-item-view.ts";
import { descriptionOf, type ShownItem } from "./item-info.ts";
import { evolutionsView, learningView } from "./learning-view.ts";
import { levelsView } from "./levels-view.ts";

/** The first thing that keeps an item from being played. */
function itemError(item: ShownItem): Reason | undefined {
  const system: unknown = item.system;
  if (system instanceof PowerData) return powerErrorFor(dataOf(item.actor)?.stats, system.power);
  return system instanceof WeaponData ? weaponError(dataOf(item.actor)?.stats, system.weapon) : undefined;
}

export function headerView(item: ShownItem): object {
  const system: unknown = item.system;
  const power =
    system instanceof PowerData && !item.limited && !system.power.hazard && !system.power.feat
      ? system.power
      : undefined;
  const [error, category] = [!item.limited && itemError(item), featIn(item)?.feat?.category];
  const origin = power?.ap
    ? [`sphere.${power.ap.sphere}`, `apType.${power.ap.apType}`]
    : [`descriptor.${power?.descriptor}`];
  const tags = power ? [`group.${power.group}`, ...origin].map((key) => t(key)) : [];
  return {
    item,
    kind: [
      category ? t(`featCategory.${category}`) : game.i18n.localize(`TYPES.Item.${item.type}`),
      ...tags,
    ].join(" · "),
    fault: error && reasonText(error),
    copiable: Boolean(item.pack) && !item.actor && game.user.can("ITEM_CREATE"),
  };
}

/** What a Summary tab holds. Play mode shows `basics` as facts. */
interface Summary {
  readonly basics: readonly Control[];
  readonly facts?: readonly PartView[];
}

function powerView(item: ShownItem, power: Power): Summary & Record<string, unknown> {
  const learned = power.choices.flatMap(({ when, style, name, picked, options }, index) =>
    when === "learn" && style === "one"
      ? selectControl(
          `system.choices.${index}.picked`,
          options.map(({ id, name }) => ({ value: id, label: name })),
          picked,
          { label: name },
        )
      : [],
  );
  const ranks = numberControl("system.ranks", power.ranks, {
    label: t("part.ranks"),
    min: 0,
    max: MOST_RANKS,
  });
  const [user, sound, ranked] = [dataOf(item.actor)?.stats, !itemError(item), isRanked(power)];
  const choosable =
    sound && item.actor && power.choices.some(({ when, style }) => when === "learn" && style !== "one");
  const { narration } = power;
  if (power.feat) {
    const unqualified = user && whyUnqualified(user, power);
    const facts = sound ? featFacts(power, item.actor ? characterOf(item.actor) : undefined) : [];
    return {
      basics: learned,
      facts,
      narration,
      choosable,
      trouble: unqualified && reasonText({ ...unqualified, key: "unmetPrerequisite" }),
    };
  }
  // A formula that is sound at ordinary strength may still fail at this one, and the sheet must open to mend it.
  const figures =
    sound &&
    orRefusal(() => ({
      levels: levelsView(user, power),
      apPrice: apPriceView(user, power),
      // The others have them on their Learning tab.
      evolutions: !ranked && evolutionsView(user, power),
    }));
  return {
    ...(figures instanceof Refusal ? { trouble: reasonText(figures.reason) } : figures),
    basics: [...(ranked ? [{ ...ranks, halves: true }] : apInputs(user, power)), ...learned],
    narration,
    choosable,
  };
}

function factOf({ type, label, value, options }: Control): PartView | [] {
  if (type === "checkbox") return value ? { label, value: t("builder.yes") } : [];
  const picked = options?.find((option) => option.value === value) ?? options?.[0];
  return { label, value: picked?.label ?? String(value) };
}

async function summaryOf(item: ShownItem, editing: boolean): Promise<Summary> {
  const system: unknown = item.system;
  if (item.limited) return { basics: [] };
  if (system instanceof ClassData || system instanceof OccupationData)
    return (await import("./class-item-view.ts")).planSummary(system, editing);
  if (hazardIn(item)) return { basics: [], facts: [{ label: t("hazard.toUse"), value: t("hazard.howTo") }] };
  if (system instanceof PowerData) return powerView(item, system.power);
  const gear = system instanceof GearData ? gearItemView(system.gear) : { basics: [] };
  return { ...gear, facts: system instanceof WeaponData ? weaponFacts(system.weapon) : [] };
}

export async function tabView(item: ShownItem, tab: string | undefined, editing: boolean): Promise<object> {
  const system: unknown = item.system;
  if (tab === "learning" && system instanceof PowerData) {
    const learning = orRefusal(() => learningView(dataOf(item.actor)?.stats, system.power));
    return learning instanceof Refusal ? {} : { learning };
  }
  if (tab !== "summary") return {};
  const [description, { basics, facts = [], ...rest }] = [
    descriptionOf(item),
    await summaryOf(item, editing),
  ];
  return {
    ...{ ...rest, description, story: await enriched(item, description) },
    basics: editing ? basics : [],
    facts: [...facts, ...(editing ? [] : basics.flatMap(factOf))],
    updatable: item.isOwner && isCopy(item),
    forSale: (!item.actor && !hazardIn(item)) || gearIn(item)?.planned,
  };
}
