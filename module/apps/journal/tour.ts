import { SYSTEM } from "../../system.ts";
import { documentsIn } from "./packs.ts";

interface TourStep {
  readonly id: string;
  readonly selector?: string;
  readonly tooltipDirection?: string;
  /** The tab of the sidebar to open. */
  readonly tab?: string;
}

const inSidebar = (id: string, tab: string): TourStep => ({
  id,
  tab,
  selector: `#${tab}`,
  tooltipDirection: "LEFT",
});

const TOUR_STEPS: readonly TourStep[] = [
  inSidebar("turns", "combat"),
  { id: "target" },
  { id: "sheet", selector: ".os-actor", tooltipDirection: "RIGHT" },
  inSidebar("card", "chat"),
  { id: "tools", selector: "#hotbar", tooltipDirection: "UP" },
  inSidebar("more", "compendium"),
];

/** One of the world's heroes or, in a world that has none yet, one from the compendium. */
async function someHero(): Promise<Actor.Implementation | undefined> {
  const isHero = ({ type }: Actor.Implementation): boolean => String(type) === "character";
  return game.actors.find(isHero) ?? (await documentsIn<Actor.Implementation>("actors")).find(isHero);
}

class FirstFight extends foundry.nue.Tour {
  #opened?: foundry.applications.api.ApplicationV2;

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const stop = TOUR_STEPS.find(({ id }) => id === this.currentStep?.id);
    if (stop?.tab) {
      ui.sidebar.changeTab(stop.tab, "primary");
      ui.sidebar.expand();
    }
    if (stop?.id !== "sheet") return;
    this.#opened = (await someHero())?.sheet as foundry.applications.api.ApplicationV2 | undefined;
    await this.#opened?.render({ force: true });
  }

  protected override async _postStep(): Promise<void> {
    await super._postStep();
    await this.#opened?.close();
    this.#opened = undefined;
  }
}

const ID = "firstFight";

export async function startTour(): Promise<void> {
  const steps = TOUR_STEPS.map(({ tab, ...stop }) => ({
    ...stop,
    title: `OS.tour.${stop.id}.title`,
    content: `OS.tour.${stop.id}.text`,
  }));
  const texts = { title: "OS.tour.title", description: "OS.tour.description" };
  const config: object = { ...texts, namespace: SYSTEM, id: ID, restricted: true, display: true, steps };
  if (!game.tours.has(`${SYSTEM}.${ID}`))
    game.tours.register(SYSTEM, ID, new FirstFight(config as foundry.nue.Tour.Config));
  // A new world opens on a tour of Foundry's own, and only one can run.
  foundry.nue.Tour.activeTour?.exit();
  await game.tours.get(`${SYSTEM}.${ID}`)?.start();
}
