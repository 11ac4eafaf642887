import { actorOf, tokenOf } from "../../play/identity.ts";

/** Protected in the typings. Foundry's own combat tracker lights tokens up through them. */
interface Hoverable {
  _onHoverIn: (event: Event, options: { hoverOutOthers: boolean }) => void;
  _onHoverOut: (event: Event) => void;
}

function visibleToken(who: string): Hoverable | undefined {
  const actor = canvas.ready ? actorOf(who) : undefined;
  const token = actor && tokenOf(actor, canvas.scene)?.object;
  const placeable: object | undefined = token?.isVisible ? token : undefined;
  return placeable as Hoverable | undefined;
}

/** Lights up a row's token while the pointer is over the row. */
export function lightTokensOnHover(content: HTMLElement): void {
  for (const row of content.querySelectorAll<HTMLElement>("[data-who]")) {
    let lit: Hoverable | undefined;
    row.addEventListener("pointerenter", (event) => {
      lit = visibleToken(row.dataset.who ?? "");
      lit?._onHoverIn(event, { hoverOutOthers: true });
    });
    row.addEventListener("pointerleave", (event) => {
      if (lit === visibleToken(row.dataset.who ?? "")) lit?._onHoverOut(event);
    });
  }
}
