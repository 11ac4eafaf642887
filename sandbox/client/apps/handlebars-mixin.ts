import { deepClone, isObject } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { parse } from "../dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { FormConfig, RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  id?: string;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfig>;
  root?: boolean;
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

function find(element: HTMLElement, selector: string): HTMLElement | null {
  return selector && !element.matches(selector) ? element.querySelector(selector) : element;
}

function parsePart(app: ApplicationV2, partId: string, part: Part, html: string): HTMLElement {
  const fragment = parse(html);
  const where = `The part "${partId}" of ${app.constructor.name}`;
  if (app.form && fragment.querySelector("form")) throw new Error(`${where} puts a form inside a form`);
  if (part.root) {
    const holder = document.createElement("div");
    holder.append(fragment);
    return holder;
  }
  const element = fragment.firstElementChild;
  if (!(element instanceof HTMLElement) || fragment.childElementCount > 1) {
    throw new Error(`${where} must render exactly one top-level element`);
  }
  element.dataset.applicationPart = partId;
  if (part.id) element.id = `${app.id}-${part.id}`;
  element.classList.add(...(part.classes ?? []));
  return element;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #elements: Record<string, HTMLElement | undefined> = {};
    #config: Record<string, Part | undefined> = {};

    get parts(): Record<string, HTMLElement | undefined> {
      return this.#elements;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#config = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#config);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).flatMap((partId) => this.#config[partId] ?? []);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<unknown> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const part = this.#config[partId];
        if (!part) throw new Error(`${this.constructor.name} has no part "${partId}"`);
        const partContext = await this._preparePartContext(partId, context, options);
        if (!isObject(partContext)) throw new Error("_preparePartContext must return a context");
        rendered[partId] = parsePart(this, partId, part, await renderTemplate(part.template, partContext));
      }
      return rendered;
    }

    override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [partId, fresh] of Object.entries(result)) {
        const prior = this.#elements[partId];
        const element = this.#config[partId]?.root ? content : fresh;
        const state: PartState = {};
        if (prior) this._preSyncPartState(partId, fresh, prior, state);
        if (element === content) content.replaceChildren(...fresh.childNodes);
        else if (prior && content.contains(prior)) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(partId, element, prior, state);
        this.#elements[partId] = element;
        this._attachPartListeners(partId, element, options);
      }
    }

    _preSyncPartState(partId: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.contains(document.activeElement) ? document.activeElement : null;
      const name = focused?.getAttribute("name");
      // Foundry does not escape the id, so one with a dot loses the focus or throws.
      if (focused?.id) state.focus = `#${focused.id}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = [];
      for (const selector of this.#config[partId]?.scrollable ?? []) {
        const scroller = find(prior, selector);
        if (scroller) state.scrollPositions.push([selector, scroller.scrollTop, scroller.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) find(fresh, state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? [])
        if (top || left) find(fresh, selector)?.scrollTo(left, top);
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#config[partId]?.forms ?? {})) {
        const form = find(element, selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#elements = {};
    }
  };
}
