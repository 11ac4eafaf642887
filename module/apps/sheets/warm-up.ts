import { dataOf } from "../../data/actors.ts";
import { characterOf } from "../../play/snapshot.ts";
import { templatePath } from "../../system.ts";
import { nextTask } from "../next-task.ts";
import { ACTOR_TABS } from "./actor-tabs.ts";
import { vitalsView } from "./vitals-view.ts";

/**
 * Draws the front of a sheet and throws it away. Handlebars compiles a template only when it first runs, and that is
 * most of the wait for the first sheet.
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
    await renderTemplate(templatePath(name), context);
  }
}
