import { type Child, coalesce, h, present } from "../dom.ts";
import { watchers, type WorldChange } from "../state.ts";

/** Whether a change calls for a redraw. It is given nothing when what changed is not a document. */
type Concern = (change?: WorldChange) => boolean;

const allButChat: Concern = (change) => change?.documentName !== "ChatMessage";

/** Writes to these kinds of document, unless they are embedded in another. */
export const writesTo =
  (...documentNames: string[]): Concern =>
  (change) =>
    change !== undefined &&
    documentNames.includes(change.documentName) &&
    change.documents.some(({ parent }) => !parent);

/** Any change in some plain data, for a panel whose contents are far quicker to read than to draw. */
export function changesIn(read: () => unknown): Concern {
  let last = JSON.stringify(read());
  return () => last !== (last = JSON.stringify(read()));
}

/** An element that redraws with the world, keeping its nodes whenever nothing it shows has changed. */
export function livePanel(
  attributes: Record<string, string>,
  draw: () => Child[],
  concerns = allButChat,
): HTMLElement {
  const element = h("div", attributes);
  let shown = "";
  const redraw = (): void => {
    const fresh = h("div", {}, ...present(draw()));
    if (fresh.innerHTML === shown) return;
    shown = fresh.innerHTML;
    element.replaceChildren(...fresh.childNodes);
  };
  const redrawSoon = coalesce(redraw);
  watchers.add((change) => {
    if (concerns(change)) redrawSoon();
  });
  redraw();
  return element;
}
