import { cardDataOf } from "../../data/card.ts";
import { rollOf, showRoll } from "../../play/dice-so-nice.ts";
import { OPENING } from "../../rules/engine/outcome.ts";
import type { DiceWanted } from "../../rules/engine/row-context.ts";
import { SYSTEM } from "../../system.ts";
import { Viewer } from "./viewer.ts";

/** Of each kind. More would only hide the map. */
const MOST_DICE = 20;

const rolling = new WeakMap<ChatMessage.Implementation, Promise<unknown>>();

/** Settles when a card's dice have landed on this screen. Undefined if none are rolling. */
export const diceLandingOf = (message: ChatMessage.Implementation): Promise<unknown> | undefined =>
  rolling.get(message);

/** Dice must give away no more than their card does. */
function seesDice(viewer: Viewer, { name, roller }: DiceWanted): boolean {
  if (viewer.gm) return true;
  const { rows, dice, intent } = viewer.card;
  const row = rows.find(({ key }) => name.startsWith(`${key}-`)) ?? rows.find(({ key }) => key === OPENING);
  if (!row || row.state === "pending" || !viewer.seesRow(row)) return false;
  if (roller === undefined)
    return row.lines.some(
      (line) => line.t === "dice" && dice[name]?.every((face) => line.faces.includes(face)),
    );
  const kind = intent.type === "initiative" ? "initiative" : "save";
  return viewer.nameOf(roller) !== undefined && viewer.seesTotal(roller, { kind });
}

/** One roll for each kind of die that this user may see. */
function visibleRolls(
  message: ChatMessage.Implementation,
  thrown: readonly DiceWanted[],
): Roll.Implementation[] {
  const card = cardDataOf(message)?.card;
  if (!card || !message.isContentVisible) return [];
  const viewer = new Viewer(card);
  const seen = thrown.filter((dice) => seesDice(viewer, dice));
  return [...Map.groupBy(seen, ({ faces }) => faces)].map(([faces, alike]) =>
    rollOf(faces, alike.flatMap(({ name }) => card.dice[name] ?? []).slice(0, MOST_DICE)),
  );
}

function showDice(message: ChatMessage.Implementation): void {
  const thrown = message.getFlag(SYSTEM, "thrown");
  if (!thrown || !message.visible) return;
  const rolls = visibleRolls(message, thrown);
  const landing = Promise.all(rolls.map((roll) => showRoll(roll, message.author ?? game.user)));
  if (rolls.length) rolling.set(message, landing);
  void landing.then((shown) => {
    if (rolling.get(message) === landing) rolling.delete(message);
    if (!shown.includes(true)) void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.dice }, false);
  });
}

/** Shows through Dice So Nice the dice that the committer rolled. Each client picks its own, and none waits for another. */
export function watchDice(): void {
  Hooks.on("createChatMessage", showDice);
  Hooks.on("updateChatMessage", (message, changed) => {
    if (foundry.utils.hasProperty(changed, `flags.${SYSTEM}.thrown`)) showDice(message);
  });
}
