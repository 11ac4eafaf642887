import { dataOf } from "../data/actors.ts";
import { idOf } from "../data/marker.ts";
import { isConditionId } from "../rules/model/conditions/table.ts";
import { templatePath } from "../system.ts";

let shown: { readonly actor: Actor.Implementation; readonly panel: HTMLElement } | undefined;

async function draw(): Promise<void> {
  const [current, data] = [shown, dataOf(shown?.actor)];
  if (!current || !data) return;
  const { paletteOf } = await import("../apps/conditions/palette.ts");
  current.panel.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("palette"), {
    ...paletteOf(data.stats),
  });
}

/** Puts our palette in place of Foundry's flat list. Statuses that modules added stay where they are. */
function decorate(actor: Actor.Implementation, html: HTMLElement): void {
  const controls = [...html.querySelectorAll<HTMLElement>(".effect-control[data-status-id]")];
  const palette = controls[0]?.closest<HTMLElement>('[data-palette="effects"]');
  if (!palette) return;
  for (const control of controls)
    if (isConditionId(control.dataset.statusId ?? "")) control.classList.add("open-sky-replaced");
  palette.querySelector(".open-sky")?.remove();
  const panel = html.ownerDocument.createElement("div");
  panel.className = "open-sky os-hud themed theme-dark";
  palette.classList.add("open-sky-palette");
  palette.prepend(panel);
  void import("../apps/conditions/palette.ts").then(({ listenToPalette }) =>
    listenToPalette(panel, idOf(actor)),
  );
  shown = { actor, panel };
  void draw();
}

export function extendTokenHud(): void {
  Hooks.on("renderTokenHUD", (hud, html) => {
    const actor = (hud.object as foundry.canvas.placeables.Token.Implementation | undefined)?.actor;
    if (actor && dataOf(actor)) decorate(actor, html);
  });
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, () => {
      if (shown?.panel.isConnected) void draw();
    });
}
