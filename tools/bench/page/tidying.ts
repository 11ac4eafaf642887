import { scene } from "./props.ts";

interface Deletable {
  readonly id: string | null;
}

type Kept = readonly [documents: () => Iterable<Deletable>, remove: (ids: string[]) => Promise<unknown>];

const KINDS: readonly Kept[] = [
  [() => game.combats, (ids) => Combat.implementation.deleteDocuments(ids)],
  [() => scene().tokens, (ids) => scene().deleteEmbeddedDocuments("Token", ids)],
  [() => scene().lights, (ids) => scene().deleteEmbeddedDocuments("AmbientLight", ids)],
  [() => game.actors, (ids) => Actor.implementation.deleteDocuments(ids)],
  [() => game.items, (ids) => Item.implementation.deleteDocuments(ids)],
  [() => game.messages, (ids) => ChatMessage.implementation.deleteDocuments(ids)],
];

/** Notes what the world holds, and returns what takes away all that is added to it, so that trials can share a page. */
export function markWorld(): () => Promise<void> {
  const before = new Set(KINDS.flatMap(([documents]) => [...documents()].map(({ id }) => id)));
  const { environment } = scene().toObject();
  const windows = new Set(foundry.applications.instances.values());
  return async () => {
    for (const open of [...foundry.applications.instances.values()])
      if (!windows.has(open)) await open.close({ animate: false });
    canvas.tokens?.releaseAll();
    for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
    for (const [documents, remove] of KINDS) {
      const added = [...documents()].flatMap(({ id }) => (id && !before.has(id) ? id : []));
      if (added.length) await remove(added);
    }
    await scene().update({ environment });
    if (game.settings.get("open-sky", "confirm")) await game.settings.set("open-sky", "confirm", false);
  };
}
