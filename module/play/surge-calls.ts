import { cardDataOf } from "../data/card.ts";
import type { Intent } from "../rules/cards/intents.ts";
import type { Resolved } from "../rules/cards/resolve.ts";
import { isOngoing, type Mark } from "../rules/model/marks/mark.ts";
import { actorOf, sceneOf } from "./identity.ts";
import { watchlist } from "./watchlist.ts";

/** The GM's card for the surge that a mark stands for. */
function surgeCallOf(mark: string): ChatMessage.Implementation | undefined {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  return messages.findLast((message) => {
    const intent = cardDataOf(message)?.card?.intent;
    return intent?.type === "surgeCall" && intent.mark === mark;
  });
}

const callsFor = (who: string, marks: readonly Mark[], scene: string | undefined): Intent[] =>
  marks
    .filter(isOngoing)
    .flatMap(({ id: mark, surge }) =>
      surge && !surgeCallOf(mark) ? { type: "surgeCall", targets: [who], scene, mark, ...surge } : [],
    );

/** The cards that hand the GM each surge that has just broken out. */
export const freshSurges = ({ card, state }: Resolved): Intent[] =>
  [...state.characters].flatMap(([who, { marks }]) => {
    const before = state.snapshot.characters.get(who)?.marks ?? [];
    const fresh = marks.filter((mark) => !before.some(({ id }) => id === mark.id));
    return callsFor(who, fresh, card.intent.scene);
  });

/** The same for those that broke out with no GM online, or just as one left. */
export const missedSurges = (): Intent[] =>
  watchlist().flatMap(({ who, marks }) =>
    marks.some((mark) => "surge" in mark) ? callsFor(who, marks, sceneOf(actorOf(who))?.id ?? undefined) : [],
  );
