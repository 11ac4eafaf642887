import { OWNERSHIP, PERMISSIONS, ROLES } from "./constants.ts";
import { asData, getProperty, isPlain, records } from "./objects.ts";
import { changesOf } from "./operators.ts";
import type { Action, Data, Located } from "./types.ts";

/** What the rules need to know of the world. */
export interface Circumstances {
  user: Data;
  paused: boolean;
  /** The actor of a token or a combatant. */
  actorOf(document: Located): Located | null;
}

const CREATE_PERMISSIONS: Record<string, string> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
};

export function hasPermission(user: Data, permission: string): boolean {
  return Number(user.role) >= (PERMISSIONS[permission] ?? ROLES.GAMEMASTER);
}

export function isGM(user: Data): boolean {
  return Number(user.role) >= ROLES.ASSISTANT;
}

/** A user's ownership of a document, leaving GM status aside. */
export function levelOf(document: Located | null, world: Circumstances): number {
  if (!document) return OWNERSHIP.NONE;
  const { documentName, _source: source, parent } = document;
  const userId = world.user._id as string;
  if (documentName === "Token" || documentName === "Combatant")
    return levelOf(world.actorOf(document), world);
  if (documentName === "User") return source._id === userId ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  if (source.author === userId) return OWNERSHIP.OWNER;
  if (["MeasuredTemplate", "Wall", "AmbientLight"].includes(documentName)) return OWNERSHIP.NONE;
  if (!isPlain(source.ownership) || (documentName === "Item" && parent)) return levelOf(parent, world);
  const level = Number(source.ownership[userId] ?? source.ownership.default ?? OWNERSHIP.NONE);
  return level === OWNERSHIP.INHERIT ? levelOf(parent, world) : level;
}

function owns(document: Located | null, world: Circumstances): boolean {
  return levelOf(document, world) === OWNERSHIP.OWNER;
}

function mayCreate(document: Located, world: Circumstances): boolean {
  const { documentName, _source: source, parent } = document;
  const isAuthor = source.author === world.user._id;
  switch (documentName) {
    case "ChatMessage":
    case "MeasuredTemplate":
    case "Macro":
      return isAuthor;
    case "Region":
      // Only v14's regions have an owner, and only there may players create them.
      return "ownership" in source && !world.paused && !records(source.behaviors).length;
    case "Combatant":
      return owns(document, world);
    case "Setting":
      return source.user === world.user._id;
    case "Token":
    case "Wall":
    case "AmbientLight":
    case "Level":
      return false;
    default:
      return parent ? owns(parent, world) : hasPermission(world.user, CREATE_PERMISSIONS[documentName] ?? "");
  }
}

function ownsCurrentTurn(combat: Located, world: Circumstances): boolean {
  const rank = (combatant: Data): number => Number(combatant.initiative ?? -Infinity);
  const combatants = records(combat._source.combatants);
  const current = combatants.toSorted((a, b) => rank(b) - rank(a))[Number(combat._source.turn)];
  // A system may break ties its own way, which the server cannot know.
  const tied = current ? combatants.filter((combatant) => rank(combatant) === rank(current)) : [];
  return tied.some((_source) => owns({ documentName: "Combatant", _source, parent: combat }, world));
}

function mayUpdate(document: Located, world: Circumstances, changes: Data): boolean {
  const keys = changesOf(changes)
    .map(({ key }) => key)
    .filter((key) => key !== "_id");
  const only = (...allowed: string[]): boolean => keys.every((key) => allowed.includes(key));
  if (["ownership", "author", "role", "user", "behaviors"].some((key) => keys.includes(key))) return false;
  if (getProperty(changes, "delta.ownership")) return false;
  switch (document.documentName) {
    case "Combat":
      return only("round", "turn") && ownsCurrentTurn(document, world);
    case "Combatant":
      return only("initiative", "defeated", "flags", "system") && owns(document, world);
    case "Setting":
      return document._source.user === world.user._id;
    default:
      return owns(document, world);
  }
}

export function mayModify(document: Located, action: Action, world: Circumstances, changes?: Data): boolean {
  if (isGM(world.user)) return true;
  if (action === "create") return mayCreate(document, world);
  if (action === "update") return mayUpdate(document, world, asData(changes));
  return (
    !["Actor", "Token", "Combat", "Combatant", "User"].includes(document.documentName) &&
    owns(document, world)
  );
}
