import { SYSTEM } from "../../system.ts";

export const documentsIn = async <T>(pack: string): Promise<T[]> =>
  ((await game.packs.get(`${SYSTEM}.${pack}`)?.getDocuments()) ?? []) as T[];

/** One of the flags that the build puts on a pack's document. */
export const flagOf = (document: object, name: string): unknown =>
  foundry.utils.getProperty(document, `flags.${SYSTEM}.${name}`);
