import { Collection } from "../../common/collection.ts";
import { deepClone } from "../../common/objects.ts";
import { report } from "../../common/runtime.ts";
import type { Data } from "../../common/types.ts";
import { mergeObject } from "../../common/utils.ts";
import { announce, game } from "../state.ts";
import { showStep } from "./step.ts";

export interface TourStep {
  id: string;
  title: string;
  content: string;
  selector?: string;
  tooltipDirection?: string;
  restricted?: boolean;
}

interface TourConfig {
  namespace: string;
  id: string;
  title: string;
  description?: string;
  steps: TourStep[];
  localization?: Data;
  restricted?: boolean;
  display?: boolean;
  canBeResumed?: boolean;
}

const UNSTARTED = -1;
const running: { tour: Tour | null } = { tour: null };

function savedProgress(): Record<string, number | undefined> {
  return game.settings.get("core", "tourProgress") as Record<string, number | undefined>;
}

export class Tour {
  static STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" } as const;

  config: TourConfig;
  id: string;
  namespace: string;
  targetElement: Element | null | undefined;
  #stepIndex = UNSTARTED;
  #shown: HTMLElement[] = [];

  constructor(config: TourConfig, { id = config.id, namespace = config.namespace } = {}) {
    // A tour reads its progress from a core setting, and nothing says that those exist during init.
    if (!(game as Partial<typeof game>).user) throw new Error("A Tour was constructed before setup");
    this.config = deepClone(config);
    this.id = id;
    this.namespace = namespace;
    mergeObject(game.i18n.translations, config.localization, { overwrite: false });
    this._reloadProgress();
  }

  static get activeTour(): Tour | null {
    return running.tour;
  }

  static get tourInProgress(): boolean {
    return running.tour !== null;
  }

  static async fromJSON(path: string): Promise<Tour> {
    return new this((await (await fetch(path)).json()) as TourConfig);
  }

  get key(): string {
    return `${this.namespace}.${this.id}`;
  }

  get title(): string {
    return game.i18n.localize(this.config.title);
  }

  get description(): string {
    return game.i18n.localize(this.config.description ?? "");
  }

  get steps(): TourStep[] {
    return this.config.steps.filter(({ restricted }) => !restricted || game.user.isGM);
  }

  get stepIndex(): number {
    return this.#stepIndex;
  }

  get currentStep(): TourStep | null {
    return this.steps[this.#stepIndex] ?? null;
  }

  get hasNext(): boolean {
    return this.#stepIndex < this.steps.length - 1;
  }

  get hasPrevious(): boolean {
    return this.#stepIndex > 0;
  }

  get canStart(): boolean {
    return true;
  }

  get status(): string {
    if (this.#stepIndex === UNSTARTED) return Tour.STATUS.UNSTARTED;
    return this.currentStep ? Tour.STATUS.IN_PROGRESS : Tour.STATUS.COMPLETED;
  }

  start(): Promise<void> {
    return this.progress(this.config.canBeResumed && this.currentStep ? this.#stepIndex : 0);
  }

  next(): Promise<void> {
    return this.progress(this.#stepIndex + 1);
  }

  async previous(): Promise<void> {
    if (this.hasPrevious) await this.progress(this.#stepIndex - 1);
  }

  complete(): Promise<void> {
    return this.progress(this.steps.length);
  }

  reset(): Promise<void> {
    return this.progress(UNSTARTED);
  }

  exit(): void {
    if (this.currentStep) void this._postStep();
    if (running.tour === this) running.tour = null;
  }

  async progress(index: number): Promise<void> {
    if (index < UNSTARTED || index > this.steps.length) throw new Error(`${this.key} has no step ${index}`);
    if (running.tour && running.tour !== this) throw new Error(`${running.tour.key} is still in progress`);
    // Foundry has been seen to call this before the first step too.
    await this._postStep();
    this.#stepIndex = index;
    const step = this.currentStep;
    running.tour = step && this;
    await game.settings.set("core", "tourProgress", { ...savedProgress(), [this.key]: index });
    if (!step) return;
    await this._preStep();
    this.targetElement = step.selector ? this._getTargetElement(step.selector) : null;
    if (step.selector && !this.targetElement) {
      report(`The tour ${this.key} found nothing at "${step.selector}"`);
      this.exit();
    } else await this._renderStep();
  }

  _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }

  async _preStep(): Promise<void> {}

  _postStep(): Promise<void> {
    for (const element of this.#shown.splice(0)) element.remove();
    return Promise.resolve();
  }

  _renderStep(): Promise<void> {
    if (this.currentStep) this.#shown.push(...showStep(this, this.currentStep));
    return Promise.resolve();
  }

  _reloadProgress(): void {
    this.#stepIndex = savedProgress()[this.key] ?? UNSTARTED;
  }
}

export class ToursCollection extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    Object.assign(tour, { namespace, id });
    if (this.has(tour.key)) throw new Error(`The tour ${tour.key} is already registered`);
    tour._reloadProgress();
    this.set(tour.key, tour);
    announce();
  }
}
