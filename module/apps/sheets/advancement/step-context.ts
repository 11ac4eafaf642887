import type { Build } from "../../../rules/model/characters/character.ts";
import type { Review } from "../../../rules/powers/advancement/review.ts";
import { reasonText } from "../../../text/words.ts";

/** What the view of each step is built from. */
export interface StepContext {
  readonly actor: Actor.Implementation;
  readonly build: Build;
  readonly review: Review;
}

export const faultsAt = ({ faults }: Review, place: string | undefined): string[] =>
  faults.filter(({ at }) => at === place).map(({ reason }) => reasonText(reason));
