import { cardDataOf } from "../data/card.ts";
import { findOption } from "../rules/cards/options.ts";
import type { Resolved } from "../rules/cards/resolve.ts";
import { procedureOf } from "../rules/cards/intents.ts";
import { OPENING, type Dice } from "../rules/engine/outcome.ts";
import type { DiceWanted } from "../rules/engine/row-context.ts";
import { showRoll } from "./dice-so-nice.ts";
import { requesterOf } from "./identity.ts";
import { resolveJob, type JobRequest, type DiceSource } from "./job.ts";

class DiceNeeded extends Error {
  readonly wanted: DiceWanted;

  constructor(wanted: DiceWanted) {
    super(wanted.name);
    this.wanted = wanted;
  }
}

const times = (count: number, face: () => number): number[] => Array.from({ length: count }, face);

/** The character whose dice the asker rolls. Nobody rolls their own for a blind card. */
function rollerOf(request: JobRequest): string | undefined {
  if ("intent" in request) {
    const { intent, visibility } = request;
    if (visibility === "blind" || intent.orderedBy || procedureOf(intent).blind?.(intent)) return undefined;
    // Which dice a surge needs hangs on its effect, which the committer has yet to roll.
    if (intent.type === "surge") return undefined;
    return (
      intent.actor ??
      (intent.type === "initiative" && intent.targets.length === 1 ? intent.targets[0] : undefined)
    );
  }
  const message = game.messages.get(request.message);
  const card = cardDataOf(message)?.card;
  return card && !message?.blind && request.command.do === "choose"
    ? findOption(card, request.command.name)?.option.who
    : undefined;
}

interface CommitterDice extends DiceSource {
  /** Those that were not the asker's, which nobody has seen yet. */
  readonly rolled: readonly DiceWanted[];
}

/** The committer's dice: the asker's own where they are theirs to roll and fit, and fresh ones otherwise. */
export function committerDice(request: JobRequest, offered: Dice, user: User.Implementation): CommitterDice {
  const own = rollerOf(request);
  const entitled = own !== undefined && requesterOf(user).owns(own);
  const rolled: DiceWanted[] = [];
  const roll = ({ name, count, faces, roller }: DiceWanted): readonly number[] => {
    const given = entitled && roller === own ? offered[name] : undefined;
    const fits =
      given?.length === count && given.every((face) => Number.isInteger(face) && face >= 1 && face <= faces);
    if (fits) return given;
    rolled.push({ name, count, faces, roller });
    // Foundry's generator runs from the highest face to the lowest.
    return times(count, () => Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces));
  };
  return { roll, forReal: true, rolled };
}

/** Plays a request through with dice under which the actor hits and nobody saves, to see what would be rolled. */
export function dryRun(request: JobRequest): Resolved | undefined {
  const own = rollerOf(request) ?? ("intent" in request ? request.intent.actor : undefined);
  const isHigh = ({ name, faces, roller }: DiceWanted): boolean =>
    faces === 100 ||
    (faces === 20 && roller === own && (name.startsWith(OPENING) || name.endsWith("attack")));
  const roll = (wanted: DiceWanted): number[] =>
    times(wanted.count, () => (isHigh(wanted) ? wanted.faces : Math.min(2, wanted.faces)));
  return resolveJob(request, game.user, { roll, forReal: false, preview: true });
}

/**
 * Rolls the asker's own dice through `Roll`, as the rules come to them, and waits for them to land.
 * Throws the rules' refusal, if any.
 */
export async function rollOwnDice(request: JobRequest, whisper: string[] | null): Promise<Dice> {
  const own = rollerOf(request);
  const dice: Dice = {};
  const landing: Promise<boolean>[] = [];
  const roll = (wanted: DiceWanted): readonly number[] => {
    if (wanted.roller !== own) return times(wanted.count, () => 1);
    const rolled = dice[wanted.name];
    if (rolled?.length !== wanted.count) throw new DiceNeeded(wanted);
    return rolled;
  };
  while (own) {
    try {
      resolveJob(request, game.user, { roll, forReal: false });
      break;
    } catch (error) {
      if (!(error instanceof DiceNeeded)) throw error;
      const { name, count, faces } = error.wanted;
      const thrown = await new Roll(`${count}d${faces}`).evaluate();
      dice[name] = thrown.dice.flatMap(({ results }) => results.map(({ result }) => result));
      landing.push(showRoll(thrown, game.user, whisper));
    }
  }
  await Promise.all(landing);
  return dice;
}
