import { parseNumber } from "../../rules/core/input.ts";
import { deepEqual } from "../../rules/core/records.ts";
import { orRefusal, Refusal } from "../../rules/core/refusal.ts";
import { templatePath } from "../../system.ts";
import { reasonText } from "../../text/words.ts";
import { closestTo, runOnce } from "../clicks.ts";
import { keepInput, type Restore } from "../redraw.ts";
import { type StopWatching, SystemWindow, watchHook } from "../system-window.ts";
import type { FormValue, FormValues, Section } from "./controls.ts";
import { type FormState, type ResolvedSection, resolveForm } from "./form-state.ts";

import Mixin = foundry.applications.api.HandlebarsApplicationMixin;

/** Describes a dialog. Its functions are called again whenever a value, a target or a character changes. */
export interface FormSpec {
  readonly title: string;
  readonly confirm: string;
  readonly sections: (values: FormValues) => readonly Section[];
  /** The context for the preview under the controls. */
  readonly preview: (values: FormValues) => object;
  /** Resolves to whether the form may close. */
  readonly submit: (values: FormValues) => Promise<boolean>;
  /** A second button, such as the one that moves an area. */
  readonly aside?: { readonly label: string; readonly run: (values: FormValues) => Promise<unknown> };
}

/** The up and down arrows step a number, within its limits. */
function stepNumber(event: KeyboardEvent): void {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  const input = closestTo(event, "[data-number]") as HTMLInputElement | undefined;
  const number = parseNumber(input?.value.trim() || 0);
  if (!by || !input || number === undefined) return;
  event.preventDefault();
  const { min = -Infinity, max = Infinity } = input.dataset;
  input.value = String(Math.clamp(number + by, Number(min), Number(max)));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** What can change a form's choices, odds or refusal from outside it. */
const WATCHED = [
  "controlToken",
  "updateToken",
  "updateActor",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "combatTurnChange",
] as const;

/** One commit sets off many hooks. */
const DEBOUNCE_MS = 50;

/** A dialog whose controls and preview follow what has been entered, what is targeted and what happens meanwhile. */
export class LiveForm extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["open-sky", "os-form"],
    position: { width: 400 },
    form: {
      handler(this: LiveForm): Promise<void> {
        return this.#submit();
      },
    },
    actions: {
      aside(this: LiveForm): Promise<void> {
        return runOnce(this.id, async () => {
          await this.#spec.aside?.run(this.#validValues());
          await this.render({ parts: ["preview"] });
        });
      },
    },
  };

  static override PARTS = {
    controls: { template: templatePath("forms/controls"), scrollable: [""] },
    preview: { template: templatePath("forms/preview") },
    footer: { template: templatePath("forms/footer") },
  };

  readonly #spec: FormSpec;
  readonly #entered: Record<string, FormValue> = {};
  readonly #unfolded = new Set<string>();
  #values: FormValues = {};
  #errors: FormState["errors"] = new Map();
  #drawn: readonly ResolvedSection[] = [];
  #restore: Restore | undefined;
  readonly #follow = foundry.utils.debounce(() => {
    // A form is refused its controls once its character has been deleted.
    if (orRefusal(() => this.#refresh()) instanceof Refusal) void this.close();
  }, DEBOUNCE_MS);

  constructor(spec: FormSpec) {
    super({});
    this.#spec = spec;
  }

  override get title(): string {
    return this.#spec.title;
  }

  #resolve(): FormState {
    const state = resolveForm(this.#spec.sections, this.#entered, this.#values);
    [this.#values, this.#errors] = [state.values, state.errors];
    return state;
  }

  /** Throws the refusal of the first number that cannot be read. */
  #validValues(): FormValues {
    const { values, errors } = this.#resolve();
    const [error] = errors.values();
    if (error) throw error;
    return values;
  }

  #submit(): Promise<void> {
    return runOnce(this.id, async () => {
      if (await this.#spec.submit(this.#validValues())) await this.close();
    });
  }

  /** Redraws the controls only when others than the one in use have changed, so that typing is not disturbed. */
  #refresh(inUse?: string): void {
    const others = (sections: readonly ResolvedSection[]): unknown =>
      sections.map(({ controls }) => controls.map((control) => (control.name === inUse ? inUse : control)));
    const { sections } = this.#resolve();
    const stale = !deepEqual(others(sections), others(this.#drawn));
    this.#drawn = sections;
    void this.render({ parts: stale ? ["controls", "preview"] : ["preview"] });
  }

  protected override async _prepareContext(
    options: Parameters<foundry.applications.api.ApplicationV2["_prepareContext"]>[0],
  ): Promise<object> {
    const { sections, values, errors } = this.#resolve();
    const { confirm, aside, preview } = this.#spec;
    const [error] = errors.values();
    this.#drawn = sections;
    return {
      ...(await super._prepareContext(options)),
      formId: this.id,
      sections: sections.map((section) => ({ ...section, open: this.#unfolded.has(section.id) })),
      preview: error ? { refusal: reasonText(error.reason) } : preview(values),
      confirm,
      aside: aside?.label,
    };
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

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    for (const input of this.element.querySelectorAll<HTMLInputElement>("[data-number]"))
      input.ariaInvalid = String(this.#errors.has(input.name));
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => {
      const input = closestTo(event, "[name]") as HTMLInputElement | undefined;
      if (!input) return;
      this.#entered[input.name] = input.type === "checkbox" ? input.checked : input.value;
      this.#refresh(input.name);
    });
    this.element.addEventListener("keydown", stepNumber);
    const remember = (event: Event): void => {
      const fold = closestTo(event, "details[data-section]");
      if (fold) this.#unfolded[fold.hasAttribute("open") ? "add" : "delete"](fold.dataset.section ?? "");
      this.setPosition({ height: "auto" });
    };
    this.element.addEventListener("toggle", remember, { capture: true });
    this.element.querySelector<HTMLElement>("button[type=submit]")?.focus();
  }

  protected override watch(): StopWatching[] {
    return [
      watchHook("targetToken", (user) => {
        if (user.isSelf) this.#refresh();
      }),
      ...WATCHED.map((hook) => watchHook(hook, this.#follow)),
    ];
  }
}

/** Opens a form, in place of any that has the same title. */
export async function openForm(spec: FormSpec): Promise<unknown> {
  for (const app of [...foundry.applications.instances.values()])
    if (app instanceof LiveForm && app.title === spec.title) await app.close();
  return new LiveForm(spec).render({ force: true });
}
