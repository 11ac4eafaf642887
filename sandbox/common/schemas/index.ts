import { EmbeddedCollectionField } from "../fields/arrays.ts";
import type { Schema } from "../fields/base.ts";
import type { SchemaField } from "../fields/objects.ts";
import { notImplemented } from "../runtime.ts";
import type { Generation } from "../types.ts";
import * as scene from "./scene.ts";
import * as world from "./world.ts";

import * as lighting from "./lighting.ts";

const SCHEMAS: Record<string, (generation: Generation) => Schema> = {
  ActiveEffect: world.activeEffect,
  Actor: world.actor,
  AmbientLight: lighting.ambientLight,
  ChatMessage: world.chatMessage,
  Combat: world.combat,
  Combatant: world.combatant,
  Folder: world.folder,
  Item: world.item,
  JournalEntry: world.journalEntry,
  JournalEntryPage: world.journalEntryPage,
  Level: scene.level,
  Macro: world.macro,
  MeasuredTemplate: scene.measuredTemplate,
  Region: scene.region,
  Scene: scene.scene,
  Setting: world.setting,
  Token: scene.token,
  User: world.user,
  Wall: scene.wall,
};

export function coreSchema(documentName: string, generation: Generation): Schema {
  return (SCHEMAS[documentName] ?? notImplemented(`The document ${documentName}`))(generation);
}

export function embeddedFields(schema: SchemaField): EmbeddedCollectionField[] {
  return schema.values().filter((field) => field instanceof EmbeddedCollectionField);
}
