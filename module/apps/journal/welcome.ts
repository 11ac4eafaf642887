import { gmIds } from "../../play/posting.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { templatePath } from "../../system.ts";

export async function postWelcome(): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("welcome"), {});
  await ChatMessage.implementation.create({
    content,
    whisper: gmIds(),
    speaker: { alias: game.system.title },
  });
  ui.sidebar.changeTab("chat", "primary");
  ui.sidebar.expand();
}

/** Greets the GM of a world that has nobody in it yet. */
export async function welcomeOnce(): Promise<void> {
  if (game.users.activeGM !== game.user || game.actors.size) return;
  if (!game.messages.some(({ content }) => content.includes("os-welcome"))) await postWelcome();
}

export const lazySetUpEncounter = async (key: string): Promise<void> =>
  (await import("./encounter.ts")).setUpEncounter(key);

export const lazyStartFight = async (): Promise<void> => (await import("./encounter.ts")).startFight();

export const lazyStartTour = async (): Promise<void> => (await import("./tour.ts")).startTour();
