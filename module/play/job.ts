import type { Visibility } from "../compat/visibility.ts";
import { cardDataOf } from "../data/card.ts";
import type { Card, Command } from "../rules/cards/card.ts";
import { type Intent, procedureOf } from "../rules/cards/intents.ts";
import { type Inputs, resolve, type Resolved, revise } from "../rules/cards/resolve.ts";
import { checkMayCommand, checkMayPlay, type Requester } from "../rules/cards/rights.ts";
import { RULEBOOK } from "../rules/cards/rulebook.ts";
import { refuse } from "../rules/core/refusal.ts";
import { type Dice, isTargetRow, type Row, touchedBy } from "../rules/engine/outcome.ts";
import type { Rulebook } from "../rules/engine/row-context.ts";
import { WorkingState } from "../rules/engine/working-state.ts";
import { warnOfOpportunity } from "../rules/mechanics/positions/opportunity.ts";
import { isOffPlayersMap } from "../rules/mechanics/senses/perception.ts";
import { SYSTEM } from "../system.ts";
import type { DocumentEdit } from "./edits.ts";
import { actorOf, documentAt, idOfToken, requesterOf, tokenOf } from "./identity.ts";
import { isChangedSince } from "./log-order.ts";
import { checkShown, isSharedNow } from "./loot-rights.ts";
import { charactersWaiting } from "./open-cards.ts";
import { snapshotFor } from "./snapshot.ts";

export type JobRequest =
  | { readonly intent: Intent; readonly visibility: Visibility }
  | { readonly message: string; readonly command: Command };

/** A request to the committer. A new card takes its id, so asking twice makes one card. */
export type Job = JobRequest & {
  readonly id: string;
  /** Dice that the asker rolled for their own character. */
  readonly dice: Dice;
};

/** How a resolution gets its dice. One that is not for real tells no module about its results. */
export interface DiceSource extends Pick<Inputs, "roll"> {
  readonly forReal: boolean;
  /** It is for a dialog's odds, so it waits for no attack of opportunity. */
  readonly preview?: boolean;
}

function rulebook({ forReal, preview }: DiceSource): Rulebook {
  const { beforeRoll, afterRoll } = RULEBOOK;
  const before: Rulebook["beforeRoll"] = [
    { name: "modules", run: (_, check) => Hooks.callAll("openSky.preRoll", check, actorOf(check.who)) },
  ];
  const after: Rulebook["afterRoll"] = [
    {
      name: "modules",
      run: (_, check, verdict) => Hooks.callAll("openSky.roll", check, verdict, actorOf(check.who)),
    },
  ];
  return {
    ...RULEBOOK,
    ...(preview && { offerOpportunity: warnOfOpportunity, isPreview: true }),
    beforeRoll: [...beforeRoll, ...before],
    afterRoll: forReal ? [...afterRoll, ...after] : afterRoll,
  };
}

const isContested = (intent: Intent, who: string): boolean =>
  Boolean(procedureOf(intent).undoesWhole?.(intent)) && isSharedNow(who);

const mayWriteAlone = (intent: Intent, who: string): boolean =>
  requesterOf(game.user).owns(who) && !isContested(intent, who);

export function inputsFor(
  intent: Intent,
  diceSource: DiceSource,
  message?: ChatMessage.Implementation,
): Inputs {
  const { roll, forReal } = diceSource;
  const alone = forReal ? !game.user.isGM : !game.users.activeGM;
  return {
    snapshot: snapshotFor(intent),
    rules: rulebook(diceSource),
    roll,
    newId: () => foundry.utils.randomID(),
    mayWrite: alone ? (who) => mayWriteAlone(intent, who) : () => true,
    confirms: game.settings.get(SYSTEM, "confirm"),
    // A counter is edited at once, since the answer may need it: a hero point, or the Health to pay for a reaction.
    waitingOn: intent.type === "adjust" ? new Set() : charactersWaiting(message),
  };
}

/** A draft, cut down to what its author had the right to do alone. Every other row is left for a GM to resolve. */
function trustedDraft(draft: Card, author: Requester): Card {
  checkMayPlay(draft.intent, author);
  if (draft.intent.orderedBy !== undefined) refuse("orderNeedsGm");
  const isOwn = (row: Row): boolean =>
    row.state !== "pending" &&
    [row.who, ...touchedBy(row)].every(author.owns) &&
    row.changes.every((change) =>
      change.t === "move" ? author.owns(change.piece) : change.t !== "dial" || author.owns(change.dial),
    );
  const open = draft.rows.filter((row) => !isOwn(row));
  const isOwnName = ([name]: [string, unknown]): boolean =>
    !open.some((row) => isTargetRow(row) && name.startsWith(`${row.key}-`));
  const reset = (row: Row): Row => ({
    ...row,
    state: row.state === "undone" ? "undone" : "pending",
    lines: [],
    changes: [],
    question: undefined,
  });
  return {
    ...draft,
    rows: draft.rows.map((row) => (open.includes(row) ? reset(row) : row)),
    dice: Object.fromEntries(Object.entries(draft.dice).filter(isOwnName)),
    choices: Object.fromEntries(Object.entries(draft.choices).filter(isOwnName)),
  };
}

/** A card that the rules can be trusted with. */
export function readCard(message: ChatMessage.Implementation | undefined): Card {
  const data = cardDataOf(message);
  if (!data?.card) refuse("cardGone");
  return data.record
    ? data.card
    : trustedDraft(data.card, requesterOf(message?.author ?? refuse("cardGone")));
}

/** Range and cover are judged only on a shared scene, so a player cannot escape them by naming another. */
function onSharedScene(intent: Intent): Intent {
  const { active } = game.scenes;
  const holdsAll = (scene: Scene.Implementation | undefined): boolean =>
    [intent.actor ?? "", ...intent.targets].map(actorOf).every((actor) => actor && tokenOf(actor, scene));
  const placed = "area" in intent && intent.area !== undefined;
  return placed || holdsAll(game.scenes.get(intent.scene ?? "")) || !holdsAll(active)
    ? intent
    : { ...intent, scene: active?.id };
}

/** A token stays targeted when the GM hides it. An area finds its own targets, and a check may have no use for any. */
function withoutUnseen(intent: Intent, { owns }: Requester): Intent {
  const { tokens } = game.scenes.get(intent.scene ?? "") ?? {};
  const isUnseen = (who: string): boolean => {
    const own = documentAt(who);
    const all =
      own instanceof TokenDocument ? [own] : (tokens?.filter((token) => idOfToken(token) === who) ?? []);
    return all.length > 0 && all.every(({ hidden }) => hidden) && !owns(who);
  };
  const donor = "source" in intent ? intent.source?.donor : undefined;
  const targets = intent.targets.filter((who) => !isUnseen(who));
  const needsTargets = intent.type !== "check" && !("area" in intent && intent.area);
  if ((needsTargets && targets.length < intent.targets.length) || (donor && isUnseen(donor)))
    refuse("targetUnseen");
  return { ...intent, targets };
}

/** A token also stays targeted when it slips out of sight. */
function checkTargetsSensed(intent: Intent, { snapshot }: Inputs, { owns }: Requester): void {
  const state = new WorkingState(snapshot);
  const isAimed = intent.type !== "check" && !("area" in intent && intent.area);
  // A hold needs no sight of its victim, who could otherwise never be let go.
  const targets = intent.targets.slice(intent.type === "order" ? 1 : 0);
  if (isAimed && targets.some((who) => !owns(who) && isOffPlayersMap(state, who))) refuse("targetUnsensed");
}

/** Checks the requester's rights and resolves from the documents as they are now. It writes nothing. */
export function resolveJob(
  request: JobRequest,
  user: User.Implementation,
  diceSource: DiceSource,
): Resolved | undefined {
  const requester = requesterOf(user);
  if ("intent" in request) {
    checkMayPlay(request.intent, requester);
    // Only a committer can vouch that the hold stood when the action was picked.
    if (request.intent.orderedBy !== undefined && !game.users.activeGM) refuse("orderNeedsGm");
    const intent = requester.gm ? request.intent : withoutUnseen(onSharedScene(request.intent), requester);
    if (!requester.gm) checkShown(intent, user);
    const inputs = inputsFor(intent, diceSource);
    if (!requester.gm) checkTargetsSensed(intent, inputs, requester);
    return resolve(intent, inputs);
  }
  const message = game.messages.get(request.message) ?? refuse("cardGone");
  const card = readCard(message);
  const isAuthor = message.author === user;
  checkMayCommand(card, request.command, requester, {
    isAuthor,
    overtaken: (who, row) => isChangedSince(message, row, who),
  });
  if (!game.users.activeGM && (!isAuthor || cardDataOf(message)?.record)) refuse("needsGm");
  const changed = card.rows.filter(({ state }) => state === "applied").flatMap(touchedBy);
  if (!game.users.activeGM && changed.some((who) => isContested(card.intent, who))) refuse("needsGm");
  return revise(card, request.command, inputsFor(card.intent, diceSource, message));
}

/** With the server's time by which it must have begun. A sleeping tab gets its messages late. */
export type RelayedJob = (Job | { readonly id: string; readonly edit: DocumentEdit }) & {
  readonly deadline?: number;
};
