import { deepEqual } from "../rules/core/records.ts";
import { loadUpdater, storedItemOf } from "./copies/compendia.ts";
import { kindsDue } from "./format.ts";
import { misread, upgrade } from "./reading.ts";
import type { StoredSystem } from "./step.ts";

type Holder =
  Actor.Implementation | Item.Implementation | ActiveEffect.Implementation | ChatMessage.Implementation;

type Pack = foundry.documents.collections.CompendiumCollection.Any;

interface Delta {
  readonly system?: StoredSystem | null;
  readonly items?: readonly { _id: string }[];
  readonly effects?: readonly { _id: string }[];
}

/** Replaces `system` whole, so that old keys go. The hooks that keep everyone else from writing are skipped. */
const REPLACING = { diff: false, recursive: false, render: false, noHook: true };

const LOT = 50;

const deltaOf = (token: TokenDocument.Implementation): Delta => (token.toObject().delta ?? {}) as Delta;

function upgradedDelta(token: TokenDocument.Implementation, type: string): StoredSystem {
  const system = structuredClone(deltaOf(token).system ?? {});
  upgrade("Actor", system, type);
  return system;
}

/** Only what an unlinked token has of its own. The rest goes on following its base actor. */
function holdersOn(token: TokenDocument.Implementation): Holder[] {
  const { actor, actorLink } = token;
  if (actorLink || !actor) return [];
  const { system, items = [], effects = [] } = deltaOf(token);
  const upgraded = upgradedDelta(token, actor.type);
  const own = [
    ...items.flatMap(({ _id }) => actor.items.get(_id) ?? []),
    ...effects.flatMap(({ _id }) => actor.effects.get(_id) ?? []),
  ];
  return [...(deepEqual(upgraded, system ?? {}) ? [] : [actor]), ...own.flatMap(holdersIn)];
}

function holdersIn(document: unknown): Holder[] {
  if (document instanceof Scene) return document.tokens.contents.flatMap(holdersOn);
  if (document instanceof Actor)
    return [document, ...[...document.items, ...document.effects].flatMap(holdersIn)];
  if (document instanceof Item) return [document, ...document.effects];
  return document instanceof ActiveEffect || document instanceof ChatMessage ? [document] : [];
}

let updater: ReturnType<typeof loadUpdater> | undefined;

const storedSystemOf = (holder: Holder): StoredSystem =>
  (holder.toObject() as { system: StoredSystem }).system;

/** What is to be stored: the data as it was read or, for an unedited copy, as the compendium has it now. */
async function nextSystemOf(holder: Holder): Promise<StoredSystem> {
  if (holder instanceof Actor && holder.token?.baseActor) {
    // An old field that held its default leaves no trace when upgraded alone, though it overrode the base actor's.
    const overrides = foundry.utils.diffObject(
      storedSystemOf(holder.token.baseActor),
      storedSystemOf(holder),
    );
    return foundry.utils.mergeObject(upgradedDelta(holder.token, holder.type), overrides);
  }
  if (!(holder instanceof Item)) return storedSystemOf(holder);
  const update = await (updater ??= loadUpdater());
  return update(storedItemOf(holder));
}

async function dueIn(documents: readonly unknown[]): Promise<Holder[]> {
  const kinds = kindsDue();
  const isOurs = ({ documentName, type }: Holder): boolean => type in game.system.documentTypes[documentName];
  const due: Holder[] = [];
  for (const holder of documents.flatMap(holdersIn).filter(isOurs)) {
    const isOutdated =
      holder instanceof Item && !deepEqual(await nextSystemOf(holder), storedSystemOf(holder));
    if (isOutdated || kinds.includes(holder.documentName)) due.push(holder);
  }
  return due;
}

async function save(holder: Holder): Promise<void> {
  const system = await nextSystemOf(holder);
  // An update of a token's actor would be filled out with every field, and so cut it off from its base actor.
  const document: object = (holder instanceof Actor ? holder.token?.delta : undefined) ?? holder;
  const writable = document as { update: (data: object, options: object) => Promise<unknown> };
  // Foundry reports an invalid update and resolves with nothing.
  if (!(await writable.update({ system }, { ...REPLACING }))) throw new Error(`${holder.uuid} was not saved`);
}

/** Rejects only once every write under way has had its answer. */
async function saveAll(holders: readonly Holder[]): Promise<void> {
  for (let first = 0; first < holders.length; first += LOT) {
    const results = await Promise.allSettled(holders.slice(first, first + LOT).map(save));
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  }
}

async function saveIn(pack: Pack, holders: readonly Holder[]): Promise<void> {
  const { locked } = pack;
  if (locked) await pack.configure({ locked: false });
  try {
    await saveAll(holders);
  } finally {
    if (locked) await pack.configure({ locked });
  }
}

/**
 * Saves the documents that the steps due concern, and the unedited copies of compendium items that have changed.
 * Nothing is written unless all were read without fault. Each write is whole and can be repeated, so a run that is cut
 * short is simply run again.
 */
export async function rewriteWorld(): Promise<void> {
  const packs = game.packs.filter(
    ({ metadata, documentName }) =>
      metadata.packageType === "world" && ["Actor", "Item", "ActiveEffect", "Scene"].includes(documentName),
  );
  const packed = new Map<Pack, Holder[]>();
  for (const pack of packs) packed.set(pack, await dueIn(await pack.getDocuments()));
  const world = await dueIn([...game.scenes, ...game.actors, ...game.items, ...game.messages]);
  if (misread.length) throw misread[0];

  await saveAll(world);
  for (const [pack, holders] of packed) if (holders.length) await saveIn(pack, holders);
}
