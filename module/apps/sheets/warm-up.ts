import { dataOf } from "../../data/actors.ts";
import { characterOf } from "../../play/snapshot.ts";
import { templatePath } from "../../system.ts";
import { nextTask } from "../next-task.ts";
import { ACTOR_TABS } from "./actor-tabs.ts";
import { vitalsView } from "./vitals-view.ts";

/** Holding it keeps its icons in the browser's memory. */
const drawn = document.createElement("div");

/**
 * Draws the front of a sheet out of sight. Most of the wait for a first sheet is for Handlebars to compile its
 * templates, and for the browser to load its icons and set up its fonts and styles.
 */
export async function warmUpSheets(): Promise<void> {
  const actor = game.user.character ?? game.actors.find((one) => one.isOwner && dataOf(one) !== undefined);
  const [data, character, [tab]] = [actor && dataOf(actor), actor && characterOf(actor), ACTOR_TABS];
  if (!actor || !data || !character || !tab) return;
  const view = await tab.view({ actor, data, character, editing: false, unfolded: false });
  const context = { actor, editable: true, ...vitalsView(data, character), ...view };
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  await loadTemplates([templatePath(tab.template)]);
  for (const name of ["actor/header", "actor/rail", "sheet/tabs", "sheet/tab", tab.template]) {
    await nextTask();
    drawn.insertAdjacentHTML("beforeend", await renderTemplate(templatePath(name), context));
  }
  await nextTask();
  drawn.className = "application open-sky os-sheet os-actor";
  // Measuring lays it out. It is gone again before anything is painted.
  document.body.appendChild(drawn).getBoundingClientRect();
  drawn.remove();
}
