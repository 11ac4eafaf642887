import { SYSTEM } from "../../system.ts";

export const documentsIn = async <T>(pack: string): Promise<T[]> =>
  ((await game.packs.get(`${SYSTEM}.${pack}`)?.getDocuments()) ?? []) as T[];

/** One of the flags that the build puts on a pack's document. */
export const flagOf = (document: object, name: string): unknown =>
  foundry.utils.getProperty(document, `flags.${SYSTEM}.${name}`);

export async function showJournal(
  journal: JournalEntry.Implementation | null | undefined,
  place: { pageId?: string | null; anchor?: string } = {},
): Promise<void> {
  const sheet = journal?.sheet as foundry.applications.api.ApplicationV2 | undefined;
  await sheet?.render({ force: true, ...place });
}
