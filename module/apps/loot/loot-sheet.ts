import { lootOf } from "../../data/loot.ts";
import { idOf } from "../../data/marker.ts";
import { LOOT_KINDS } from "../../rules/model/gear/gear.ts";
import { templatePath } from "../../system.ts";
import { t } from "../../text/words.ts";
import { checkboxControl, choicesOf, selectControl } from "../forms/controls.ts";
import { enriched } from "../sheets/editing.ts";
import { type RenderOptions, SheetMixin, type SheetTab } from "../sheets/sheet-mixin.ts";
import { enableLootDrag } from "./dragging.ts";

export class LootSheet extends SheetMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["os-loot"],
    position: { width: 540, height: 620 },
  };

  static override PARTS = { header: { template: templatePath("loot/header") } };

  /** Who would take follows the selected token. */
  readonly #follow = (): void => void this.render({ parts: ["contents"] });

  protected override get tabList(): SheetTab[] {
    return [{ id: "contents", icon: "fa-box-open", template: "loot/tab", shown: true }];
  }

  protected override get startsEditing(): boolean {
    return game.user.isGM && this.actor.items.size === 0;
  }

  protected override async _prepareContext(
    options: RenderOptions,
  ): Promise<foundry.applications.sheets.ActorSheetV2.RenderContext> {
    const { actor } = this;
    const { kind = "chest", locked = false, description = "" } = lootOf(actor) ?? {};
    const { contentsView, defaultTaker } = await import("./contents.ts");
    return Object.assign(await super._prepareContext(options), {
      ...{ actor, description, story: await enriched(actor, description) },
      subtitle: [t(`lootKind.${kind}`), ...(locked ? [t("field.locked")] : [])].join(" · "),
      settings: [
        selectControl("system.kind", choicesOf("lootKind", LOOT_KINDS), kind, { label: t("loot.kind") }),
        checkboxControl("system.locked", locked, { label: t("field.locked") }),
      ],
      contents: contentsView(actor, defaultTaker()),
    });
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    Hooks.on("controlToken", this.#follow);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    Hooks.off("controlToken", this.#follow);
  }

  protected override _attachPartListeners(id: string, element: HTMLElement, options: RenderOptions): void {
    super._attachPartListeners(id, element, options);
    enableLootDrag(element, this.actor);
  }

  protected override actionFor({ dataset }: HTMLElement, event: MouseEvent): () => unknown {
    const [{ actor }, { action = "", id = "" }] = [this, dataset];
    return async () => {
      if (action === "take" || action === "takeSome")
        return (await import("./taking.ts")).clickLoot(
          actor,
          (await import("./contents.ts")).defaultTaker(),
          dataset,
        );
      const { VIEWER_ACTIONS, OWNER_ACTIONS } = await import("../sheets/actor-actions.ts");
      const run = VIEWER_ACTIONS[action] ?? (this.isEditable ? OWNER_ACTIONS[action] : undefined);
      return run?.({ actor, who: idOf(actor), id, quick: event.shiftKey });
    };
  }
}
