import { idOf } from "../../data/marker.ts";
import { storedItemOf } from "../../migrations/copies/compendia.ts";
import { isPowerType, type StoredItem } from "../../migrations/copies/design.ts";
import { mergeCopy, type Merged, updateWithPowers } from "../../migrations/copies/merging.ts";
import { templatePath } from "../../system.ts";
import { listText, notify, t } from "../../text/words.ts";
import { titleFor } from "../forms/intent-form.ts";
import { differencesBetween } from "./differences.ts";
import { originUuidOf, originsIn } from "./origin.ts";

/** Loads the entries of an item and of the powers in it, and gives the function that applies them to a copy. */
async function loadEntries(item: StoredItem): Promise<(copy: StoredItem) => Merged> {
  const entries = new Map<string | undefined, StoredItem>();
  for (const uuid of originsIn(item)) {
    const found: unknown = await fromUuid(uuid);
    if (found instanceof Item) entries.set(uuid, storedItemOf(found as Item.Implementation));
  }
  return (whole) =>
    updateWithPowers(whole, (copy) => {
      const entry = entries.get(originUuidOf(copy));
      return entry && mergeCopy(copy, entry.system);
    });
}

/** Shows what the compendium's version of an item would change, and takes it if the user agrees. */
export async function openUpdate(item: Item.Implementation): Promise<void> {
  const copy = storedItemOf(item);
  const update = await loadEntries(copy);
  const { system, lost } = update(copy);
  const differences = differencesBetween(copy.system, system, isPowerType(copy.type) ? "power" : "gear");
  if (!differences.length) {
    notify("info", t("update.current", { item: item.name }));
    return;
  }

  const isRedescribed = differences.some(({ what }) => what === t("update.field.description"));
  const answer = await foundry.applications.api.DialogV2.wait({
    window: {
      title: titleFor(
        t("update.title", { item: item.name }),
        item.actor && !item.actor.pack ? idOf(item.actor) : undefined,
      ),
    },
    classes: ["open-sky", "os-item-update"],
    position: { width: 680 },
    content: await foundry.applications.handlebars.renderTemplate(templatePath("item/update"), {
      differences,
      lost: lost.length > 0 && t("update.lost", { list: listText(lost) }),
    }),
    buttons: [
      { action: "update", label: "OS.update.confirm" },
      ...(isRedescribed && differences.length > 1 ? [{ action: "rules", label: "OS.update.rulesOnly" }] : []),
      { action: "cancel", label: "OS.update.cancel", default: true },
    ],
  });
  if (answer !== "update" && answer !== "rules") return;
  // Play may have gone on meanwhile, so the item's state is read again.
  const { system: now } = update(storedItemOf(item));
  const { description } = answer === "rules" ? storedItemOf(item).system : now;
  const changes: object = { system: { ...now, description } };
  await item.update(changes, { diff: false, recursive: false });
}
