import { actorOf } from "../../play/identity.ts";
import { assetPath, templatePath } from "../../system.ts";
import { characterAt } from "../forms/intent-form.ts";
import { loadPartials } from "../partials.ts";
import { paperView } from "./paper-view.ts";

const FRAME = "open-sky-print";

/** Prints from a frame of its own, so that none of Foundry's page or styles reaches the paper. */
export async function printCharacter(who: string): Promise<void> {
  const character = characterAt(who);
  await loadPartials();
  const body = await foundry.applications.handlebars.renderTemplate(templatePath("print"), {
    ...paperView(character),
    img: actorOf(who)?.img,
  });
  const title = Handlebars.escapeExpression(character.name);
  const frame = Object.assign(document.createElement("iframe"), {
    id: FRAME,
    title: character.name,
    srcdoc: `<!doctype html><html class="os-paper"><title>${title}</title><link rel="stylesheet" href="${assetPath("open-sky.css")}">${body}`,
    onload: () => frame.contentWindow?.print(),
  });
  frame.inert = true;
  // Some browsers print after `print()` has returned, so the frame stays until the next one replaces it.
  document.getElementById(FRAME)?.remove();
  document.body.append(frame);
}
