import { mergeEdits } from "../rules/core/merge.ts";
import { deepEqual, recordOf } from "../rules/core/records.ts";
import { refuse } from "../rules/core/refusal.ts";
import { documentAt } from "./identity.ts";
import { storeWrites } from "./store.ts";

/** A user's change to the `system` of an actor or item, and what that was as they made it. */
export interface DocumentEdit {
  readonly uuid: string;
  readonly before: object;
  readonly after: object;
}

type Edited = Actor.Implementation | Item.Implementation;

const systemOf = (document: Edited): Record<string, unknown> =>
  document.toObject().system as Record<string, unknown>;

/** Only the keys that differ, since a whole sheet's data is large. */
export function editOf(document: Edited, system: object): DocumentEdit {
  const stored = systemOf(document);
  const wanted = foundry.utils.mergeObject(systemOf(document), system);
  const keys = Object.keys(wanted).filter((key) => !deepEqual(stored[key], wanted[key]));
  return {
    uuid: document.uuid,
    before: recordOf(keys, (key) => stored[key]),
    after: recordOf(keys, (key) => wanted[key]),
  };
}

/** Stores an edit on top of whatever has been stored since it was made. Call it from inside the queue. */
export async function commitEdit(
  { uuid, before, after }: DocumentEdit,
  user: User.Implementation,
): Promise<void> {
  const document = documentAt(uuid);
  if (!(document instanceof Actor || document instanceof Item)) refuse("itemGone");
  if (!document.testUserPermission(user, "OWNER")) refuse("notYours");
  const stored = systemOf(document as Edited);
  const current = recordOf(Object.keys(after), (key) => stored[key]);
  const system = mergeEdits(before, after, current);
  if (!deepEqual(system, current)) await storeWrites([{ t: "document", uuid, data: { system } }]);
}
