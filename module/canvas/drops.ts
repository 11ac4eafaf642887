import { giveItem } from "../apps/drops.ts";
import { carriesPowers } from "../apps/gear-items.ts";
import { putOnHotbar, putShortcut, SHORTCUT, type Shortcut } from "../apps/hotbar.ts";
import { hazardIn } from "../data/items.ts";
import { reportingRefusals } from "../play/asking.ts";
import { idOfToken } from "../play/identity.ts";
import { literalLabel } from "../rules/core/parts.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Point } from "../rules/model/map/map.ts";
import type { Power } from "../rules/model/powers/power.ts";
import { notify, t } from "../text/words.ts";

interface Dropped {
  readonly type?: string;
  readonly uuid?: string;
  readonly x?: number;
  readonly y?: number;
}

async function itemOf({ uuid = "" }: Dropped): Promise<Item.Implementation> {
  const found: unknown = await fromUuid(uuid);
  return found instanceof Item ? found : refuse("itemGone");
}

/** The token that a click would reach: of those that the user sees there, the highest, and then the one in front. */
function tokenAt(x: number, y: number): TokenDocument.Implementation | undefined {
  const covers = (token: TokenDocument.Implementation): boolean => {
    const [at, { width, height }] = [token._source, token.getSize()];
    return x >= at.x && x < at.x + width && y >= at.y && y < at.y + height;
  };
  return canvas.tokens?.placeables
    .flatMap(({ isVisible, document }) => (isVisible && covers(document) ? document : []))
    .sort((a, b) => a.elevation - b.elevation || a.sort - b.sort)
    .at(-1);
}

/** A hazard that is dropped on one of the selected tokens is meant for them all. */
async function dropHazard(hazard: Power, scene: Scene.Implementation, at: Point): Promise<void> {
  const { exposeCharacters, placeHazard } = await import("../apps/forms/hazard.ts");
  const token = tokenAt(at.x, at.y);
  const selected = canvas.tokens?.controlled.map(({ document }) => document) ?? [];
  const victims = token && selected.includes(token) ? selected : [token];
  const targets = victims.flatMap((one) => (one && idOfToken(one)) ?? []);
  await (targets.length
    ? exposeCharacters(hazard, targets, scene.id ?? undefined)
    : placeHazard(hazard, scene, at));
}

async function dropOnMap(dropped: Dropped): Promise<void> {
  const { x = NaN, y = NaN } = dropped;
  const item = await itemOf(dropped);
  const hazard = hazardIn(item);
  if (hazard && canvas.scene) return dropHazard(hazard, canvas.scene, { x, y });
  const actor = tokenAt(x, y)?.actor;
  if (!actor) refuse("dropOnToken", { item: literalLabel(item.name) });
  if (item.actor === actor) return;
  if (await giveItem(actor, item))
    notify("info", t("canvas.given", { item: item.name, name: actor.token?.name ?? actor.name }));
}

async function dropOnHotbar(dropped: Dropped, slot: number | string): Promise<void> {
  const item = await itemOf(dropped);
  if (!item.actor || !(["power", "weapon"].includes(item.type) || carriesPowers(item)))
    refuse("dropOnHotbar", { item: literalLabel(item.name) });
  await putOnHotbar(item, `useItem(${JSON.stringify(item.uuid)})`, slot);
}

/** Foundry carries on with a drop unless the hook returns false at once. */
function interceptItemDrop(dropped: Dropped, handle: () => Promise<void>): boolean {
  if (dropped.type === "Item") void reportingRefusals(handle);
  return dropped.type !== "Item";
}

export function acceptDrops(): void {
  Hooks.on("dropCanvasData", (_, data) => interceptItemDrop(data, () => dropOnMap(data)));
  Hooks.on("hotbarDrop", (_, data: Dropped, slot) => {
    if (data.type !== SHORTCUT) return interceptItemDrop(data, () => dropOnHotbar(data, slot));
    void reportingRefusals(() => putShortcut(data as Shortcut, slot));
    return false;
  });
}
