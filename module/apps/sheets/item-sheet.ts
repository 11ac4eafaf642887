import { MOST_LEVELS } from "../../data/classes.ts";
import { gearIn } from "../../data/gear.ts";
import { PowerData } from "../../data/items.ts";
import { reportingRefusals } from "../../play/asking.ts";
import { readOption } from "../../rules/core/input.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { STUDIES } from "../../rules/procedures/advancement/training.ts";
import { templatePath } from "../../system.ts";
import { t } from "../../text/words.ts";
import { openBrowser } from "../browser/open.ts";
import type { Builder } from "../builder/builder.ts";
import { addPowerToDevice, checkAlterable, defaultShopper, sheetShoppers } from "../gear-items.ts";
import { changeAt, listAt, queueSave, update } from "./editing.ts";
import { isBlankItem, nodeTypeOf } from "./item-info.ts";
import { type RenderOptions, SheetMixin, type SheetTab } from "./sheet-mixin.ts";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

/** The sheet of every item. Foundry stores a chosen sheet by its class name, so that stays. */
export class GearSheet extends SheetMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["os-item"],
    position: { width: 640, height: 760 },
  };

  static override PARTS = { header: { template: templatePath("item/header") } };

  #builder: Builder | undefined;
  /** It was made in order to be changed. */
  #copied = false;

  protected override get tabList(): SheetTab[] {
    const { item } = this;
    const tabs = [
      { id: "summary", icon: "fa-scroll", shown: true },
      {
        id: "learning",
        icon: "fa-graduation-cap",
        shown: !item.limited && nodeTypeOf(item) === "power",
      },
      { id: "workings", icon: "fa-gears", shown: !item.limited && nodeTypeOf(item) !== undefined },
    ];
    return tabs.map((tab) => ({ ...tab, template: `item/${tab.id}` }));
  }

  protected override get startsEditing(): boolean {
    return this.#copied || gearIn(this.item)?.planned === true || isBlankItem(this.item);
  }

  /** Where the builder is drawn, while its tab is open. */
  get #host(): HTMLElement | undefined {
    const part = this.openTab === "workings" ? this.parts.workings : undefined;
    return part?.querySelector<HTMLElement>(".os-builder") ?? undefined;
  }

  protected override _configureRenderOptions(options: RenderOptions & { parts?: string[] }): void {
    const isNewPower = this.item.system instanceof PowerData && isBlankItem(this.item);
    if (options.isFirstRender && isNewPower && this.editing) this.tabGroups.primary ??= "workings";
    super._configureRenderOptions(options);
    // The builder redraws itself, in place.
    if (!options.isFirstRender && this.#host)
      options.parts = options.parts?.filter((id) => id !== "workings");
  }

  protected override async _prepareContext(options: RenderOptions): Promise<ItemSheetV2.RenderContext> {
    const { item, openTab, editing } = this;
    const context = await super._prepareContext(options);
    const sort = openTab === "workings" && nodeTypeOf(item);
    if (sort) this.#builder ??= await (await import("../builder/builder.ts")).Builder.load(item, sort);
    const { headerView, tabView } = await import("./item-view.ts");
    return Object.assign(context, headerView(item), await tabView(item, openTab, editing));
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (this.#host) this.#builder?.show(this.#host, this.editing);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    void this.#builder?.close();
    this.#builder = undefined;
    sheetShoppers.delete(this);
  }

  protected override _attachPartListeners(id: string, element: HTMLElement, options: RenderOptions): void {
    super._attachPartListeners(id, element, options);
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => this.#onDrop(event));
  }

  #onDrop(event: DragEvent): void {
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
      uuid?: string;
    };
    if (!uuid || (event.target as Element).closest("prose-mirror")) return;
    event.preventDefault();
    event.stopPropagation();
    void reportingRefusals(async () => {
      const dropped: unknown = await fromUuid(uuid);
      if (!(dropped instanceof Item) || !this.isEditable)
        refuse("dropOnItem", { item: literalLabel(this.item.name) });
      await addPowerToDevice(this.item, dropped as Item.Implementation);
    });
  }

  protected override vet(changes: Record<string, unknown>): void {
    if ("system.powers" in changes) checkAlterable(gearIn(this.item));
  }

  /** Makes a copy in the world, which can be changed, and opens that in place of this. */
  async #copyToWorld(): Promise<void> {
    const data = game.items.fromCompendium(this.item);
    const sheet: unknown = (await Item.implementation.create({ ...data, folder: null }))?.sheet;
    if (!(sheet instanceof GearSheet)) return;
    sheet.#copied = true;
    sheet.tabGroups.primary = this.openTab ?? null;
    await Promise.all([sheet.render({ force: true }), this.close()]);
  }

  protected override actionFor({ dataset }: HTMLElement): (() => unknown) | undefined {
    const { item } = this;
    const { action = "", list: path = "", kind, index } = dataset;
    const relist = (change: (list: unknown[]) => unknown[]): Promise<unknown> =>
      queueSave(() => {
        const changes = changeAt(item, path, change(listAt(item, path)));
        this.vet(changes);
        return update(item, changes);
      });
    const anyones: Readonly<Record<string, () => unknown>> = {
      buy: async () =>
        (await import("../forms/buying.ts")).openPurchase(item, sheetShoppers.get(this) ?? defaultShopper()),
      copyToWorld: () => this.#copyToWorld(),
    };
    const owners: typeof anyones = {
      addEntry: () => relist((list) => [...list, { name: t(`entry.${kind}.one`) }]),
      addGain: () =>
        relist((list) => [
          ...list,
          { level: Math.min(MOST_LEVELS, list.length + 1), kind: "bonusFeat", name: "" },
        ]),
      removeEntry: () => relist((list) => list.toSpliced(Number(index), 1)),
      study: async () =>
        (await import("../forms/learning.ts")).openStudy(item, readOption(kind, "field.study", STUDIES)),
      choose: async () => (await import("../forms/learning.ts")).openLearning(item),
      update: async () => (await import("../item-update/dialog.ts")).openUpdate(item),
      browse: () => openBrowser({ type: "power", device: item }),
    };
    return anyones[action] ?? (this.isEditable ? owners[action] : undefined);
  }
}
