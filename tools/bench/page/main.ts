import { PLAYING, volley } from "./playing.ts";
import { DAMAGE_AND_CONDITION, fixDice, fromPack, scene, show, sure } from "./props.ts";
import { SCREENS } from "./screens.ts";
import type { Trial } from "./trial.ts";

const SETUPS = { ...SCREENS, ...PLAYING };

export type TrialName = keyof typeof SETUPS;

let trial: Trial | undefined;
let clicks = 0;

/** Resolves once the browser has laid out and painted what has changed. */
const drawn = (): Promise<unknown> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

const kestrel = (): Actor.Implementation => sure(game.actors.getName("Kestrel"), "Kestrel");

/** The bench's half in the page. */
const bench = {
  async setUp(name: TrialName, size: number): Promise<void> {
    trial = await SETUPS[name](size);
  },
  async run(): Promise<void> {
    await trial?.run();
    await drawn();
  },
  async reset(): Promise<void> {
    await trial?.reset?.();
    await drawn();
  },

  async cardBytes(targets: number): Promise<number> {
    const { use, check } = await volley(targets);
    const card = await use();
    check();
    return new Blob([JSON.stringify(card.toObject())]).size;
  },

  /** Gives Kestrel a Blast with a condition, and stacks more tokens on the five raiders until there are `targets`. */
  async arm(targets: number): Promise<void> {
    const blast = await fromPack("powers", "Blast", { effects: DAMAGE_AND_CONDITION });
    await kestrel().createEmbeddedDocuments("Item", [blast as Item.CreateData]);
    const { _id, ...raider } = sure(scene().tokens.getName("Raider 3"), "raider").toObject();
    const more = Array.from({ length: targets - 5 }, () => structuredClone(raider));
    await scene().createEmbeddedDocuments("Token", more);
  },
  showSheet: (): Promise<unknown> => show(kestrel()).then(() => null),
  raiderId: (): string => scene().tokens.getName("Raider 3")?.id ?? "",
  /** How many tokens have been both hurt and dazed. */
  struck: (): number =>
    scene().tokens.filter(({ actor }) => {
      const { value, max } = foundry.utils.getProperty(actor ?? {}, "system.health") as {
        value: number;
        max: number;
      };
      return value < max && (actor?.statuses.has("dazed") ?? false);
    }).length,
  /** The user's clicks since this was last called. */
  takeClicks(): number {
    const taken = clicks;
    clicks = 0;
    return taken;
  },
};

export type Bench = typeof bench;

fixDice();
addEventListener("pointerdown", ({ isTrusted }) => (clicks += Number(isTrusted)), { capture: true });
Object.assign(globalThis, { bench });
