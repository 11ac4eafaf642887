import { reportingRefusals } from "../../play/asking.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { closestTo } from "../clicks.ts";
import { giveItem } from "../drops.ts";

/** Foundry lets only a sheet's owners drag from it and drop on it. Loot is open to others, so it has its own listeners. */
export function enableLootDrag(part: HTMLElement, holder?: Actor.Implementation): void {
  part.addEventListener("dragstart", (event) => {
    const uuid = closestTo(event, "[data-uuid]")?.dataset.uuid;
    if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
  });
  if (!holder) return;
  part.addEventListener("dragover", (event) => event.preventDefault());
  part.addEventListener("drop", (event) => {
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
      uuid?: string;
    };
    if (!uuid || closestTo(event, "prose-mirror")) return;
    event.preventDefault();
    event.stopPropagation();
    void reportingRefusals(async () => {
      const item: unknown = await fromUuid(uuid);
      if (!(item instanceof Item)) refuse("onlyGear", { name: literalLabel(holder.name) });
      if (item.actor !== holder) await giveItem(holder, item as Item.Implementation);
    });
  });
}
