import type { Action, Data, Generation } from "./types.ts";

export interface Operation {
  action: Action;
  documentName: string;
  parentUuid: string | null;
  /** The id of the compendium that is written to. */
  pack?: string;
  /** Whole sources to create, differences with an `_id` to update, or bare `_id`s to delete. */
  data: Data[];
  options: Data;
  /** In a response, the token's new delta when the write went to a synthetic actor. */
  delta?: Data;
}

export interface WriteResponse {
  operations: Operation[];
  userId: string;
}

export type Reply<T> = { result: T } | { error: string };

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

export interface SubtypeRules {
  htmlFields?: string[];
  gmOnlyFields?: string[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  compatibility?: { minimum?: string | number; maximum?: string | number };
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, SubtypeRules>>;
  packs?: PackMetadata[];
  socket?: boolean;
  grid?: Data;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

/** A world's own compendium, as a seed gives it and as it is saved. */
export interface WorldPack extends PackMetadata {
  documents: Data[];
}

export interface PackSummary {
  /** `world.<name>`, or the system's id and the name. */
  id: string;
  metadata: PackMetadata;
  index: Data[];
  folders: Data[];
}

/** What a page is sent when it joins. */
export interface Welcome {
  userId: string;
  title: string;
  manifest: Manifest;
  documents: Record<string, Data[]>;
  packs: PackSummary[];
  activeUsers: string[];
  paused: boolean;
}

export interface Query {
  userId: string;
  name: string;
  data: unknown;
  timeout?: number;
}

/** The world setting that says which compendia are locked. */
export const PACK_SETTING = "compendiumConfiguration";

export const indexEntry = ({ _id, name, img, type, sort, folder }: Data): Data => ({
  _id,
  name,
  img,
  type,
  sort,
  folder,
});

/** The build that each mode reports. */
export const BUILDS: Record<Generation, number> = { 13: 351, 14: 365 };

/** World collections by document name, in the order in which they are loaded. */
export const WORLD_COLLECTIONS: Record<string, string> = {
  Setting: "settings",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  ChatMessage: "messages",
};
