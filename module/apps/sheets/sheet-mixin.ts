import type { DeepPartial } from "fvtt-types/utils";
import { reportingRefusals } from "../../play/asking.ts";
import { templatePath } from "../../system.ts";
import { isDoubleClick, pressLinksByKey, runOnce, stepThroughTabs } from "../clicks.ts";
import { loadPartials } from "../partials.ts";
import { keepInput, PendingClick, type Restore } from "../redraw.ts";
import { saveOnChange, skipOpenEditors, update } from "./editing.ts";

import DocumentSheetV2 = foundry.applications.api.DocumentSheetV2;
import Mixin = foundry.applications.api.HandlebarsApplicationMixin;

export type RenderOptions = DeepPartial<DocumentSheetV2.RenderOptions> & { isFirstRender: boolean };
type Parts = Record<string, Mixin.HandlebarsTemplatePart>;

/** A tab of a sheet. Its label is `OS.tab.<id>`, and its template holds only what goes inside it. */
export interface SheetTab {
  readonly id: string;
  readonly icon: string;
  readonly template: string;
  readonly shown: boolean;
  /** A number beside its label. */
  readonly count?: number;
}

/** What the mixin adds. A sheet overrides all but `editing` and `openTab`. */
declare class Sheet {
  /** Whether it is in edit mode, and not in play mode. Templates get this as `editing`. */
  get editing(): boolean;
  get openTab(): string | undefined;
  /** Every tab that it could have, in order. */
  protected get tabList(): readonly SheetTab[];
  /** The mode that it is in until its user picks one. */
  protected get startsEditing(): boolean;
  /** Throws a refusal to stop a typed change from being saved. */
  protected vet(changes: Record<string, unknown>): void;
  /** What a click on a `data-action` does, if anything. */
  protected actionFor(target: HTMLElement, event: MouseEvent): (() => unknown) | undefined;
}

const GROUP = "primary";

/** A class's levels bring more than a number. */
async function saveTyped(
  edited: Actor.Implementation | Item.Implementation,
  changes: Record<string, unknown>,
): Promise<unknown> {
  const levels = changes["system.levels"];
  return typeof levels === "number" && edited instanceof Item
    ? (await import("./advancement/levelling.ts")).setLevels(edited, levels)
    : update(edited, changes);
}

/**
 * The typings give these methods one type in Foundry's mixin and another in its sheets, and the compiler overflows
 * in comparing them. This comes first in an intersection, and fits both at once.
 */
declare class Shallow {
  protected _preRender(context: never, options: never): Promise<void>;
  protected _renderHTML(context: object, options: object): Promise<Record<string, HTMLElement>>;
}

type Mixed<Base extends Mixin.BaseClass, Instance> = Omit<Mixin.Mix<Base>, "prototype"> &
  (new (options: never) => Shallow & InstanceType<Mixin.Mix<Base>> & Instance);

type Plain = Mixed<typeof DocumentSheetV2<Actor.Implementation | Item.Implementation>, unknown>;

const mix = (Base: Plain): unknown =>
  class OpenSkySheet extends Base {
    static override DEFAULT_OPTIONS = {
      classes: ["open-sky", "os-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    #editing: boolean | undefined;
    #restore: Restore | undefined;
    readonly #click = new PendingClick();

    get editing(): boolean {
      return this.isEditable && (this.#editing ??= this.startsEditing);
    }

    get openTab(): string | undefined {
      const shown = this.tabList.filter((tab) => tab.shown);
      return (shown.find(({ id }) => id === this.tabGroups[GROUP]) ?? shown[0])?.id;
    }

    protected get tabList(): readonly SheetTab[] {
      return [];
    }

    protected get startsEditing(): boolean {
      return false;
    }

    protected vet(_changes: Record<string, unknown>): void {}

    protected actionFor(_target: HTMLElement, _event: MouseEvent): (() => unknown) | undefined {
      return undefined;
    }

    /** Only the open tab is drawn. The others are empty parts, so that none is ever left stale. */
    protected override _configureRenderParts(options: Mixin.RenderOptions): Parts {
      const parts: Parts = { ...super._configureRenderParts(options) };
      parts.tabs = { template: templatePath("sheet/tabs") };
      for (const { id } of this.tabList)
        parts[id] = {
          template: templatePath("sheet/tab"),
          scrollable: [""],
        };
      return parts;
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      // Listed before the document is read, or a change that lands while the templates load would be missed.
      if (options.isFirstRender) this.document.apps[this.id] = this;
      else skipOpenEditors(options, this.parts);
    }

    protected override async _prepareContext(options: RenderOptions): Promise<never> {
      const { editing, openTab } = this;
      const tabs = this.tabList.map((tab) => ({
        ...tab,
        label: `OS.tab.${tab.id}`,
        active: tab.id === openTab,
        path: templatePath(tab.template),
      }));
      await loadPartials();
      // Loaded here and not with the parts, since another tab may have been clicked in between.
      await foundry.applications.handlebars.loadTemplates(
        tabs.flatMap(({ active, path }) => (active ? path : [])),
      );
      const context = await super._prepareContext(options);
      return Object.assign(context, { editing, tabs, hasTabs: openTab !== undefined }) as never;
    }

    protected override _preparePartContext(id: string, context: object): Promise<never> {
      const { tabs } = context as { tabs: SheetTab[] };
      return Promise.resolve({ ...context, tab: tabs.find((tab) => tab.id === id) } as never);
    }

    protected override async _renderHTML(
      context: object,
      options: object,
    ): Promise<Record<string, HTMLElement>> {
      const parts = await super._renderHTML(context, options);
      await this.#click.finished;
      return parts;
    }

    override changeTab(tab: string, group: string, options?: object): void {
      const left = this.openTab;
      super.changeTab(tab, group, options);
      if (left && left !== tab) void this.render({ parts: ["tabs", left, tab] });
    }

    protected override _preSyncPartState(
      id: string,
      fresh: HTMLElement,
      prior: HTMLElement,
      state: Mixin.PartState,
    ): void {
      super._preSyncPartState(id, fresh, prior, state);
      this.#restore = keepInput(prior);
    }

    protected override _syncPartState(
      id: string,
      fresh: HTMLElement,
      prior: HTMLElement,
      state: Mixin.PartState,
    ): void {
      super._syncPartState(id, fresh, prior, state);
      this.#restore?.(fresh);
    }

    protected override _attachPartListeners(id: string, element: HTMLElement, options: RenderOptions): void {
      super._attachPartListeners(id, element, options);
      this.#click.watch(element);
      pressLinksByKey(element);
      if (id === "tabs") stepThroughTabs(element);
      if (this.isEditable) saveOnChange(element, this.document, (changes) => this.vet(changes), saveTyped);
    }

    protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
      if (event.button !== 0) return;
      if (target.dataset.action === "mode") {
        this.#editing = !this.editing;
        void this.render();
        return;
      }
      const run = this.actionFor(target, event);
      // A stepper is meant to be clicked quickly, and anything else would be done twice.
      if (run && target.dataset.step) void reportingRefusals(run);
      else if (run && !isDoubleClick(event))
        void runOnce([this.id, ...Object.entries(target.dataset)].join(), run);
    }
  };

/** What the actor and item sheets share: tabs drawn on demand, play and edit modes, and saving field by field. */
export const SheetMixin = <Base extends Mixin.BaseClass>(base: Base): Mixed<Base, Sheet> =>
  mix(foundry.applications.api.HandlebarsApplicationMixin(base) as unknown as Plain) as Mixed<Base, Sheet>;
