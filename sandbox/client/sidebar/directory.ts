import { isObject, text } from "../../common/objects.ts";
import { messageOf } from "../../common/runtime.ts";
import type { Data } from "../../common/types.ts";
import { escapeHTML } from "../../common/utils.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { setDragData } from "../apps/drag-drop.ts";
import { TextEditor } from "../apps/text-editor.ts";
import type { ClientDocument } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import type { WorldCollection } from "../documents/world-collections.ts";
import { button, type Child, formGroup, h, icon, iconButton } from "../dom.ts";
import { configOf, game, t, ui } from "../state.ts";
import { ownershipDialog } from "./ownership.ts";
import { livePanel, writesTo } from "./panel.ts";
import { directoryParts } from "./tab.ts";

const collator = new Intl.Collator("en", { numeric: true });

async function openSheet(uuid: unknown): Promise<void> {
  const document = await fromUuid(uuid);
  if (document?.documentName === "Scene") ui.notifications.info(t("ImportScene"));
  else await document?.sheet.render({ force: true });
}

/** One row of a directory, for a document's source or an index entry. */
export function entryRow(
  documentName: string,
  { _id, name, img }: Data,
  uuid: unknown,
  ...controls: Child[]
): HTMLElement {
  const dragstart = (event: DragEvent): void => setDragData(event, { type: documentName, uuid });
  const keydown = (event: KeyboardEvent): void => void (event.key === "Enter" && openSheet(uuid));
  const open = {
    class: "entry-name",
    role: "button",
    tabindex: 0,
    click: () => void openSheet(uuid),
    keydown,
  };
  const picture = img
    ? h("img", { src: img, alt: "", loading: "lazy", draggable: "false" })
    : icon("book-open");
  const attributes = { class: "directory-item entry", "data-entry-id": _id, draggable: "true", dragstart };
  return h("li", attributes, h("a", open, picture, text(name)), ...controls);
}

/** Lists entries under their folders, which start open. Folders with nothing to show are left out. */
export function folderTree(
  folders: ClientDocument[],
  entries: Data[],
  row: (entry: Data) => HTMLElement,
): HTMLElement {
  const ids = new Set<unknown>(folders.map(({ id }) => id));
  const byName = (a: Data, b: Data): number => collator.compare(text(a.name), text(b.name));
  const bySort = (a: Data, b: Data): number => Number(a.sort) - Number(b.sort) || byName(a, b);
  const level = (parent: Data | null): HTMLElement[] => {
    const isInside = ({ folder }: Data): boolean => (parent ? folder === parent._id : !ids.has(folder));
    const subfolders = folders
      .map(({ _source }) => _source)
      .filter(isInside)
      .sort(bySort)
      .flatMap((folder) => {
        const inside = level(folder);
        const summary = h("summary", {}, icon("folder"), text(folder.name));
        const details = h("details", { open: true }, summary, h("ol", {}, ...inside));
        return inside.length ? h("li", { class: "folder", "data-folder-id": folder._id }, details) : [];
      });
    return [
      ...subfolders,
      ...entries
        .filter(isInside)
        .sort(parent?.sorting === "m" ? bySort : byName)
        .map(row),
    ];
  };
  return h("ol", { class: "directory-list" }, ...level(null));
}

async function createDialog({ documentName, documentClass }: WorldCollection): Promise<void> {
  const label = (type: string): string => game.i18n.localize(configOf(documentName).typeLabels[type] ?? type);
  const options = documentClass.TYPES.filter((type) => type !== "base").map((value) =>
    h("option", { value }, label(value)),
  );
  const group = (key: string, control: HTMLElement): string => formGroup(t(key), control).outerHTML;
  const content =
    group("Name", h("input", { id: "create-name", type: "text", name: "name", autofocus: true })) +
    group("Type", h("select", { id: "create-type", name: "type" }, ...options));
  const title = t(`Create.${documentName}`);
  const answer = await DialogV2.input({ window: { title }, content, ok: { label: title } });
  if (!isObject(answer)) return;
  const type = text(answer.type);
  await documentClass.create({ name: text(answer.name) || label(type), type }, { renderSheet: true });
}

function chooseImport(document: ClientDocument): void {
  const change = async (): Promise<void> => {
    try {
      for (const file of picker.files ?? []) await document.importFromJSON(await file.text());
    } catch (error) {
      ui.notifications.error(escapeHTML(messageOf(error)), { console: false });
    }
  };
  const picker = h("input", { type: "file", accept: ".json", change });
  picker.click();
}

function controls(document: ClientDocument): Child[] {
  const control = (name: string, label: string, action: string, click: () => unknown): HTMLElement =>
    iconButton(name, t(label, document._source), { "data-action": action, click });
  return [
    game.user.isGM &&
      control("user-lock", "Ownership.Title", "configureOwnership", () => ownershipDialog(document)),
    document.isOwner && control("file-export", "ExportData", "exportEntry", () => document.exportToJSON()),
    document.isOwner && control("file-import", "ImportData", "importData", () => chooseImport(document)),
    game.user.isGM && control("trash", "DeleteNamed", "deleteEntry", () => document.deleteDialog()),
  ];
}

function listing(collection: WorldCollection): Child[] {
  const { documentName } = collection;
  const row = (source: Data): HTMLElement => {
    const document = collection.get(source._id);
    return entryRow(documentName, source, document?.uuid, ...(document ? controls(document) : []));
  };
  const entries = collection.filter(({ visible }) => visible).map(({ _source }) => _source);
  return [
    entries.length === 0 && h("p", { class: "hint" }, t("Empty")),
    folderTree(
      game.folders.filter(({ type }) => type === documentName),
      entries,
      row,
    ),
  ];
}

async function importDrop(collection: WorldCollection, event: DragEvent): Promise<void> {
  const dropped = await fromUuid(TextEditor.getDragEventData(event).uuid);
  if (dropped?.documentName !== collection.documentName || !(dropped.pack ?? dropped.parent)) return;
  await collection.documentClass.create(collection.fromCompendium(dropped, { clearFolder: true }));
}

export function directory(collection: WorldCollection): HTMLElement[] {
  const { documentName } = collection;
  const mayCreate = documentName !== "JournalEntry" && game.user.can(`${documentName.toUpperCase()}_CREATE`);
  const create = { "data-action": "createEntry", click: () => void createDialog(collection) };
  const panel = livePanel(
    { class: "panel" },
    () => listing(collection),
    writesTo(documentName, "Folder", "User"),
  );
  panel.addEventListener("dragover", (event) => event.preventDefault());
  panel.addEventListener("drop", (event) => {
    event.preventDefault();
    void importDrop(collection, event);
  });
  return directoryParts(panel, mayCreate && button(t(`Create.${documentName}`), create));
}
