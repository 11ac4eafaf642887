import { dataOf } from "../../data/actors.ts";
import { idOf } from "../../data/marker.ts";
import { reportingRefusals } from "../../play/asking.ts";
import { characterOf } from "../../play/snapshot.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { templatePath } from "../../system.ts";
import { closestTo } from "../clicks.ts";
import { giveItem } from "../drops.ts";
import { addPowerToDevice, carriesPowers } from "../gear-items.ts";
import { enableHotbarDrag } from "../hotbar.ts";
import type { ActorContext } from "./actor-context.ts";
import { ACTOR_TABS } from "./actor-tabs.ts";
import { type RenderOptions, SheetMixin, type SheetTab } from "./sheet-mixin.ts";
import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;
import Mixin = foundry.applications.api.HandlebarsApplicationMixin;

/** Narrow, and just clear of Foundry's scene controls, so that a fight stays in view. */
const BESIDE_THE_FIGHT = { left: 110, width: 520 };

export class CharacterSheet extends SheetMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = {
    classes: ["os-actor"],
    window: {
      controls: [
        {
          icon: "fa-solid fa-copy",
          label: "OS.statBlock.copy",
          action: "copyStatBlock",
          ownership: "OBSERVER",
        },
      ],
    },
    actions: {
      copyStatBlock(this: CharacterSheet): Promise<void> {
        return reportingRefusals(async () =>
          (await import("../stat-blocks/actors.ts")).copyStatBlock(this.actor),
        );
      },
    },
    position: { width: 800, height: 780 },
  };

  static override PARTS = {
    header: { template: templatePath("actor/header") },
    rail: { template: templatePath("actor/rail"), scrollable: [""] },
  };

  #unfolded = false;
  #movedAside = false;
  #watcher: IntersectionObserver | undefined;

  /** Undefined for a user who may see no numbers. */
  get #subject(): ActorContext | undefined {
    const { actor, editing } = this;
    const [data, character] = [dataOf(actor), characterOf(actor)];
    return data && character && !actor.limited
      ? { actor, data, character, editing, unfolded: this.#unfolded }
      : undefined;
  }

  protected override get tabList(): SheetTab[] {
    const actorCtx = this.#subject;
    return ACTOR_TABS.map(({ id, icon, template, shown, count }) => ({
      ...{ id, icon, template },
      shown: actorCtx !== undefined && (shown?.(actorCtx) ?? true),
      // The list is asked for several times in a render, and its counts only once.
      get count() {
        return actorCtx && count?.(actorCtx);
      },
    }));
  }

  protected override get startsEditing(): boolean {
    return this.actor.items.size === 0;
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && !this.actor.items.size) this.tabGroups.primary ??= "build";
    // Only once, so that it stays wherever its user then puts it.
    if (options.isFirstRender && !this.#movedAside && this.actor.inCombat) {
      this.#movedAside = true;
      options.position = { ...BESIDE_THE_FIGHT, ...options.position };
    }
    super._configureRenderOptions(options);
  }

  protected override _configureRenderParts(
    options: Mixin.RenderOptions,
  ): Record<string, Mixin.HandlebarsTemplatePart> {
    const parts = super._configureRenderParts(options);
    return this.actor.limited ? { ...parts, header: { template: templatePath("actor/limited") } } : parts;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<ActorSheetV2.RenderContext> {
    const [{ actor, openTab }, actorCtx] = [this, this.#subject];
    const context = Object.assign(await super._prepareContext(options), { actor, gm: game.user.isGM });
    if (!actorCtx)
      return Object.assign(context, await (await import("./details-view.ts")).biographyView(actor));
    const { vitalsView } = await import("./vitals-view.ts");
    const tab = await ACTOR_TABS.find(({ id }) => id === openTab)?.view(actorCtx);
    return Object.assign(context, vitalsView(actorCtx.data, actorCtx.character), tab);
  }

  protected override _attachPartListeners(id: string, element: HTMLElement, options: RenderOptions): void {
    super._attachPartListeners(id, element, options);
    if (id === "conditions" && this.isEditable)
      void import("../conditions/palette.ts").then(({ listenToPalette }) =>
        listenToPalette(element, idOf(this.actor)),
      );
    if (element.querySelector(".os-offer-filter"))
      void import("./advancement/filter.ts").then(({ filterOffers }) => filterOffers(element));
    enableHotbarDrag(element, this.actor);
    const more = element.querySelector(".os-more");
    if (!more) return;
    this.#watcher?.disconnect();
    this.#watcher = new IntersectionObserver(([entry]) => {
      if (entry?.isIntersecting) void this.#unfold();
    });
    this.#watcher.observe(more);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#watcher?.disconnect();
    this.#unfolded = false;
  }

  #unfold(): Promise<unknown> {
    this.#unfolded = true;
    return this.render();
  }

  protected override actionFor({ dataset }: HTMLElement, event: MouseEvent): (() => unknown) | undefined {
    const { action = "", id = "" } = dataset;
    if (action === "unfold") return () => this.#unfold();
    if (action === "search")
      return async () => (await import("../loot/search-window.ts")).openSearch(idOf(this.actor));
    if (action === "print")
      return async () => (await import("../print/print.ts")).printCharacter(idOf(this.actor));
    return async () => {
      const { VIEWER_ACTIONS: OPEN_ACTIONS, OWNER_ACTIONS } = await import("./actor-actions.ts");
      const run = OPEN_ACTIONS[action] ?? (this.isEditable ? OWNER_ACTIONS[action] : undefined);
      return run?.({ actor: this.actor, who: idOf(this.actor), id, quick: event.shiftKey });
    };
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const onto = this.actor.items.get(closestTo(event, "[data-item-id]")?.dataset.itemId ?? "");
    if (onto && carriesPowers(onto) && (item.type as string) === "power") {
      await reportingRefusals(() => addPowerToDevice(onto, item));
      return null;
    }
    if (item.parent?.uuid === this.actor.uuid) return super._onDropItem(event, item);
    return (await reportingRefusals(() => giveItem(this.actor, item))) ?? null;
  }

  protected override _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<null> {
    return this.#refuseDrop(actor.name);
  }

  protected override _onDropFolder(_event: DragEvent, folder: Folder.Implementation): Promise<null> {
    return this.#refuseDrop(folder.name);
  }

  async #refuseDrop(what: string): Promise<null> {
    await reportingRefusals(() =>
      refuse("cannotHold", { item: literalLabel(what), name: literalLabel(this.actor.name) }),
    );
    return null;
  }
}

export class NpcSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = {
    classes: ["os-npc"],
    position: { width: 640, height: 680 },
  };
}
