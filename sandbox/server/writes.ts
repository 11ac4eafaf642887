import { DEFAULT_LEVEL_ID, OWNERSHIP } from "../common/constants.ts";
import { asData, deepClone, getProperty, isPlain, records, text } from "../common/objects.ts";
import { applyUpdate, reviveOperators } from "../common/operators.ts";
import { type Circumstances, isGM, mayModify } from "../common/permissions.ts";
import type { Operation } from "../common/protocol.ts";
import { notImplemented } from "../common/runtime.ts";
import type { Action, Data, Located } from "../common/types.ts";
import { randomID } from "../common/utils.ts";
import { Draft } from "./draft.ts";
import { checkGmOnly, checkNoGmOnly, sanitise } from "./guards.ts";
import { coreVersion } from "./manifest.ts";
import { recordInDelta } from "./synthetic.ts";
import type { World } from "./world.ts";

interface Request {
  world: World;
  draft: Draft;
  circumstances: Circumstances;
}

/** A document that was written, and what every page is told about it. */
type Written = [document: Located, data: Data];

function authorise(document: Located, action: Action, { circumstances }: Request, changes?: Data): void {
  if (mayModify(document, action, circumstances, changes)) return;
  const subject = `${document.documentName} [${text(document._source._id)}]`;
  throw new Error(`User ${text(circumstances.user.name)} lacks permission to ${action} ${subject}`);
}

function modified(user: Data): Data {
  return { modifiedTime: Date.now(), lastModifiedBy: user._id };
}

function create(
  { documentName, options }: Operation,
  source: Data,
  parent: Located | null,
  request: Request,
): Written {
  const {
    world,
    draft,
    circumstances: { user },
  } = request;
  const { manifest, generation } = world.records;
  const id = options.keepId && source._id ? text(source._id) : randomID();
  if (draft.find(documentName, id, parent)) throw new Error(`The ${documentName} id "${id}" already exists`);
  source._id = id;
  // The typings give true as the default. A scene gets the stricter reading, since its tokens name their level by id.
  if (documentName === "Scene" ? !options.keepEmbeddedIds : options.keepEmbeddedIds === false)
    world.records.walk(documentName, source, (_name, each) => {
      if (each !== source) each._id = randomID();
    });
  if (generation === 14 && documentName === "Scene" && !records(source.levels).length) {
    source.levels = [{ _id: DEFAULT_LEVEL_ID, name: "Level" }];
  }
  const versions = {
    coreVersion: coreVersion(generation),
    systemId: manifest.id,
    systemVersion: manifest.version,
  };
  world.records.walk(documentName, source, (name, each) => {
    world.records.clean(name, each);
    sanitise(manifest, name, each.type, each);
    if (!isGM(user)) checkNoGmOnly(world.records, name, each);
    if (isPlain(each._stats))
      Object.assign(each._stats, versions, { createdTime: Date.now() }, modified(user));
  });
  if (!parent && isPlain(source.ownership)) source.ownership[text(user._id)] = OWNERSHIP.OWNER;
  const document = { documentName, _source: source, parent };
  authorise(document, "create", request);
  draft.put(documentName, id, source, parent);
  return [document, deepClone(source)];
}

function update({ documentName }: Operation, data: Data, parent: Located | null, request: Request): Written {
  const {
    world,
    draft,
    circumstances: { user },
  } = request;
  const { manifest } = world.records;
  const changes = asData(reviveOperators(data));
  const document = draft.require(documentName, changes._id, parent);
  const source = document._source;
  authorise(document, "update", request, changes);
  sanitise(manifest, documentName, changes.type ?? source.type, changes);
  if (source._stats) changes._stats = { ...asData(changes._stats), ...modified(user) };
  const after = applyUpdate(source, changes);
  world.records.clean(documentName, after);
  if (!isGM(user)) checkGmOnly(manifest, documentName, source, after);
  Object.assign(source, after);
  return [document, changes];
}

function remove(
  { documentName }: Operation,
  { _id }: Data,
  parent: Located | null,
  request: Request,
): Written {
  const document = request.draft.require(documentName, _id, parent);
  authorise(document, "delete", request);
  request.draft.put(documentName, text(_id), null, parent);
  return [document, { _id }];
}

const ACTIONS = { create, update, delete: remove };

function perform(operation: Operation, request: Request): Operation {
  const parent = operation.parentUuid ? request.draft.resolve(operation.parentUuid) : null;
  let delta: Data | undefined;
  const data = operation.data.map((entry) => {
    const [document, result] = ACTIONS[operation.action](operation, entry, parent, request);
    delta = recordInDelta(document, result);
    return result;
  });
  // Reordering combatants may move the turn marker with them, whoever asks.
  const { combatTurn } = operation.options;
  if (parent?.documentName === "Combat" && typeof combatTurn === "number") parent._source.turn = combatTurn;
  return { ...operation, data, delta: deepClone(delta) };
}

/** The clock follows a combat's rounds on the server's authority, since a player may end a round. */
function advanceClock({ documentName, options }: Operation, request: Request): Operation[] {
  const seconds = Number(getProperty(options, "worldTime.delta"));
  if (documentName !== "Combat" || !seconds) return [];
  const stored = request.world.all("Setting").find(({ key }) => key === "core.time");
  const value = String(Number(stored?.value ?? 0) + seconds);
  const data = [stored ? { _id: stored._id, value } : { key: "core.time", value }];
  const circumstances = { ...request.circumstances, user: { ...request.circumstances.user, role: Infinity } };
  const action = stored ? "update" : "create";
  return [
    perform(
      { action, documentName: "Setting", parentUuid: null, data, options: {} },
      { ...request, circumstances },
    ),
  ];
}

/** Carries out all of a request's operations, or throws and carries out none. */
export function write(world: World, user: Data, operations: Operation[]): Operation[] {
  if (operations.length > 1 && world.records.generation === 13) throw new Error("v13 has no batched writes");
  const [pack, ...others] = new Set(operations.map((operation) => operation.pack));
  if (others.length) notImplemented("A batch that reaches into and out of a compendium");
  if (pack && !isGM(user)) throw new Error(`User ${text(user.name)} may not write to the compendium ${pack}`);
  const draft = new Draft(world, pack);
  const circumstances = {
    user,
    paused: world.paused,
    actorOf: (document: Located) => draft.actorOf(document),
  };
  const request = { world, draft, circumstances };
  const done = operations.map((operation) => perform(operation, request));
  const clock = operations.flatMap((operation) => advanceClock(operation, request));
  draft.commit();
  return [...done, ...clock];
}
