import { dataOf } from "../../../data/actors.ts";
import { ClassData, MOST_LEVELS, OccupationData } from "../../../data/classes.ts";
import { changeCounterByHand } from "../../../play/counters.ts";
import { refuse } from "../../../rules/core/refusal.ts";
import { heroLevels } from "../../../rules/model/advancement/levels.ts";
import type { Build } from "../../../rules/model/characters/character.ts";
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
import { goTo } from "./progress.ts";

export const buildOf = (actor: Actor.Implementation): Build =>
  dataOf(actor)?.stats.build ?? refuse("notACharacter");

export async function itemAt(uuid: string): Promise<Item.Implementation> {
  const item: unknown = await fromUuid(uuid);
  return item instanceof Item ? (item as Item.Implementation) : refuse("itemGone");
}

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

/** Gives the starting feats and features that a level names. One that is in no compendium stays owed. */
async function giveFeatures(actor: Actor.Implementation, level: number): Promise<void> {
  const build = buildOf(actor);
  // One proficiency feat takes the usual ones away, and an NPC has no Build tab to make up the rest.
  const isGiven = (slot: FeatSlot): boolean =>
    build.powerLevel === null ? isFixedSlot(slot) : slot.kind === "feature";
  const owed = featAllowance(build).slots.filter(
    (slot) => slot.level === level && isGiven(slot) && !slot.held,
  );
  const feats = owed.length ? await entriesOfType("feat") : [];
  for (const { key, names } of owed) {
    const entry = entryNamed(feats, names[0] ?? "");
    if (entry) await fillSlot(actor, key, entry.uuid);
  }
}

/** One more level in a class, with all that it brings unasked and a record by which to take it back. */
export async function takeLevel(
  actor: Actor.Implementation,
  item: Item.Implementation,
): Promise<Item.Implementation> {
  const build = buildOf(actor);
  const level = heroLevels(build).length + 1;
  const twin = actor.items.find(({ type, name }) => type === "class" && name === item.name);
  if (twin?.system instanceof ClassData) {
    if (twin.system.levels >= MOST_LEVELS) refuse("lastLevel", { levels: MOST_LEVELS });
    await twin.update({ system: { levels: twin.system.levels + 1 } });
  }
  const held = twin ?? (await addCopy(actor, item, { system: { levels: 1 } }));
  const earlier = (build.levelRecords ?? []).filter((record) => record.level < level);
  await update(actor, {
    "system.levelRecords": [...earlier, { level, classId: held.id, before: purchasesOf(build) }],
  });
  await giveFeatures(actor, level);
  await changeWealth(actor, wealthEarnedAt({ deeds: dataOf(actor)?.state.deeds ?? [] }, level));
  goTo(actor, { step: level === 1 ? "class" : "scores" });
  return held;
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
  goTo(actor, { step: "occupation" });
  return made;
}
