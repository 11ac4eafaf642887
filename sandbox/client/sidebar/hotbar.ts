import type { Data } from "../../common/types.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { isKind } from "../documents/kinds.ts";
import type { Macro } from "../documents/simple.ts";
import { fromUuid } from "../documents/uuid.ts";
import { h } from "../dom.ts";
import { Hooks } from "../services/hooks.ts";
import { game, t } from "../state.ts";
import { livePanel, writesTo } from "./panel.ts";

const SLOTS = 10;

/** What core makes of a drop that no hook took: the macro itself, or one that opens the document's sheet. */
async function macroFor(data: Data): Promise<Macro | undefined> {
  const dropped = await fromUuid(data.uuid);
  if (!dropped) return undefined;
  if (isKind(dropped, "Macro") && !dropped.pack) return dropped;
  const command = `(await fromUuid(${JSON.stringify(dropped.uuid)})).sheet.render({ force: true });`;
  const opener = { name: dropped.name, img: dropped.img ?? undefined, type: "script", command };
  const source =
    dropped.documentName === "Macro" ? game.macros.fromCompendium(dropped, { clearFolder: true }) : opener;
  return (await game.macros.documentClass.create(source)) as Macro | undefined;
}

export class Hotbar {
  readonly element = livePanel(
    { id: "hotbar", role: "toolbar", "aria-label": t("Hotbar.Label") },
    () => Array.from({ length: SLOTS }, (_, index) => this.#slot(index + 1)),
    writesTo("Macro", "User"),
  );

  #slot(slot: number): HTMLElement {
    const macro = game.macros.get(game.user.hotbar[slot]);
    const attributes = {
      type: "button",
      "data-slot": slot,
      "data-macro-id": macro?.id,
      "data-tooltip-text": macro?.name,
      "aria-label": macro?.name ?? t("Hotbar.Empty", { slot }),
      click: () => void macro?.execute(),
      dragover: (event: Event) => event.preventDefault(),
      drop: (event: DragEvent) => void this.#drop(event, slot),
      contextmenu(event: Event): void {
        event.preventDefault();
        void game.user.assignHotbarMacro(null, slot);
      },
    };
    return h(
      "button",
      attributes,
      macro && h("img", { src: macro.img, alt: "" }),
      h("span", { class: "key" }, String(slot)),
    );
  }

  async #drop(event: DragEvent, slot: number): Promise<void> {
    event.preventDefault();
    const data = TextEditor.getDragEventData(event);
    // The slot comes as a string, as it does from an element's dataset.
    if (!Hooks.call("hotbarDrop", this, data, String(slot))) return;
    const macro = await macroFor(data);
    if (macro) await game.user.assignHotbarMacro(macro, slot);
  }
}
