/** The documents that hold data of ours. */
export const KINDS = ["Actor", "Item", "ActiveEffect", "ChatMessage"] as const;

export type Kind = (typeof KINDS)[number];

export type StoredSystem = Record<string, unknown>;

/**
 * How one format's `system` data becomes the next's, changed in place. A step is also shown data that is already new,
 * and the partial data of an update or an unlinked token. So it acts only on an old key that is there, or on whole
 * data that lacks a new one. It lets an old key win over its replacement, and adds no defaults.
 */
export type MigrationStep = Partial<Record<Kind, (system: StoredSystem, type: string) => void>>;
