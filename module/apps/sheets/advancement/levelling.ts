import { dataOf } from "../../../data/actors.ts";
import { ClassData, MOST_LEVELS, OccupationData } from "../../../data/classes.ts";
import { changeCounterByHand } from "../../../play/counters.ts";
import { sum } from "../../../rules/core/parts.ts";
import { refuse } from "../../../rules/core/refusal.ts";
import { heroLevels } from "../../../rules/model/advancement/levels.ts";
import {
  featAllowance,
  type FeatSlot,
  isFixedSlot,
  OCCUPATION_SLOT,
} from "../../../rules/powers/advancement/feat-slots.ts";
import { purchasesOf } from "../../../rules/powers/advancement/taking-back.ts";
import { wealthEarnedAt } from "../../../rules/procedures/advancement/earning.ts";
import { SYSTEM } from "../../../system.ts";
import { addCopy } from "../../item-copies.ts";
import { update } from "../editing.ts";
import { entriesOfType, entryNamed } from "./offers.ts";
import { buildOf, goOnFrom } from "./progress.ts";

export async function itemAt(uuid: string): Promise<Item.Implementation> {
  const item: unknown = await fromUuid(uuid);
  return item instanceof Item ? (item as Item.Implementation) : refuse("itemGone");
}

export const wealthAt = (actor: Actor.Implementation, level: number): number =>
  wealthEarnedAt({ deeds: dataOf(actor)?.state.deeds ?? [] }, level);

export async function changeWealth(actor: Actor.Implementation, by: number): Promise<void> {
  const value = Math.max(0, (dataOf(actor)?.wealth.value ?? 0) + by);
  if (by)
    await (actor.pack
      ? update(actor, { "system.wealth.value": value })
      : changeCounterByHand(actor, "wealth", { by }));
}

export const fillSlot = async (
  actor: Actor.Implementation,
  slot: string,
  uuid: string,
): Promise<Item.Implementation> => addCopy(actor, await itemAt(uuid), { flags: { [SYSTEM]: { slot } } });

/** Gives the starting feats and features of the levels from this one on. One that is in no compendium stays owed. */
async function giveFeatures(actor: Actor.Implementation, level: number): Promise<void> {
  const build = buildOf(actor);
  // One proficiency feat takes the usual ones away, and an NPC has no Build tab to make up the rest.
  const isGiven = (slot: FeatSlot): boolean =>
    build.powerLevel === null ? isFixedSlot(slot) : slot.kind === "feature";
  const owed = featAllowance(build).slots.filter(
    (slot) => slot.level >= level && isGiven(slot) && !slot.held,
  );
  const feats = owed.length ? await entriesOfType("feat") : [];
  for (const { key, names } of owed) {
    const entry = entryNamed(feats, names[0] ?? "");
    if (entry) await fillSlot(actor, key, entry.uuid);
  }
}

/** More levels in a class, with all that they bring unasked and a record by which to take them back. */
export async function takeLevel(
  actor: Actor.Implementation,
  item: Item.Implementation,
  count = 1,
): Promise<Item.Implementation> {
  const build = buildOf(actor);
  const first = heroLevels(build).length + 1;
  const twin =
    item.parent === actor
      ? item
      : actor.items.find(({ type, name }) => type === "class" && name === item.name);
  if (twin?.system instanceof ClassData) {
    const levels = twin.system.levels + count;
    if (levels > MOST_LEVELS) refuse("lastLevel", { levels: MOST_LEVELS });
    await twin.update({ system: { levels } });
  }
  const held = twin ?? (await addCopy(actor, item, { system: { levels: count } }));
  const taken = Array.from({ length: count }, (_, index) => first + index);
  const records = build.levelRecords ?? [];
  await update(actor, {
    "system.levelRecords": [
      ...records.filter(({ level }) => !taken.includes(level)),
      ...taken.map((level) => ({
        ...{ level, classId: held.id },
        ...(level === first && { before: purchasesOf(build) }),
      })),
    ],
  });
  await giveFeatures(actor, first);
  // A level that still had a record was typed away or deleted, which left its Wealth with the hero.
  const returned = taken.filter((level) => !records.some((record) => record.level === level));
  await changeWealth(actor, sum(returned.map((level) => wealthAt(actor, level))));
  goOnFrom(actor, first === 1 ? "class" : "scores");
  return held;
}

/** Levels that are typed in for a hero are taken as a click takes them. Any other number is only stored. */
export function setLevels(item: Item.Implementation, levels: number): Promise<unknown> {
  const { actor, system } = item;
  const added = system instanceof ClassData ? levels - system.levels : 0;
  return actor && added > 0 && buildOf(actor).powerLevel === null
    ? takeLevel(actor, item, added)
    : update(item, { system: { levels } });
}

/** Takes away a hero's occupation, with its feat and its Wealth. */
export async function leaveOccupation(actor: Actor.Implementation): Promise<void> {
  const build = buildOf(actor);
  const occupation = build.background?.occupation;
  if (!occupation) return;
  const feats = featAllowance(build).slots.flatMap(({ key, held }) =>
    key === OCCUPATION_SLOT ? (held?.id ?? []) : [],
  );
  await actor.deleteEmbeddedDocuments("Item", [occupation.id, ...feats]);
  await changeWealth(actor, -occupation.wealth);
}

/** A hero has one occupation, so this replaces any other. */
export async function takeOccupation(
  actor: Actor.Implementation,
  item: Item.Implementation,
): Promise<Item.Implementation> {
  const system: unknown = item.system;
  if (!(system instanceof OccupationData)) refuse("itemGone");
  await leaveOccupation(actor);
  const made = await addCopy(actor, item, { system: { chosen: [] } });
  await changeWealth(actor, system.wealth);
  goOnFrom(actor, "occupation");
  return made;
}
