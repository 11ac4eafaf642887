import { OWNERSHIP } from "../../common/constants.ts";
import { asData, expandObject, getProperty, isObject, text } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { mergeObject } from "../../common/utils.ts";
import type { ClientDocument } from "../documents/document.ts";
import { h } from "../dom.ts";
import { configOf, game, t } from "../state.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { AppOptions, HeaderControl, RenderOptions } from "./options.ts";

async function submit(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  { updateData, ...options }: Data = {},
): Promise<void> {
  if (!this.isEditable) return;
  const submitData = this._prepareSubmitData(event, form, formData, asData(updateData));
  await this._processSubmitData(event, form, submitData, options);
}

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!(target instanceof HTMLImageElement)) throw new Error("The editImage action works on an img only");
  const value = getProperty(this.document._source, text(target.dataset.edit));
  const content = h(
    "label",
    {},
    t("ImagePath"),
    h("input", { type: "text", name: "path", value, autofocus: true }),
  );
  const answer = await DialogV2.input({ window: { title: t("EditImage") }, content: content.outerHTML });
  if (!isObject(answer)) return;
  target.setAttribute("src", text(answer.path));
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: OWNERSHIP.LIMITED,
    editPermission: OWNERSHIP.OWNER,
    actions: { editImage },
    form: { handler: submit },
  };

  get document(): ClientDocument {
    return this.options.document as ClientDocument;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const label = configOf(documentName).typeLabels[type];
    return label && game.i18n.has(label) ? `${game.i18n.localize(label)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as number);
  }

  /** A locked pack is read-only even for a GM. */
  get isEditable(): boolean {
    return (
      !this.document.compendium?.locked &&
      this.document.testUserPermission(game.user, this.options.editPermission as number)
    );
  }

  override _initializeApplicationOptions(given: Data): AppOptions {
    const options = super._initializeApplicationOptions(given);
    const { uuid } = options.document as ClientDocument;
    return { ...options, uniqueId: `${this.constructor.name}-${uuid.replaceAll(".", "-")}` };
  }

  override _canRender(_options: RenderOptions): false | undefined {
    if (!this.isVisible) throw new Error(t("CannotView"));
    return undefined;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (asData(options.renderData).name) options.window = { title: this.title, ...options.window };
  }

  override _getHeaderControls(): HeaderControl[] {
    return super
      ._getHeaderControls()
      .filter(({ ownership }) => !ownership || this.document.testUserPermission(game.user, ownership));
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable, rootId };
    return { ...(await super._prepareContext(options)), ...own };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _toggleDisabled(disabled: boolean): void {
    const content = this.window.content ?? this.element;
    for (const control of this.form?.elements ?? []) {
      if (content.contains(control)) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
    updateData: Data = {},
  ): Data {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.validate({ changes });
    return changes;
  }

  async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    submitData: Data,
    options: Data = {},
  ): Promise<void> {
    await this.document.update(submitData, options);
  }
}
