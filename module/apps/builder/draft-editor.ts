import { deepEqual } from "../../rules/core/records.ts";
import type { Reason } from "../../rules/core/refusal.ts";
import { type Edit, hasValue, setField } from "./edits.ts";
import {
  ancestryOf,
  type BuilderNode,
  fieldKey,
  nodeOf,
  storedOf,
  subtreeOf,
  withKeysFrom,
} from "./nodes.ts";
import type { NodeType, StoredData } from "./schemas.ts";
import { nodeError, nodeWarnings } from "./scopes.ts";
import { fieldErrors } from "./validation.ts";

/** The stored item. */
export interface ItemStore {
  readonly sort: NodeType;
  read(): StoredData;
  /** Replaces the top-level fields that are given. */
  write(changes: StoredData): Promise<unknown>;
}

/** What has been typed into a field and not yet saved. */
export interface FieldDraft {
  readonly key: string;
  readonly name: string;
  readonly typed: string | boolean;
  /** The user has left the field, so it is saved as soon as it is valid. */
  readonly done?: boolean;
  /** What saving it would break, when the field itself reads well. */
  readonly breaks?: Reason;
}

/** What is kept after the sheet closes, so that a mistake can be fixed later. */
export interface UnsavedState {
  readonly saved: BuilderNode;
  readonly drafts: readonly FieldDraft[];
}

export interface DraftReview {
  /** The item with all that has been typed. */
  readonly typed: BuilderNode;
  /** The item with what has been typed and is valid. */
  readonly valid: BuilderNode;
  readonly errors: ReadonlyMap<string, Reason>;
  /** Drafts for nodes that someone else has removed. */
  readonly orphans: readonly FieldDraft[];
}

const MOST_UNDOS = 50;

const draftKey = (draft: FieldDraft): string => fieldKey(draft, draft.name);

/** An item's nodes with drafts laid over them, and the ids among those that were refused. */
function withDrafts(saved: BuilderNode, drafts: readonly FieldDraft[]): [BuilderNode, [string, Reason][]] {
  const root = structuredClone(saved);
  // Ids go last, so that a new one reaches the formulas that are still drafts.
  const refused = drafts
    .toSorted((a, b) => Number(a.name === "id") - Number(b.name === "id"))
    .flatMap((draft): [string, Reason][] => {
      const reason = setField(root, draft.key, draft.name, draft.typed);
      return reason ? [[draftKey(draft), reason]] : [];
    });
  return [root, refused];
}

/** What `after` breaks of that which worked `before`. A broken power can be fixed a field at a time. */
function newError(before: BuilderNode, after: BuilderNode): Reason | undefined {
  const broken = new Set(
    subtreeOf(before)
      .filter(nodeError)
      .map(({ key }) => key),
  );
  const valid = subtreeOf(after).filter(({ key }) => !broken.has(key));
  const error = valid.map(nodeError).find(Boolean);
  const warnings = error ? [] : valid.flatMap(nodeWarnings);
  const known = warnings.length ? subtreeOf(before).flatMap(nodeWarnings) : [];
  return error ?? warnings.find((warning) => !known.some((one) => deepEqual(one, warning)));
}

/** Saves each edit as soon as it is valid, and holds on to the rest. A mistake never reaches an item that works. */
export class DraftEditor {
  readonly drafts = new Map<string, FieldDraft>();
  readonly #store: ItemStore;
  #saved: BuilderNode;
  #history: BuilderNode[] = [];
  #writing: Promise<unknown> = Promise.resolve();
  #writes = 0;
  #written: StoredData | undefined;

  constructor(store: ItemStore, unsaved?: UnsavedState) {
    this.#store = store;
    this.#saved = unsaved?.saved ?? nodeOf(store.sort, store.read());
    for (const draft of unsaved?.drafts ?? []) this.drafts.set(draftKey(draft), draft);
    this.sync();
  }

  get saved(): BuilderNode {
    return this.#saved;
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  get unsaved(): UnsavedState | undefined {
    return this.drafts.size ? { saved: this.#saved, drafts: [...this.drafts.values()] } : undefined;
  }

  /** Takes in what has changed elsewhere. While a write is on its way, the store is the one that is behind. */
  sync(): void {
    if (this.#writes) return;
    const stored = this.#store.read();
    // Undo would take the other change back too.
    if (!deepEqual(stored, this.#written)) this.#history = [];
    this.#written = stored;
    this.#saved = withKeysFrom(this.#saved, nodeOf(this.#store.sort, stored));
  }

  review(): DraftReview {
    const keys = new Set(subtreeOf(this.#saved).map(({ key }) => key));
    const all = [...this.drafts.values()];
    const drafts = all.filter(({ key }) => keys.has(key));
    const [typed, refused] = withDrafts(this.#saved, drafts);
    const errors = new Map([...fieldErrors(typed), ...refused]);
    for (const draft of drafts)
      if (draft.breaks && !errors.has(draftKey(draft))) errors.set(draftKey(draft), draft.breaks);
    const [valid] = withDrafts(
      this.#saved,
      drafts.filter((draft) => !errors.has(draftKey(draft))),
    );
    return {
      ...{ typed, errors, orphans: all.filter(({ key }) => !keys.has(key)) },
      valid: !drafts.length || newError(this.#saved, valid) ? this.#saved : valid,
    };
  }

  type(draft: FieldDraft): void {
    this.drafts.set(draftKey(draft), draft);
  }

  /** Saves whichever finished drafts are valid. With `finishing`, the user has left every field. */
  saveValidDrafts(finishing = false): Promise<unknown> {
    for (const draft of this.drafts.values())
      this.type({ ...draft, done: finishing || draft.done, breaks: undefined });
    for (const [slot, { key, name, typed, done }] of this.drafts) {
      const [node] = ancestryOf(this.#saved, key);
      if (done && node && hasValue(node, name, typed)) this.drafts.delete(slot);
    }
    if (!this.drafts.size) return Promise.resolve();
    const { errors, orphans: strays } = this.review();
    const ready = [...this.drafts.values()].filter(
      (draft) => draft.done && !strays.includes(draft) && !errors.has(draftKey(draft)),
    );
    const breaks = (drafts: FieldDraft[]): Reason | undefined =>
      newError(this.#saved, withDrafts(this.#saved, drafts)[0]);
    // Two drafts may each need the other, so they are tried together first.
    const taken = breaks(ready) ? [] : ready;
    for (const draft of ready.filter((one) => !taken.includes(one))) {
      const reason = breaks([...taken, draft]);
      if (reason) this.type({ ...draft, breaks: reason });
      else taken.push(draft);
    }
    for (const draft of taken) this.drafts.delete(draftKey(draft));
    return this.#save(withDrafts(this.#saved, taken)[0]).catch((error: unknown) => {
      for (const draft of taken)
        if (!this.drafts.has(draftKey(draft))) this.type({ ...draft, breaks: { key: "notStored" } });
      throw error;
    });
  }

  /** Adds, removes or moves nodes. One that is removed takes its drafts with it. */
  edit(edit: Edit): Promise<unknown> {
    const root = structuredClone(this.#saved);
    edit(root);
    const kept = new Set(subtreeOf(root).map(({ key }) => key));
    const gone = new Set(subtreeOf(this.#saved).flatMap(({ key }) => (kept.has(key) ? [] : key)));
    for (const [slot, { key }] of this.drafts) if (gone.has(key)) this.drafts.delete(slot);
    return Promise.all([this.#save(root), this.saveValidDrafts()]);
  }

  undo(): Promise<unknown> {
    return this.#save(this.#history.pop() ?? this.#saved, false);
  }

  async #save(root: BuilderNode, undoable = true): Promise<void> {
    const before = storedOf(this.#saved);
    const changes = Object.entries(storedOf(root)).filter(([name, value]) => !deepEqual(value, before[name]));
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
