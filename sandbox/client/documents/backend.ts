import { unwrap } from "../../common/fields/objects.ts";
import { asData, expandObject, isEmpty, isList, text } from "../../common/objects.ts";
import { checkOperators } from "../../common/operators.ts";
import type { Operation } from "../../common/protocol.ts";
import { messageOf, notImplemented, report } from "../../common/runtime.ts";
import type { Action, Data } from "../../common/types.ts";
import { escapeHTML } from "../../common/utils.ts";
import { Hooks } from "../services/hooks.ts";
import { request } from "../services/socket.ts";
import { game, getDocumentClass, ui } from "../state.ts";
import type { ClientDocument } from "./document.ts";
import { applyResponse, VERBS } from "./responses.ts";
import { findDocument } from "./uuid.ts";

export interface WriteOptions extends Data {
  parent?: ClientDocument | null;
  pack?: string | null;
}

interface Step {
  documentName: string;
  parent: ClientDocument | null;
  pack?: string;
  options: Data;
}

/** A document that passed its checks, with what is sent for it. */
type Checked = { document: ClientDocument; data: Data } | "refused" | "unchanged";

export const activity = { preparing: 0 };

const PAYLOAD_KEYS = { create: "data", update: "updates", delete: "ids" } as const;

function notify(error: unknown): void {
  ui.notifications.error(escapeHTML(messageOf(error)), { console: false });
}

function validated<T>(build: () => T): T | undefined {
  try {
    return build();
  } catch (error) {
    report("Validation failed", error);
    notify(error);
    return undefined;
  }
}

function existing(id: unknown, { documentName, parent, pack }: Step): ClientDocument {
  const document = findDocument(documentName, text(id), parent, pack);
  if (!document) throw new Error(`${documentName} "${text(id)}" does not exist`);
  return document;
}

function allows(
  verdict: unknown,
  hook: string,
  { documentName, options }: Step,
  ...args: unknown[]
): boolean {
  if (verdict === false) return false;
  return options.noHook === true || Hooks.call(`${hook}${documentName}`, ...args, options, game.userId);
}

async function checkCreate(entry: unknown, step: Step): Promise<Checked> {
  const { documentName, parent, pack, options } = step;
  const data = expandObject(asData(unwrap(entry)));
  if (!options.keepId) delete data._id;
  const context = { parent, pack, fresh: true };
  const document = validated(() => new (getDocumentClass(documentName))(data, context));
  if (!document) return "refused";
  const verdict = await document._preCreate(data, options, game.user);
  return allows(verdict, "preCreate", step, document, data) ? { document, data: {} } : "refused";
}

async function checkUpdate(entry: unknown, step: Step): Promise<Checked> {
  const { options } = step;
  const changes = expandObject(asData(entry));
  checkOperators(changes);
  const document = existing(changes._id, step);
  const verdict = await document._preUpdate(changes, options, game.user);
  if (!allows(verdict, "preUpdate", step, document, changes)) return "refused";
  const how = { dryRun: true, diff: options.diff !== false, recursive: options.recursive !== false };
  const diff = validated(() => document.updateSource(changes, how));
  if (!diff) return "refused";
  delete diff._id;
  const embedded = Object.keys(diff).find((key) => key in document.collections);
  if (embedded) notImplemented(`Updating "${embedded}" through their parent`);
  return isEmpty(diff) ? "unchanged" : { document, data: { ...diff, _id: document.id } };
}

async function checkDelete(id: unknown, step: Step): Promise<Checked> {
  const document = existing(id, step);
  const verdict = await document._preDelete(step.options, game.user);
  return allows(verdict, "preDelete", step, document) ? { document, data: { _id: id } } : "refused";
}

const CHECKS = { create: checkCreate, update: checkUpdate, delete: checkDelete };

function checkTiming(documentName: string): void {
  if (game.ready && !activity.preparing) return;
  const error = new Error(
    `${documentName} was written ${game.ready ? "during data preparation" : "before ready"}`,
  );
  report(error.message, error);
  throw error;
}

/** Runs the requesting page's half of a write. */
async function draft(
  action: Action,
  documentName: string,
  entries: unknown,
  { parent = null, pack: named, ...rest }: WriteOptions,
): Promise<{ operation: Operation; refused: boolean }> {
  checkTiming(documentName);
  const pack = named ?? parent?.pack ?? undefined;
  if (pack && game.packs.get(pack)?.locked !== false) throw new Error(`The compendium ${pack} is locked`);
  if (!isList(entries)) throw new Error(`To ${action} documents, pass an array as "${PAYLOAD_KEYS[action]}"`);
  const defaults = { render: true, ...(action === "update" && { diff: true, recursive: true }) };
  const options: Data = { ...defaults, ...rest, action, parent };
  const results: Checked[] = [];
  for (const entry of entries)
    results.push(await CHECKS[action](entry, { documentName, parent, pack, options }));

  const passed = results.filter((result) => typeof result === "object");
  const documents = passed.map(({ document }) => document);
  const payload = passed.map(({ data }) => data);
  if (action === "update") options.updates = payload;
  const Class = getDocumentClass(documentName);
  const verdict = passed.length
    ? await Class[`_pre${VERBS[action]}Operation`](documents, options, game.user)
    : true;

  const { parent: _parent, updates: _updates, ...sent } = options;
  const sources = action === "create" ? documents.map((document) => document.toObject()) : payload;
  const data = verdict === false ? [] : sources;
  const operation = { action, documentName, parentUuid: parent?.uuid ?? null, pack, data, options: sent };
  return { operation, refused: verdict === false || results.includes("refused") };
}

async function send(operations: Operation[]): Promise<ClientDocument[][]> {
  const needed = operations.filter(({ data }) => data.length);
  const results = needed.length ? await request("write", needed, applyResponse) : [];
  return operations.map((operation) => results[needed.indexOf(operation)] ?? []);
}

async function notifying<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    if (game.ready) notify(error);
    throw error;
  }
}

export async function modify(
  action: Action,
  documentName: string,
  entries: unknown,
  options: WriteOptions,
): Promise<ClientDocument[]> {
  const { operation } = await notifying(draft(action, documentName, entries, options));
  return (await notifying(send([operation]))).flat();
}

/** v14's all-or-nothing request. Every step is checked against the documents as they are before it. */
export async function modifyBatch(
  steps: (WriteOptions & { action: Action; documentName: string })[],
): Promise<ClientDocument[][]> {
  const operations: Operation[] = [];
  for (const step of steps) {
    const { action, documentName, data, updates, ids, ...options } = step;
    const { operation, refused } = await notifying(
      draft(action, documentName, step[PAYLOAD_KEYS[action]], options),
    );
    if (refused) return [];
    operations.push(operation);
  }
  return notifying(send(operations));
}
