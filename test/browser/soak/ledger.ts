import type { Card } from "../../../module/rules/cards/card.ts";
import type { Seat } from "../seat.ts";

interface Holdings {
  counters: Record<string, number>;
  marks: Record<string, { condition?: string; surge?: object }>;
}

export interface Books {
  characters: Record<string, Holdings>;
  cards: (Card & { id: string; author: string })[];
  clock: number[];
  plan: string;
}

/** What one client holds of the world, as stored. */
export const booksOf = async (seat: Seat): Promise<Books> =>
  JSON.parse(
    (await seat.run(`
      const characters = game.scenes.active.tokens.map(({ actor, actorLink, uuid }) => {
        const { system, effects } = actor.toObject();
        const counters = ["health", "hitPoints", "heroPoints", "surgePoints"].map((key) => [key, system[key].value]);
        const marks = effects.map(({ _id, system }) => [_id, system.mark]);
        return [actorLink ? actor.uuid : uuid, { counters: Object.fromEntries(counters), marks: Object.fromEntries(marks) }];
      });
      return JSON.stringify({
        characters: Object.fromEntries(characters),
        cards: game.messages.map(({ id, author, _source: { system } }) => ({ id, author: author.name, ...(system.record ?? system.draft) })),
        clock: [game.time.worldTime, game.combat.round, game.combat.turn],
        plan: game.settings.get("open-sky", "plan"),
      });`)) as string,
  );

const entriesOf = ({ cards }: Books) =>
  cards.flatMap(({ rows }) =>
    rows.flatMap((row) => row.changes.map((change) => ({ row, change, who: change.who ?? row.who }))),
  );

/** Each counter must be what it was at the start, plus the changes on the rows that stand. */
export function counterFaults(start: Books, end: Books): string[] {
  const entries = entriesOf(end);
  return Object.entries(start.characters).flatMap(([character, { counters }]) =>
    Object.entries(counters).flatMap(([counter, first]) => {
      let [least, most] = [first, first];
      for (const { row, change, who } of entries) {
        if (who !== character || change.t !== "counter" || change.counter !== counter) continue;
        if (row.state === "applied") [least, most] = [least + change.by, most + change.by];
        // An undo that met a bound says so, but not by how much.
        else if (row.skipped?.some((one) => one.t === "counter" && one.counter === counter))
          [least, most] = [least + Math.min(0, change.by), most + Math.max(0, change.by)];
      }
      const found = end.characters[character]!.counters[counter]!;
      return found >= least && found <= most
        ? []
        : `${character} ${counter} is ${found}, not ${least}..${most}`;
    }),
  );
}

/** A mark that one row made, and no other has touched, is there just if that row stands. */
export function markFaults(end: Books, setByHand: string[]): string[] {
  const entries = entriesOf(end).flatMap(({ row, change, who }) =>
    change.t === "mark" ? { row, who, mark: change.mark, by: change.by } : [],
  );
  return entries.flatMap(({ row, who, mark, by }) => {
    const shared = entries.filter((other) => other.mark.id === mark.id && other.who === who).length > 1;
    if (
      shared ||
      by < 0 ||
      !(who in end.characters) ||
      ("condition" in mark && setByHand.includes(mark.condition))
    )
      return [];
    const held = mark.id in end.characters[who]!.marks;
    // Leaving a zone, or outlasting it, makes no card.
    const anchor = entries.find((other) => other.who === who && other.mark.id === mark.anchor)?.mark;
    const leftWithZone = anchor && "inside" in anchor && !(anchor.id in end.characters[who]!.marks);
    if (!held && ("inside" in mark || leftWithZone)) return [];
    return held === (row.state === "applied")
      ? []
      : `${who} ${held ? "has" : "lacks"} ${JSON.stringify(mark)}, from a row that is ${row.state}`;
  });
}

/** Time moves a mark's next moment on, so the same move twice is a round played twice. A copy's marks keep their ids. */
export function repeatedRounds(end: Books): string[] {
  const cards = end.cards.filter(({ intent }) => intent.type === "time");
  const moves = entriesOf({ ...end, cards }).flatMap(({ row, change, who }) =>
    row.state === "applied" && change.t === "edit" && change.from.next
      ? `${change.id} of ${who} at ${change.from.next}`
      : [],
  );
  return moves.filter((move, index) => moves.indexOf(move) < index);
}

/** With every question answered, each row is applied or undone, and each surge has been handed to the GM once. */
export function looseEnds({ cards, characters }: Books): string[] {
  const calls = cards.flatMap(({ intent }) => (intent.type === "surgeCall" ? intent.mark : []));
  const surges = Object.values(characters).flatMap(({ marks }) =>
    Object.keys(marks).filter((id) => marks[id]!.surge),
  );
  return [
    ...cards
      .flatMap(({ id, rows }) => rows.map((row) => ({ id, ...row })))
      .filter(({ state }) => state !== "applied" && state !== "undone")
      .map(({ id, name, state }) => `${name} is ${state} on ${id}`),
    ...surges.filter((id) => !calls.includes(id)).map((id) => `The surge ${id} has no card`),
    ...calls.filter((id, index) => calls.indexOf(id) < index).map((id) => `The surge ${id} has two cards`),
  ];
}
