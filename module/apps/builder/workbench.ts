import type { Reason } from "../../rules/core/refusal.ts";
import type { Sort, Stored } from "./blueprints.ts";
import { holds, setField, type Edit } from "./edits.ts";
import { mistakesIn } from "./mistakes.ts";
import { pieceOf, rekeyed, same, slotOf, storedOf, trailTo, within, type Piece } from "./pieces.ts";
import { faultIn } from "./scopes.ts";

/** The stored item. */
export interface Store {
  readonly sort: Sort;
  read(): Stored;
  /** Replaces the top-level fields that are given. */
  write(changes: Stored): Promise<unknown>;
}

/** What has been typed into a field and not yet saved. */
export interface Draft {
  readonly key: string;
  readonly name: string;
  readonly typed: string | boolean;
  /** The user has left the field, so it is saved as soon as it is sound. */
  readonly done?: boolean;
  /** What saving it would break, when the field itself reads well. */
  readonly breaks?: Reason;
}

/** What outlasts the sheet, so that a mistake can be mended later. */
export interface Unsaved {
  readonly saved: Piece;
  readonly drafts: readonly Draft[];
}

export interface Review {
  /** The item with all that has been typed. */
  readonly typed: Piece;
  /** The item with what has been typed and is sound. */
  readonly sound: Piece;
  readonly mistakes: ReadonlyMap<string, Reason>;
  /** Drafts for pieces that someone else has removed. */
  readonly strays: readonly Draft[];
}

const MOST_UNDOS = 50;

const slotFor = (draft: Draft): string => slotOf(draft, draft.name);

/** An item's pieces with drafts laid over them, and the ids among those that were refused. */
function overlaid(saved: Piece, drafts: readonly Draft[]): [Piece, [string, Reason][]] {
  const root = structuredClone(saved);
  // Ids go last, so that a new one reaches the formulas that are still drafts.
  const refused = drafts
    .toSorted((a, b) => Number(a.name === "id") - Number(b.name === "id"))
    .flatMap((draft): [string, Reason][] => {
      const reason = setField(root, draft.key, draft.name, draft.typed);
      return reason ? [[slotFor(draft), reason]] : [];
    });
  return [root, refused];
}

/** What `after` breaks of that which worked `before`. A broken power can be mended a field at a time. */
function breakage(before: Piece, after: Piece): Reason | undefined {
  const broken = new Set(
    within(before)
      .filter(faultIn)
      .map(({ key }) => key),
  );
  return within(after)
    .filter(({ key }) => !broken.has(key))
    .map(faultIn)
    .find(Boolean);
}

/** Saves each edit as soon as it is sound, and holds on to the rest. A mistake never reaches an item that works. */
export class Workbench {
  readonly drafts = new Map<string, Draft>();
  readonly #store: Store;
  #saved: Piece;
  #history: Piece[] = [];
  #writing: Promise<unknown> = Promise.resolve();
  #writes = 0;
  #written: Stored | undefined;

  constructor(store: Store, unsaved?: Unsaved) {
    this.#store = store;
    this.#saved = unsaved?.saved ?? pieceOf(store.sort, store.read());
    for (const draft of unsaved?.drafts ?? []) this.drafts.set(slotFor(draft), draft);
    this.sync();
  }

  get saved(): Piece {
    return this.#saved;
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  get unsaved(): Unsaved | undefined {
    return this.drafts.size ? { saved: this.#saved, drafts: [...this.drafts.values()] } : undefined;
  }

  /** Takes in what has changed elsewhere. While a write is on its way, the store is the one that is behind. */
  sync(): void {
    if (this.#writes) return;
    const stored = this.#store.read();
    // Undo would take the other change back too.
    if (!same(stored, this.#written)) this.#history = [];
    this.#written = stored;
    this.#saved = rekeyed(this.#saved, pieceOf(this.#store.sort, stored));
  }

  review(): Review {
    const keys = new Set(within(this.#saved).map(({ key }) => key));
    const all = [...this.drafts.values()];
    const drafts = all.filter(({ key }) => keys.has(key));
    const [typed, refused] = overlaid(this.#saved, drafts);
    const mistakes = new Map([...mistakesIn(typed), ...refused]);
    for (const draft of drafts)
      if (draft.breaks && !mistakes.has(slotFor(draft))) mistakes.set(slotFor(draft), draft.breaks);
    const [sound] = overlaid(
      this.#saved,
      drafts.filter((draft) => !mistakes.has(slotFor(draft))),
    );
    return {
      ...{ typed, mistakes, strays: all.filter(({ key }) => !keys.has(key)) },
      sound: breakage(this.#saved, sound) ? this.#saved : sound,
    };
  }

  type(draft: Draft): void {
    this.drafts.set(slotFor(draft), draft);
  }

  /** Saves whichever finished drafts are sound. With `finishing`, the user has left every field. */
  settle(finishing = false): Promise<unknown> {
    for (const draft of this.drafts.values())
      this.type({ ...draft, done: finishing || draft.done, breaks: undefined });
    for (const [slot, { key, name, typed, done }] of this.drafts) {
      const [piece] = trailTo(this.#saved, key);
      if (done && piece && holds(piece, name, typed)) this.drafts.delete(slot);
    }
    if (!this.drafts.size) return Promise.resolve();
    const { mistakes, strays } = this.review();
    const ready = [...this.drafts.values()].filter(
      (draft) => draft.done && !strays.includes(draft) && !mistakes.has(slotFor(draft)),
    );
    const breaks = (drafts: Draft[]): Reason | undefined =>
      breakage(this.#saved, overlaid(this.#saved, drafts)[0]);
    // Two drafts may each need the other, so they are tried together first.
    const taken = breaks(ready) ? [] : ready;
    for (const draft of ready.filter((one) => !taken.includes(one))) {
      const reason = breaks([...taken, draft]);
      if (reason) this.type({ ...draft, breaks: reason });
      else taken.push(draft);
    }
    for (const draft of taken) this.drafts.delete(slotFor(draft));
    return this.#save(overlaid(this.#saved, taken)[0]).catch((error: unknown) => {
      for (const draft of taken)
        if (!this.drafts.has(slotFor(draft))) this.type({ ...draft, breaks: { key: "notStored" } });
      throw error;
    });
  }

  /** Adds, removes or moves pieces. One that is removed takes its drafts with it. */
  edit(edit: Edit): Promise<unknown> {
    const root = structuredClone(this.#saved);
    edit(root);
    const kept = new Set(within(root).map(({ key }) => key));
    const gone = new Set(within(this.#saved).flatMap(({ key }) => (kept.has(key) ? [] : key)));
    for (const [slot, { key }] of this.drafts) if (gone.has(key)) this.drafts.delete(slot);
    return Promise.all([this.#save(root), this.settle()]);
  }

  undo(): Promise<unknown> {
    return this.#save(this.#history.pop() ?? this.#saved, false);
  }

  async #save(root: Piece, undoable = true): Promise<void> {
    const before = storedOf(this.#saved);
    const changes = Object.entries(storedOf(root)).filter(([name, value]) => !same(value, before[name]));
    if (changes.length && undoable) this.#history = [...this.#history, this.#saved].slice(-MOST_UNDOS);
    this.#saved = root;
    if (!changes.length) return;
    this.#writes += 1;
    // Foundry sends only what differs from the document, so a write must wait for the one before it.
    const write = this.#writing.then(() => this.#store.write(Object.fromEntries(changes)));
    this.#writing = write.catch(() => undefined);
    try {
      await write;
      this.#written = this.#store.read();
    } finally {
      this.#writes -= 1;
      this.sync();
    }
  }
}
