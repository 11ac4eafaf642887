import { campaign } from "../data/settings.ts";
import { deepEqual } from "../rules/core/records.ts";
import { indexMarks, type MarkIndex } from "../rules/engine/mark-index.ts";
import type { Campaign } from "../rules/engine/snapshot.ts";
import { deletedCharacters } from "./deleted.ts";
import { type Watched, watchedActor, watchedToken } from "./watched.ts";

/** The world's actors, or one scene's unlinked tokens. It is read again only when one of them has changed. */
class Group {
  #index: MarkIndex | undefined;

  constructor(
    readonly watched: readonly Watched[],
    /** The ids of the actors that its tokens are made from. */
    readonly bases: ReadonlySet<string | null> = new Set(),
  ) {}

  get index(): MarkIndex {
    return (this.#index ??= indexMarks(this.watched.map(({ who, marks }) => [who, marks])));
  }
}

const entries = new Map<Actor.Implementation, Watched | undefined>();
const sceneGroups = new Map<Scene.Implementation, Group>();
let actorGroup: Group | undefined;
let settings: Campaign | undefined;

function entryFor(actor: Actor.Implementation): Watched | undefined {
  if (!entries.has(actor)) entries.set(actor, watchedActor(actor));
  return entries.get(actor);
}

function groupOn(scene: Scene.Implementation): Group {
  let group = sceneGroups.get(scene);
  if (!group) {
    const tokens = scene.tokens.filter(({ actorLink }) => !actorLink);
    const bases = new Set(tokens.map(({ actorId }) => actorId));
    sceneGroups.set(
      scene,
      (group = new Group(
        tokens.flatMap((token) => watchedToken(token) ?? []),
        bases,
      )),
    );
  }
  return group;
}

function groups(): Group[] {
  const current = campaign();
  if (!deepEqual(current, settings)) {
    [settings, actorGroup] = [current, undefined];
    entries.clear();
    sceneGroups.clear();
  }
  actorGroup ??= new Group(game.actors.map(entryFor).filter((entry) => entry !== undefined));
  const deleted = deletedCharacters().map(({ id, marks, timeOffset }): Watched => ({
    who: id,
    marks: [...marks],
    copied: [],
    unsigned: [],
    timeOffset,
  }));
  return [actorGroup, ...game.scenes.map(groupOn), new Group(deleted)];
}

/** Everyone in the world who may have something due, with their marks. No token has to build its actor for this. */
export const watchlist = (): Watched[] => ([] as Watched[]).concat(...groups().map(({ watched }) => watched));

/** Finds their marks. */
export function watchedMarks(): MarkIndex {
  const indexes = groups().map(({ index }) => index);
  return {
    bearerOf: (mark) => indexes.findLast((index) => index.bearerOf(mark))?.bearerOf(mark),
    dependentsOf: (id) => indexes.flatMap((index) => index.dependentsOf(id)),
  };
}

/** Forgets what was read from a document, or from whatever holds it. */
function forget(document: foundry.abstract.Document.Any): void {
  let root = document;
  while (root.parent) root = root.parent;
  if (root instanceof Scene) sceneGroups.delete(root);
  if (!(root instanceof Actor)) return;
  const actor = root as Actor.Implementation;
  entries.delete(actor);
  actorGroup = undefined;
  for (const [scene, { bases }] of sceneGroups) if (bases.has(actor.id)) sceneGroups.delete(scene);
}

/** Call at `init`, so that these hooks run before any that reads the list. */
export function watchCharacters(): void {
  for (const name of ["Actor", "ActorDelta", "Item", "ActiveEffect", "Token", "Scene"])
    for (const event of ["create", "update", "delete"]) Hooks.on(`${event}${name}` as "deleteActor", forget);
}
