import { reportingRefusals } from "../../play/asking.ts";
import { readInteger, readOption } from "../../rules/core/input.ts";
import { keysOf } from "../../rules/core/records.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { DIFFICULTIES, type Difficulty } from "../../rules/forecast/report.ts";
import { MOST_FIGHTS, MOST_SEED } from "../../rules/forecast/scenario.ts";
import { templatePath } from "../../system.ts";
import { counted, notify, t } from "../../text/words.ts";
import { runOnce } from "../clicks.ts";
import { SystemWindow } from "../system-window.ts";
import { logView } from "./log-view.ts";
import { type FoeGroup, type ForecastStart, Muster } from "./muster.ts";
import { ForecastSession } from "./session.ts";
import { figuresView, groupsView, verdictView } from "./view.ts";

const REDRAW_MS = 250;

/** The parts that change with every fight. They hold no controls, so a redraw never swallows a click. */
const LIVE_PARTS = ["verdict", "figures"];

class ForecastWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "open-sky-forecast",
    classes: ["open-sky", "os-tools", "os-forecast"],
    window: { title: "OS.forecast.title", icon: "fa-solid fa-cloud-sun", resizable: true },
    position: { width: 880, height: 720 },
  };

  static override PARTS = {
    verdict: { template: templatePath("forecast/verdict") },
    figures: { template: templatePath("forecast/figures"), scrollable: [""] },
    log: { template: templatePath("forecast/log"), scrollable: [""] },
    controls: { template: templatePath("forecast/controls"), scrollable: [""] },
  };

  readonly #session: ForecastSession;
  #wanted: Difficulty = "fair";
  #log: { readonly fight: number; readonly view: object } | undefined;
  #isRedrawDue = false;

  constructor(muster: Muster) {
    super();
    this.#session = new ForecastSession(muster, (isSettled) => this.#changed(isSettled));
  }

  #changed(isSettled: boolean): void {
    if (!this.rendered) return;
    if (isSettled) void this.render();
    if (isSettled || this.#isRedrawDue) return;
    this.#isRedrawDue = true;
    const redraw = (): void => {
      this.#isRedrawDue = false;
      if (this.rendered) void this.render({ parts: LIVE_PARTS });
    };
    setTimeout(redraw, this.#session.results.length > 1 ? REDRAW_MS : 0);
  }

  protected override _prepareContext(): Promise<object> {
    const { muster, report, results, fights, unused, trying, isRunning, seed, scenario } = this.#session;
    const word = (id: Difficulty): string => t(`forecast.word.${id}`);
    const done = results.length;
    return Promise.resolve({
      ...{
        rootId: this.id,
        isRunning,
        seed,
        done,
        fights,
        log: this.#log?.view,
        hasFoes: scenario !== undefined,
      },
      verdict: report && verdictView(report),
      figures: report && !this.#log && figuresView(report, unused),
      isSearching: trying !== undefined,
      progress: trying
        ? t("forecast.balancing", { foes: counted("forecast.foeCount", trying) })
        : t("forecast.progress", { done, fights }),
      groups: groupsView(muster),
      others: game.actors
        .filter((actor) => actor.type === "npc" && !muster.groups.some((group) => group.actor === actor))
        .map(({ uuid, name }) => ({ uuid, name }))
        .sort((a, b) => a.name.localeCompare(b.name)),
      difficulties: keysOf(DIFFICULTIES).map((id) => ({ id, word: word(id), selected: id === this.#wanted })),
      balance: t("forecast.balance", { word: word(this.#wanted).toLocaleLowerCase() }),
      canPlace: muster.differsFromMap,
    });
  }

  #restart(): Promise<void> {
    this.#log = undefined;
    return this.#session.restart();
  }

  async #read(fight: number): Promise<void> {
    const { scenario } = this.#session;
    const record = await this.#session.record(fight);
    if (!record || !scenario || scenario !== this.#session.scenario) return;
    this.#log = { fight, view: logView(record, fight, scenario.sides[0]) };
    await this.render();
    this.element.querySelector(".os-forecast-log")?.scrollTo(0, 0);
  }

  /** The next fight that the heroes won, or did not, after the one on show. */
  #readNext(won: boolean): Promise<void> {
    const fights = this.#session.results.flatMap(({ winner }, fight) =>
      (winner === 0) === won ? fight : [],
    );
    const next = fights.find((fight) => fight > (this.#log?.fight ?? -1)) ?? fights[0];
    return this.#read(next ?? refuse("forecastNoSuchFight"));
  }

  async #balance(): Promise<void> {
    const [session, wanted] = [this.#session, this.#wanted];
    this.#log = undefined;
    await session.balance(wanted);
    const { report, isRunning } = session;
    if (!isRunning && report?.fights === session.fights && report.difficulty !== wanted && this.rendered)
      notify("info", t("forecast.nearest", { word: t(`forecast.word.${wanted}`).toLocaleLowerCase() }));
  }

  #act(action: string | undefined, group: FoeGroup | undefined): unknown {
    const session = this.#session;
    if (group) {
      group.count = Math.max(0, group.count + (action === "another" ? 1 : -1));
      return this.#restart();
    }
    const actions: Record<string, () => unknown> = {
      cancel: () => session.stop(),
      more: () => session.playMore(),
      again: () => this.#restart(),
      balance: () => this.#balance(),
      win: () => this.#readNext(true),
      loss: () => this.#readNext(false),
      figures: () => {
        this.#log = undefined;
        return this.render();
      },
      place: () =>
        runOnce("forecast-place", async () => {
          await session.muster.place();
          notify("info", t("forecast.placed"));
          await this.render();
        }),
    };
    return actions[action ?? ""]?.();
  }

  protected override _onClickAction(event: PointerEvent, { dataset: { action, group } }: HTMLElement): void {
    if (event.button === 0)
      void reportingRefusals(() => this.#act(action, this.#session.muster.groups[Number(group)]));
  }

  async #add(uuid: unknown): Promise<void> {
    const found: unknown = typeof uuid === "string" && (await fromUuid(uuid));
    if (!(found instanceof Actor)) refuse("notACharacter");
    this.#session.muster.add(found as Actor.Implementation);
    await this.#restart();
  }

  #enter({ name, value }: HTMLInputElement): unknown {
    if (name === "add") return value && this.#add(value);
    if (name === "fight")
      return value.trim() && this.#read(readInteger(value, "forecast.fight", 1, MOST_FIGHTS) - 1);
    if (name === "seed") {
      this.#session.seed = readInteger(value, "forecast.seed", 0, MOST_SEED);
      return this.#restart();
    }
    this.#wanted = readOption(value, "forecast.difficulty", keysOf(DIFFICULTIES));
    return this.render();
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener(
      "change",
      ({ target }) => void reportingRefusals(() => this.#enter(target as HTMLInputElement)),
    );
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
        uuid?: unknown;
      };
      void reportingRefusals(() => this.#add(uuid));
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#session.stop();
  }

  async begin(): Promise<void> {
    await this.render({ force: true });
    void reportingRefusals(() => this.#restart());
  }
}

export async function showForecast(start: ForecastStart): Promise<void> {
  const muster = new Muster(start);
  await foundry.applications.instances.get(ForecastWindow.DEFAULT_OPTIONS.id)?.close();
  await new ForecastWindow(muster).begin();
}
