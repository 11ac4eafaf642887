import { asData, deepClone, text } from "../../common/objects.ts";
import { reviveOperators } from "../../common/operators.ts";
import type { Operation, WriteResponse } from "../../common/protocol.ts";
import { report } from "../../common/runtime.ts";
import type { Data } from "../../common/types.ts";
import { Hooks } from "../services/hooks.ts";
import { announce, game, getDocumentClass } from "../state.ts";
import type { ClientDocument } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import { findDocument, loadedDocument, worldCollection } from "./uuid.ts";

export const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

function guarded(what: string, call: () => unknown): void {
  try {
    call();
  } catch (error) {
    report(`Error in ${what}`, error);
  }
}

function lineage(document: ClientDocument | null): ClientDocument[] {
  return document ? [document, ...lineage(document.parent)] : [];
}

/** The highest document whose prepared data depends on this one. */
function rootOf(document: ClientDocument): ClientDocument {
  return lineage(document).findLast(({ documentName }) => documentName !== "Scene") ?? document;
}

function keyOf(parent: ClientDocument, documentName: string): string | undefined {
  return Object.keys(parent.collections).find(
    (key) => parent.collections[key]?.documentName === documentName,
  );
}

/** Changes the sources, and returns the documents that have to be prepared again. */
function store(
  { action, documentName, options, pack }: Operation,
  data: Data[],
  parent: ClientDocument | null,
): ClientDocument[] {
  const { combatTurn } = options;
  if (parent?.documentName === "Combat" && typeof combatTurn === "number") parent._source.turn = combatTurn;
  if (action === "update") {
    return data.flatMap((diff) => {
      const document = findDocument(documentName, text(diff._id), parent, pack);
      document?._commit(diff);
      return document ? [rootOf(document)] : [];
    });
  }
  if (!parent) {
    const collection = game.packs.get(pack) ?? worldCollection(documentName);
    for (const source of data) {
      if (action === "create") collection._load(source, { pack });
      else collection.delete(text(source._id));
    }
    return [];
  }
  const key = text(keyOf(parent, documentName));
  const ids = new Set(data.map(({ _id }) => _id));
  const others = (parent._source[key] as Data[]).filter(({ _id }) => !ids.has(_id));
  parent._source[key] = action === "create" ? [...others, ...deepClone(data)] : others;
  return [rootOf(parent)];
}

/** A change to a world actor shows through in its unlinked tokens. */
function refreshDependents(root: ClientDocument): void {
  if (root.documentName !== "Actor" || root.parent || root.pack) return;
  for (const scene of game.scenes) {
    for (const token of scene.tokens) if (token.actorId === root.id) token._refreshActor(true);
  }
}

function callBack(
  { action, documentName }: Operation,
  document: ClientDocument,
  data: Data,
  options: Data,
  userId: string,
): void {
  guarded(`${documentName}#_on${VERBS[action]}`, () => {
    if (action === "delete") document._onDelete(options, userId);
    else document[`_on${VERBS[action]}`](data, options, userId);
  });
  Hooks.callAll(
    `${action}${documentName}`,
    document,
    ...(action === "update" ? [data] : []),
    options,
    userId,
  );
}

function applyOperation(operation: Operation, userId: string): ClientDocument[] {
  const { action, documentName, parentUuid, delta, pack } = operation;
  const parent = loadedDocument(parentUuid);
  if (parentUuid && !parent) return [];
  const data = operation.data.map((entry) => asData(reviveOperators(entry)));
  const find = ({ _id }: Data): ClientDocument | undefined =>
    findDocument(documentName, text(_id), parent, pack);
  const before = data.map(find);
  if (!parent) game.packs.get(pack)?._reindex(action, data);

  const token = lineage(parent).find((each) => each.documentName === "Token") as TokenDocument | undefined;
  const roots = new Set(delta ? [] : store(operation, data, parent));
  if (delta) token?._takeDelta(delta);
  for (const root of roots) root.reset();
  const found = action === "create" ? data.map(find) : before;
  const documents = found.filter((document) => document !== undefined);
  for (const root of parent ? roots : documents) refreshDependents(root);

  const options = { ...operation.options, parent };
  for (const [index, document] of found.entries()) {
    if (document) callBack(operation, document, asData(data[index]), options, userId);
  }
  const key = parent && keyOf(parent, documentName);
  if (key) {
    const payload = action === "delete" ? data.map(({ _id }) => _id) : data;
    const method = `_on${VERBS[action]}DescendantDocuments` as const;
    for (const ancestor of lineage(parent)) {
      guarded(method, () => ancestor[method](parent, key, documents, payload, options, userId));
    }
  }
  const last = `_on${VERBS[action]}Operation` as const;
  guarded(last, () => getDocumentClass(documentName)[last](documents, options, game.users.get(userId)));
  announce({ action, documentName, documents });
  return documents;
}

/** Runs every page's half of a write. */
export function applyResponse({ operations, userId }: WriteResponse): ClientDocument[][] {
  return operations.map((operation) => applyOperation(operation, userId));
}
