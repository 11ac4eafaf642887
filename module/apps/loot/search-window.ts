import { idOf } from "../../data/marker.ts";
import { actorOf } from "../../play/identity.ts";
import { characterById } from "../../play/snapshot.ts";
import { templatePath } from "../../system.ts";
import { t } from "../../text/words.ts";
import { isDoubleClick, pressLinksByKey, runOnce } from "../clicks.ts";
import { targetedCharacters } from "../forms/intent-form.ts";
import { type StopWatching, SystemWindow, watchHook } from "../system-window.ts";
import { contentsView } from "./contents.ts";
import { enableLootDrag } from "./dragging.ts";
import { searchableBy, shownName } from "./nearby.ts";
import { clickLoot } from "./taking.ts";

/** Whatever can change what there is to search. */
const WATCHED = [
  ...(["Item", "ActiveEffect", "Actor", "Token"] as const).flatMap(
    (name) => [`create${name}`, `update${name}`, `delete${name}`] as const,
  ),
];

/** One commit sets off many hooks. */
const DEBOUNCE_MS = 50;

/** Lists what a character can take from the fallen and from chests. It opens nobody's sheet, so it needs no permission. */
class SearchWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["open-sky", "os-loot", "os-search"],
    window: { icon: "fa-solid fa-magnifying-glass", resizable: true },
    position: { width: 460, height: 520 },
  };

  static override PARTS = { search: { template: templatePath("loot/search"), scrollable: [""] } };

  readonly who: string;
  readonly #follow = foundry.utils.debounce(() => void this.render(), DEBOUNCE_MS);

  constructor(who: string) {
    super({});
    this.who = who;
  }

  override get title(): string {
    return t("form.titleFor", { what: t("loot.search"), name: characterById(this.who)?.name ?? "" });
  }

  protected override _prepareContext(): Promise<object> {
    const taker = actorOf(this.who);
    const targeted = targetedCharacters();
    const holders = searchableBy(taker)
      .map((holder) => ({ who: idOf(holder), name: shownName(holder), ...contentsView(holder, taker) }))
      .sort((a, b) => Number(targeted.includes(b.who)) - Number(targeted.includes(a.who)));
    return Promise.resolve({ holders });
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const holder = actorOf(target.closest<HTMLElement>("[data-holder]")?.dataset.holder ?? "");
    if (event.button !== 0 || isDoubleClick(event) || !holder) return;
    void runOnce([idOf(holder), ...Object.values(target.dataset)].join(), () =>
      clickLoot(holder, actorOf(this.who), target.dataset),
    );
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    enableLootDrag(this.element);
    pressLinksByKey(this.element);
  }

  protected override watch(): StopWatching[] {
    return WATCHED.map((hook) => watchHook(hook, this.#follow));
  }
}

export function openSearch(who: string): Promise<unknown> {
  const open = [...foundry.applications.instances.values()].find(
    (app) => app instanceof SearchWindow && app.who === who,
  );
  return (open ?? new SearchWindow(who)).render({ force: true });
}
