import { cardDataOf } from "../data/card.ts";
import { procedureOf } from "../rules/cards/intents.ts";
import { findOption } from "../rules/cards/options.ts";
import type { Resolved } from "../rules/cards/resolve.ts";
import { Refusal } from "../rules/core/refusal.ts";
import { type Dice, OPENING } from "../rules/engine/outcome.ts";
import type { DiceWanted } from "../rules/engine/row-context.ts";
import { showRoll } from "./dice-so-nice.ts";
import { requesterOf } from "./identity.ts";
import { type DiceSource, type JobRequest, resolveJob } from "./job.ts";

/** Ends a rehearsal at a die on which all that follows may depend. */
class DiceNeeded extends Error {}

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

/** Targets that share their dice may take different numbers of them. */
const firstOf = (rolled: readonly number[] | undefined, count: number): readonly number[] | undefined =>
  rolled && rolled.length >= count ? rolled.slice(0, count) : undefined;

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
    const given = entitled && roller === own ? firstOf(offered[name], count) : undefined;
    if (given?.every((face) => Number.isInteger(face) && face >= 1 && face <= faces)) return given;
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
 * The next of the asker's dice that the rules are sure to want: the first that is missing, or one for each target, since
 * no target's row rests on another's. Throws the rules' refusal, if any.
 */
function nextDice(request: JobRequest, own: string, dice: Dice): DiceWanted[] {
  const rowsStandAlone = "intent" in request && !procedureOf(request.intent).repeatsTargets;
  const byRow = new Map<string, DiceWanted>();
  const roll = (wanted: DiceWanted): readonly number[] => {
    const { name, count, roller } = wanted;
    const rolled = roller === own ? firstOf(dice[name], count) : undefined;
    if (rolled) return rolled;
    if (roller === own) {
      const row = (rowsStandAlone && /^t\d+-/.exec(name)?.[0]) || "";
      if (row ? !byRow.has(row) : !byRow.size) byRow.set(row, wanted);
      if (!row) throw new DiceNeeded();
    }
    return times(count, () => 1);
  };
  try {
    resolveJob(request, game.user, { roll, forReal: false });
  } catch (error) {
    // A refusal that follows a missing die may not follow the real one.
    if (!(error instanceof DiceNeeded || (error instanceof Refusal && byRow.size))) throw error;
  }
  return [...byRow.values()];
}

/** Rolls the asker's own dice through `Roll`, as the rules come to them, and waits for them to land. */
export async function rollOwnDice(request: JobRequest, whisper: string[] | null): Promise<Dice> {
  const own = rollerOf(request);
  const dice: Dice = {};
  if (!own) return dice;
  const landing: Promise<boolean>[] = [];
  for (let next = nextDice(request, own, dice); next.length; next = nextDice(request, own, dice))
    for (const { name, count, faces } of next) {
      const kept = dice[name] ?? [];
      const thrown = await new Roll(`${count - kept.length}d${faces}`).evaluate();
      dice[name] = kept.concat(thrown.dice.flatMap(({ results }) => results.map(({ result }) => result)));
      landing.push(showRoll(thrown, game.user, whisper));
    }
  await Promise.all(landing);
  return dice;
}
