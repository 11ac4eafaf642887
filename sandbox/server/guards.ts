import sanitizeHtml from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../common/constants.ts";
import { equals, isObject, text } from "../common/objects.ts";
import { ForcedReplacement } from "../common/operators.ts";
import type { Manifest, SubtypeRules } from "../common/protocol.ts";
import type { Data } from "../common/types.ts";
import type { Records } from "./records.ts";

const CORE_HTML: Record<string, string[]> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
};

interface Slot {
  owner: Data;
  key: string;
}

/** Every place that a path with `*` segments names, in a source or in an update. */
function slots(owner: unknown, [segment, ...rest]: string[]): Slot[] {
  if (!isObject(owner)) return [];
  return Object.keys(owner)
    .filter((key) => segment === "*" || key.replace(/^==/, "") === segment)
    .flatMap((key) => {
      const value = owner[key];
      if (rest.length) return slots(ForcedReplacement.get(value), rest);
      return [
        value instanceof ForcedReplacement
          ? { owner: value as unknown as Data, key: "value" }
          : { owner, key },
      ];
    });
}

function systemPaths(
  manifest: Manifest,
  documentName: string,
  type: unknown,
  list: keyof SubtypeRules,
): string[] {
  return (manifest.documentTypes?.[documentName]?.[text(type)]?.[list] ?? []).map((path) => `system.${path}`);
}

export function sanitise(manifest: Manifest, documentName: string, type: unknown, data: Data): void {
  const paths = [
    ...(CORE_HTML[documentName] ?? []),
    ...systemPaths(manifest, documentName, type, "htmlFields"),
  ];
  for (const { owner, key } of paths.flatMap((path) => slots(data, path.split(".")))) {
    const html = owner[key];
    if (typeof html !== "string") continue;
    owner[key] = sanitizeHtml(html, { allowedTags: ALLOWED_TAGS, allowedAttributes: ALLOWED_ATTRIBUTES });
  }
}

/** Throws if a GM-only field differs between two states of a document. Null counts as absent. */
export function checkGmOnly(manifest: Manifest, documentName: string, before: Data, after: Data): void {
  for (const path of systemPaths(manifest, documentName, after.type, "gmOnlyFields")) {
    const values = (source: Data): unknown[] =>
      slots(source, path.split(".")).flatMap(({ owner, key }) =>
        (owner[key] ?? null) === null ? [] : [owner[key]],
      );
    if (!equals(values(before), values(after)))
      throw new Error(`Only a GM may write ${documentName} ${path}`);
  }
}

/** A player's new document may not hold a GM-only field. v14 refuses it if its subtype so much as has one. */
export function checkNoGmOnly({ manifest, generation }: Records, documentName: string, source: Data): void {
  for (const path of systemPaths(manifest, documentName, source.type, "gmOnlyFields"))
    if (generation === 14 || slots(source, path.split(".")).length)
      throw new Error(`Only a GM may write ${documentName} ${path}`);
}
