import { text } from "../../common/objects.ts";
import { notImplemented } from "../../common/runtime.ts";
import type { Data } from "../../common/types.ts";
import { splitUuid } from "../../common/uuid.ts";
import { game } from "../state.ts";
import type { ClientDocument } from "./document.ts";
import { isKind } from "./kinds.ts";
import type { WorldCollection } from "./world-collections.ts";

interface UuidOptions {
  relative?: { uuid: string } | null;
  strict?: boolean;
}

export function worldCollection(documentName: string): WorldCollection {
  return game.collections.get(documentName) ?? notImplemented(`A world collection of ${documentName}`);
}

export function findDocument(
  documentName: string,
  id: string,
  parent: ClientDocument | null,
  pack?: string,
): ClientDocument | undefined {
  if (!parent) return (pack ? game.packs.get(pack) : game.collections.get(documentName))?.get(id);
  if (isKind(parent, "Token") && documentName === "Actor") return parent.actor ?? undefined;
  return Object.values(parent.collections)
    .find((each) => each.documentName === documentName)
    ?.get(id);
}

function descend(
  document: ClientDocument | null | undefined,
  [name, id, ...rest]: string[],
): ClientDocument | null {
  if (!document || !name) return document ?? null;
  return descend(findDocument(name, text(id), document), rest);
}

/** A document of the world, or one of a pack that this page has loaded. */
export function loadedDocument(uuid: unknown): ClientDocument | null {
  const parsed = splitUuid(uuid);
  return (
    parsed &&
    descend(
      findDocument(parsed.primaryType, parsed.primaryId, null, parsed.pack ?? undefined),
      parsed.embedded,
    )
  );
}

/** For a pack this gives the bare index entry, even when the document has been loaded. */
export function fromUuidSync(
  uuid: unknown,
  { relative, strict = true }: UuidOptions = {},
): ClientDocument | Data | null {
  const parsed = splitUuid(uuid, relative);
  if (!parsed) return null;
  if (!parsed.pack) return loadedDocument(parsed.uuid);
  if (parsed.embedded.length) {
    if (strict) throw new Error(`"${parsed.uuid}" is inside a compendium document and must be awaited`);
    return null;
  }
  const entry = game.packs.get(parsed.pack)?.index.get(parsed.primaryId);
  return entry ? { ...entry, pack: parsed.pack } : null;
}

export async function fromUuid(
  uuid: unknown,
  { relative }: UuidOptions = {},
): Promise<ClientDocument | null> {
  const parsed = splitUuid(uuid, relative);
  if (!parsed?.pack) return fromUuidSync(uuid, { relative }) as ClientDocument | null;
  const pack = game.packs.get(parsed.pack);
  if (pack?.documentName !== parsed.primaryType) return null;
  return descend(await pack.getDocument(parsed.primaryId), parsed.embedded);
}
