import { ACTIONS } from "./actions.ts";
import { lastCard, posting } from "./cards.ts";
import { playASession, takeHistory } from "./history.ts";
import { IMPORTING } from "./importing.ts";
import { logging, PLAYING, upkeepFight } from "./playing.ts";
import { DAMAGE_AND_CONDITION, fixDice, fromPack, scene, show, sure } from "./props.ts";
import { SCREENS } from "./screens.ts";
import { markWorld } from "./tidying.ts";
import type { Trial } from "./trial.ts";

const SETUPS = { ...SCREENS, ...PLAYING, ...IMPORTING };

export type TrialName = keyof typeof SETUPS;

let trial: Trial | undefined;
let tidy: (() => Promise<void>) | undefined;
let clicks = 0;

/** Resolves once the browser has laid out and painted what has changed. */
const drawn = (): Promise<unknown> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

const kestrel = (): Actor.Implementation => sure(game.actors.getName("Kestrel"), "Kestrel");

/** The bench's half in the page. */
const bench = {
  async setUp(name: TrialName, size: number): Promise<void> {
    tidy = markWorld();
    trial = await SETUPS[name](size);
  },
  async tearDown(): Promise<void> {
    trial = undefined;
    await tidy?.();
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
    const { call, check } = await ACTIONS.power(targets);
    await posting(call);
    check();
    return new Blob([JSON.stringify(lastCard().toObject())]).size;
  },

  /** How many cards a whole round posts by itself, when every combatant has upkeep to pay. */
  async cardsInARound(combatants: number): Promise<number> {
    const combat = await upkeepFight(combatants);
    for (let turn = 1; turn < combatants; turn += 1) await logging(() => combat.nextTurn());
    const before = game.messages.size;
    for (let turn = 0; turn < combatants; turn += 1) await logging(() => combat.nextTurn());
    return game.messages.size - before;
  },

  playASession,
  takeHistory,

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
