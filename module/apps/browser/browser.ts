import type { DeepPartial } from "fvtt-types/utils";
import { gearIn } from "../../data/gear.ts";
import { characterOf } from "../../play/snapshot.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { templatePath } from "../../system.ts";
import { counted, listText, notify, signed, t } from "../../text/words.ts";
import { closestTo, isDoubleClick, runOnce } from "../clicks.ts";
import { giveItem } from "../drops.ts";
import { openPurchase } from "../forms/buying.ts";
import { addPowerToDevice, defaultShopper, sheetShoppers } from "../gear-items.ts";
import { type StopWatching, SystemWindow, watchHook } from "../system-window.ts";
import { loadCatalog, watchCatalog } from "./catalog.ts";
import { whyIneligible } from "./eligibility.ts";
import type { BrowserOptions } from "./options.ts";
import { CREATURE, type Filters, NO_FILTERS, searchEntries } from "./search.ts";
import { filterError, filtersView, rowsView, type Taker } from "./view.ts";
import ApplicationV2 = foundry.applications.api.ApplicationV2;

/** Rows are drawn this many at a time, so a keystroke costs the same in a catalog of any size. */
const PAGE_SIZE = 50;

const CHANGES = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
] as const;

async function sheetAt(uuid: string): Promise<unknown> {
  const found: unknown = await fromUuid(uuid);
  return found instanceof Item || found instanceof Actor ? found.sheet : refuse("itemGone");
}

async function itemAt(uuid: string): Promise<Item.Implementation> {
  const found: unknown = await fromUuid(uuid);
  return found instanceof Item ? found : refuse("itemGone");
}

class CompendiumBrowser extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "open-sky-browser",
    classes: ["open-sky", "os-tools", "os-browser"],
    window: { title: "OS.browser.title", icon: "fa-solid fa-magnifying-glass", resizable: true },
    position: { width: 720, height: 640 },
  };

  static override PARTS = {
    filters: { template: templatePath("browser/filters") },
    results: { template: templatePath("browser/results"), scrollable: [".os-found"] },
  };

  #options: BrowserOptions = {};
  #filters: Filters = NO_FILTERS;
  #qualified = false;
  #shown = PAGE_SIZE;

  show(options: BrowserOptions): Promise<unknown> {
    const { type, group = "" } = options;
    this.#options = options;
    if ((type ?? group) || this.#ofCreatures) this.#filters = { ...NO_FILTERS, type: type ?? "", group };
    return this.render({ force: true });
  }

  get #ofCreatures(): boolean {
    return this.#filters.type === CREATURE;
  }

  get #actor(): Actor.Implementation | undefined {
    const { actor, device } = this.#options;
    const shopper = device || this.#ofCreatures ? undefined : (actor ?? defaultShopper());
    return shopper?.testUserPermission(game.user, "OBSERVER") ? shopper : undefined;
  }

  get #taker(): Taker | undefined {
    const [actor, { device }] = [this.#actor, this.#options];
    const held = device ? gearIn(device)?.powers : actor?.items.filter((item) => !gearIn(item)?.planned);
    const taker = device ?? actor;
    if (!taker?.isOwner) return undefined;
    return {
      name: actor?.token?.name ?? taker.name,
      held: new Set(held?.map(({ name }) => name)),
      buys: actor !== undefined && !actor.pack,
    };
  }

  protected override async _prepareContext(): Promise<object> {
    const { entries, unread } = await loadCatalog(this.#filters.type);
    const actor = this.#actor;
    const character = actor && characterOf(actor);
    const found = searchEntries(entries, this.#filters).filter(
      (entry) => !(this.#qualified && character && whyIneligible(character, entry)),
    );
    return {
      rootId: this.id,
      search: this.#filters.search,
      filters: filtersView(this.#filters),
      count:
        filterError(this.#filters) ??
        counted(this.#ofCreatures ? "browser.creatures" : "browser.count", found.length),
      ofCreatures: this.#ofCreatures,
      unread: unread.length > 0 && t("browser.unread", { packs: listText(unread) }),
      shopper: character && t("browser.qualified", { name: character.name }),
      wealth:
        character && t("browser.wealth", { name: character.name, wealth: signed(character.counters.wealth) }),
      qualified: this.#qualified,
      device: this.#options.device?.name,
      rows: rowsView(found.slice(0, this.#shown), character, this.#taker),
      more: found.length > this.#shown,
    };
  }

  #redraw = (): void => void this.render({ parts: ["results"] });

  async #refilter(parts = ["results"]): Promise<void> {
    this.#shown = PAGE_SIZE;
    await this.render({ parts });
    this.parts.results?.querySelector(".os-found")?.scrollTo(0, 0);
  }

  protected override async _onFirstRender(
    context: DeepPartial<ApplicationV2.RenderContext>,
    options: DeepPartial<ApplicationV2.RenderOptions>,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => this.#onInput(event.target as HTMLInputElement));
    this.element.addEventListener("dragstart", (event) => {
      const uuid = closestTo(event, "[data-uuid]")?.dataset.uuid;
      const type = this.#ofCreatures ? "Actor" : "Item";
      if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
    });
    this.element.querySelector("input")?.focus();
  }

  protected override watch(): StopWatching[] {
    const soon = foundry.utils.debounce(this.#redraw, 50);
    const mine = (changed: Actor.Implementation | Item.Implementation): void => {
      const watched: unknown[] = [this.#actor, this.#options.device].filter(Boolean);
      if (this.#ofCreatures || watched.includes(changed) || watched.includes(changed.parent)) soon();
    };
    return [
      watchCatalog(soon),
      watchHook("controlToken", soon),
      ...CHANGES.map((hook) => watchHook(hook, mine)),
    ];
  }

  #onInput({ dataset: { filter }, value, checked }: HTMLInputElement): void {
    // Creatures and items have different filters, so going from one to the other keeps only the search.
    const switches = filter === "type" && (value === CREATURE) !== this.#ofCreatures;
    if (switches) this.#filters = { ...NO_FILTERS, search: this.#filters.search };
    if (filter === "qualified") this.#qualified = checked;
    else if (filter) this.#filters = { ...this.#filters, [filter]: value };
    void this.#refilter(switches ? ["filters", "results"] : undefined);
  }

  async #add(item: Item.Implementation): Promise<void> {
    const [actor, { device }] = [this.#actor, this.#options];
    if (device) await addPowerToDevice(device, item);
    else if (!actor || !(await giveItem(actor, item))) return;
    notify("info", t("canvas.given", { item: item.name, name: this.#taker?.name ?? "" }));
  }

  async #more(): Promise<void> {
    const first = this.#shown;
    this.#shown += PAGE_SIZE;
    await this.render({ parts: ["results"] });
    this.parts.results?.querySelectorAll<HTMLElement>("[data-action=view]")[first]?.focus();
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const { action = "" } = target.dataset;
    const { uuid = "" } = target.closest<HTMLElement>("[data-uuid]")?.dataset ?? {};
    const actions: Readonly<Record<string, () => unknown>> = {
      add: async () => this.#add(await itemAt(uuid)),
      buy: async () => openPurchase(await itemAt(uuid), this.#actor, event.shiftKey),
      more: () => this.#more(),
      view: async () => {
        const sheet = await sheetAt(uuid);
        if (!(sheet instanceof ApplicationV2)) return;
        sheetShoppers.set(sheet, this.#options.actor);
        await sheet.render({ force: true });
      },
      clear: () => {
        [this.#filters, this.#qualified] = [
          { ...NO_FILTERS, type: this.#ofCreatures ? CREATURE : "" },
          false,
        ];
        return this.#refilter(["filters", "results"]);
      },
    };
    const run = actions[action];
    if (event.button === 0 && !isDoubleClick(event) && run) void runOnce([this.id, action, uuid].join(), run);
  }
}

let browser: CompendiumBrowser | undefined;

export const showBrowser = (options: BrowserOptions): Promise<unknown> =>
  (browser ??= new CompendiumBrowser()).show(options);
