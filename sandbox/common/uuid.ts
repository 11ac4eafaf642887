import { runtime } from "./runtime.ts";
import type { Data } from "./types.ts";

export interface ParsedUuid {
  uuid: string;
  pack: string | null;
  primaryType: string;
  primaryId: string;
  /** Document names and ids below the primary document, in turn. */
  embedded: string[];
  type: string;
  id: string;
}

function absolute(uuid: string, base: string): string {
  const parts = uuid.slice(1).split(".");
  // A bare id names a sibling; a name and an id, a child.
  const stem = parts.length % 2 ? base.slice(0, base.lastIndexOf(".")) : base;
  return [stem, ...parts].join(".");
}

export function splitUuid(uuid: unknown, relative?: { uuid: string } | null): ParsedUuid | null {
  if (typeof uuid !== "string") return null;
  const full = uuid.startsWith(".") && relative ? absolute(uuid, relative.uuid) : uuid;
  const parts = full.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const [primaryType, primaryId, ...embedded] = parts;
  if (!primaryType || !primaryId || embedded.length % 2) return null;
  const [type = primaryType, id = primaryId] = embedded.slice(-2);
  return { uuid: full, pack, primaryType, primaryId, embedded, type, id };
}

/** Foundry's form of the above, which names a primary document only for an embedded one. */
export function parseUuid(uuid: unknown, { relative }: { relative?: { uuid: string } } = {}): Data | null {
  const parsed = splitUuid(uuid, relative);
  if (!parsed) return null;
  const { pack, primaryType, primaryId, ...rest } = parsed;
  const isEmbedded = rest.embedded.length > 0;
  return {
    ...rest,
    collection: runtime.collection(primaryType, pack),
    documentType: primaryType,
    documentId: primaryId,
    primaryType: isEmbedded ? primaryType : undefined,
    primaryId: isEmbedded ? primaryId : undefined,
  };
}
