import { orRefusal, Refusal } from "../../rules/core/refusal.ts";
import { templatePath } from "../../system.ts";
import { closestTo, runOnce } from "../clicks.ts";
import type { Control, Section, FormValue, FormValues } from "./controls.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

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

type ResolvedSection = Omit<Section, "controls"> & { readonly controls: readonly Control[] };

function valueIn(input: HTMLInputElement): FormValue {
  if (input.type === "checkbox") return input.checked;
  if (input.type === "number")
    return input.validity.badInput ? NaN : input.value ? Number(input.value) : null;
  return input.value;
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
export class LiveForm extends HandlebarsApplicationMixin(ApplicationV2) {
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
          await this.#spec.aside?.run(this.#fill().values);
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
  #drawn: readonly ResolvedSection[] = [];
  #targeting = 0;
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

  /** Each control with its value. Defaults may hang on other defaults, so it takes a second pass. */
  #fill(): { sections: ResolvedSection[]; values: FormValues } {
    const held = (control: Control): Control => {
      const value = this.#entered[control.name];
      const offered =
        value !== undefined && (control.options?.some((option) => option.value === value) ?? true);
      return offered ? { ...control, value } : control;
    };
    const pass = (values: FormValues): { sections: ResolvedSection[]; values: FormValues } => {
      const sections = this.#spec
        .sections(values)
        .map((section) => ({
          ...section,
          controls: section.controls.flatMap((control) => (control ? held(control) : [])),
        }))
        .filter(({ controls }) => controls.length > 0);
      return {
        sections,
        values: Object.fromEntries(
          sections.flatMap(({ controls }) => controls.map(({ name, value }) => [name, value])),
        ),
      };
    };
    return pass(pass(this.#entered).values);
  }

  #submit(): Promise<void> {
    return runOnce(this.id, async () => {
      if (await this.#spec.submit(this.#fill().values)) await this.close();
    });
  }

  /** Redraws the controls only when others than the one in use have changed, so that typing is not disturbed. */
  #refresh(inUse?: string): void {
    const masked = (sections: readonly ResolvedSection[]): string =>
      JSON.stringify(
        sections.map(({ controls }) =>
          controls.map((control) => (control.name === inUse ? control.name : control)),
        ),
      );
    const { sections } = this.#fill();
    const stale = masked(sections) !== masked(this.#drawn);
    this.#drawn = sections;
    void this.render({ parts: stale ? ["controls", "preview"] : ["preview"] });
  }

  protected override async _prepareContext(
    options: Parameters<foundry.applications.api.ApplicationV2["_prepareContext"]>[0],
  ): Promise<object> {
    const { sections, values } = this.#fill();
    const { confirm, aside, preview } = this.#spec;
    this.#drawn = sections;
    return {
      ...(await super._prepareContext(options)),
      formId: this.id,
      sections: sections.map((section) => ({ ...section, open: this.#unfolded.has(section.id) })),
      preview: preview(values),
      confirm,
      aside: aside?.label,
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => {
      const input = closestTo(event, "[name]") as HTMLInputElement | undefined;
      if (!input) return;
      this.#entered[input.name] = valueIn(input);
      this.#refresh(input.name);
    });
    const remember = (event: Event): void => {
      const fold = closestTo(event, "details[data-section]");
      if (fold) this.#unfolded[fold.hasAttribute("open") ? "add" : "delete"](fold.dataset.section ?? "");
      this.setPosition({ height: "auto" });
    };
    this.element.addEventListener("toggle", remember, { capture: true });
    this.#targeting = Hooks.on("targetToken", (user) => {
      if (user.isSelf) this.#refresh();
    });
    for (const hook of WATCHED) Hooks.on(hook, this.#follow);
    this.element.querySelector<HTMLElement>("button[type=submit]")?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    Hooks.off("targetToken", this.#targeting);
    for (const hook of WATCHED) Hooks.off(hook, this.#follow);
  }
}

/** Opens a form, in place of any that has the same title. */
export async function openForm(spec: FormSpec): Promise<unknown> {
  for (const app of [...foundry.applications.instances.values()])
    if (app instanceof LiveForm && app.title === spec.title) await app.close();
  return new LiveForm(spec).render({ force: true });
}
