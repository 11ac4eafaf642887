import { actorOf } from "../../play/identity.ts";
import { keysOf } from "../../rules/core/records.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { templatePath } from "../../system.ts";
import { t } from "../../text/words.ts";
import { closestTo, isDoubleClick, runOnce } from "../clicks.ts";
import { openForecast } from "../forecast/open.ts";
import {
  openAdventure,
  openAward,
  openHarm,
  openImpose,
  openRequest,
  openRest,
  openWait,
  partyMembers,
} from "../forms/gm.ts";
import { type StopWatching, SystemWindow, watchHook } from "../system-window.ts";
import { partyView } from "./view.ts";

type Who = () => string[];

const TOOLS = {
  request: { icon: "fa-dice-d20", open: (who: Who) => openRequest({ who: who() }) },
  award: { icon: "fa-star", open: (who: Who) => openAward(who()) },
  harm: { icon: "fa-burst", open: (who: Who) => openHarm({ who: who() }) },
  impose: { icon: "fa-head-side-virus", open: (who: Who) => openImpose(undefined, who()) },
  rest: { icon: "fa-bed", open: (who: Who) => openRest(undefined, who()) },
  forecast: { icon: "fa-cloud-sun", open: (who: Who) => openForecast({ party: who() }) },
  wait: { icon: "fa-hourglass-half", open: openWait },
  adventure: { icon: "fa-flag", open: (who: Who) => openAdventure(who()) },
} as const;

/** Whatever can change who is in the party, or how they are. */
const WATCHED = [
  ...(["Actor", "Item", "ActiveEffect", "Setting"] as const).flatMap(
    (name) => [`create${name}`, `update${name}`, `delete${name}`] as const,
  ),
  ...(["createToken", "deleteToken", "updateScene", "updateWorldTime", "combatTurnChange"] as const),
];

/** One commit sets off many hooks. */
const DEBOUNCE_MS = 50;

class PartyView extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "open-sky-party",
    classes: ["open-sky", "os-tools", "os-party"],
    window: { title: "OS.tool.party", icon: "fa-solid fa-users", resizable: true },
    position: { width: 780, left: 20, top: 70 },
  };

  static override PARTS = { party: { template: templatePath("party"), scrollable: [".os-roster"] } };

  /** Kept this way round so that someone who joins starts ticked. */
  readonly #unticked = new Set<string>();
  readonly #follow = foundry.utils.debounce(() => void this.render(), DEBOUNCE_MS);

  protected override _prepareContext(): Promise<object> {
    const tools = keysOf(TOOLS).map((id) => ({ id, icon: TOOLS[id].icon, name: t(`partyTool.${id}`) }));
    return Promise.resolve({ rootId: this.id, tools, ...partyView(partyMembers(), this.#unticked) });
  }

  #ticked(): string[] {
    const ticked = partyMembers().filter((who) => !this.#unticked.has(who));
    return ticked.length ? ticked : refuse("nobody");
  }

  protected override _onClickAction(
    event: PointerEvent,
    { dataset: { action, id = "" } }: HTMLElement,
  ): void {
    if (event.button !== 0 || isDoubleClick(event)) return;
    const tool = keysOf(TOOLS).find((one) => one === action);
    const sheet: unknown = action === "sheet" && actorOf(id)?.sheet;
    if (tool) void runOnce(`tool-${tool}`, () => TOOLS[tool].open(() => this.#ticked()));
    else if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", (event) => {
      const box = closestTo(event, "[data-who]") as HTMLInputElement | undefined;
      if (!box) return;
      for (const who of box.dataset.who ? [box.dataset.who] : partyMembers())
        this.#unticked[box.checked ? "delete" : "add"](who);
      void this.render();
    });
  }

  protected override watch(): StopWatching[] {
    return WATCHED.map((hook) => watchHook(hook, this.#follow));
  }
}

let view: PartyView | undefined;

export const showParty = (): Promise<unknown> => (view ??= new PartyView()).render({ force: true });
