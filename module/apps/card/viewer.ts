import { hasPermission, requesterOf, visibleName } from "../../play/identity.ts";
import type { Card } from "../../rules/cards/card.ts";
import type { Requester } from "../../rules/cards/rights.ts";
import { roundEntryOf } from "../../rules/cards/round-card.ts";
import { isTargetRow, type RollLine, type Row } from "../../rules/engine/outcome.ts";
import { isSurgeUnplayed } from "../../rules/mechanics/surges/control.ts";
import { GM_ONLY } from "../../rules/model/checks/check.ts";
import type { SurgeCallIntent } from "../../rules/procedures/surges/provoke.ts";
import { holdsNow, type LiveFact } from "./live.ts";

/** What a user may be shown of a card. Nothing else of it reaches the page. */
export class Viewer implements Requester {
  readonly #user: User.Implementation | null;
  readonly gm: boolean;
  readonly owns: Requester["owns"];
  readonly card: Card;
  /** The one acting is hidden from this user. */
  readonly veiled: boolean;
  /** The card is to be drawn again when one of these changes. */
  readonly liveFacts: LiveFact[] = [];

  /** A null user is an onlooker, with no rights over anyone. */
  constructor(card: Card, user: User.Implementation | null = game.user) {
    this.#user = user;
    this.gm = user?.isGM ?? false;
    this.owns = user ? requesterOf(user).owns : () => false;
    this.card = card;
    this.veiled = card.by?.hidden === true && !this.gm && !this.owns(card.intent.actor ?? "");
  }

  isNow(who: string, holds: LiveFact["holds"]): boolean {
    const held = holdsNow({ who, holds });
    this.liveFacts.push({ who, holds, held });
    return held;
  }

  /** False once a surge has been played out, prevented by a reroll, undone or has run out. */
  isSurgePending({ targets: [who = ""], mark }: SurgeCallIntent): boolean {
    return this.isNow(who, (character) => isSurgeUnplayed(character, mark));
  }

  /** Whether the user may know a character's numbers. */
  observes(who: string): boolean {
    if (this.gm || !this.#user || who === GM_ONLY) return this.gm;
    return hasPermission(this.#user, who, "OBSERVER");
  }

  seesRow(row: Row): boolean {
    return this.#seesSubject(row) && (this.gm || !roundEntryOf(this.card, row)?.gmOnly);
  }

  #seesSubject(row: Row): boolean {
    return this.gm || (isTargetRow(row) ? !row.hidden || this.owns(row.who) : !this.veiled);
  }

  /** The name of a character that a row mentions, unless it is hidden from the user. */
  nameOf(who: string): string | undefined {
    const { intent, by, rows } = this.card;
    if (who === intent.actor) return this.veiled ? undefined : by?.name;
    if (!this.gm && !this.owns(who) && rows.some(({ unnamed }) => unnamed?.includes(who))) return undefined;
    // A character may be hidden in one turn of a round and not in another.
    const own = rows.filter((row) => row.who === who);
    if (own[0]) return own.every((row) => this.#seesSubject(row)) ? own[0].name : undefined;
    return visibleName(who, this.gm);
  }

  /** The one acting rolls in the open. A target's total would give its modifier away. */
  seesTotal(who: string, { kind }: Pick<RollLine, "kind">): boolean {
    const { actor, orderedBy } = this.card.intent;
    // A controller could otherwise have a victim roll, only to learn its numbers.
    return (who === actor && !orderedBy) || kind === "initiative" || this.observes(who);
  }

  seesDc({ dcOf }: RollLine): boolean {
    if (this.veiled && (dcOf ?? this.card.intent.actor) === this.card.intent.actor) return false;
    return dcOf === undefined || this.observes(dcOf);
  }
}
