import { KEEP_IDS } from "../../compat/batch.ts";
import { backdrop } from "../../compat/scenes.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { SYSTEM } from "../../system.ts";
import { notify, t } from "../../text/words.ts";
import { documentsIn, flagOf, showJournal } from "./packs.ts";

/** What the build puts on an encounter's journal. Foundry's two generations store a scene differently, so none is packed. */
interface Encounter {
  readonly key: string;
  readonly map: { readonly src: string; readonly color: string };
  readonly scene: {
    readonly _id: string;
    readonly name: string;
    readonly tokens: readonly { _id: string; actorId: string }[];
  };
  readonly macros: readonly string[];
}

const encounterOn = (journal: object): Encounter | undefined =>
  flagOf(journal, "encounter") as Encounter | undefined;

/** The typings give each collection an import of its own kind. */
interface Importer {
  has: (id: string) => boolean;
  importFromCompendium: (pack: unknown, id: string, changes: object, options: object) => Promise<unknown>;
}

/** The id that a packed document takes in the world. */
type WorldId = (id: string) => string;

/** Imports those that the world lacks. Their ids are fixed, so a second try finishes the first and overwrites nothing. */
async function importMissing(
  into: object,
  name: string,
  ids: readonly string[],
  worldId: WorldId,
): Promise<void> {
  const [collection, pack] = [into as Importer, game.packs.get(`${SYSTEM}.${name}`)];
  for (const id of ids)
    if (!collection.has(worldId(id)))
      await collection.importFromCompendium(pack, id, { _id: worldId(id) }, { ...KEEP_IDS });
}

const FIRST_PAGE = Array.from({ length: 10 }, (_, index) => index + 1);

async function fillHotbar(ids: readonly string[]): Promise<void> {
  for (const id of ids) {
    const macro = game.macros.get(id);
    const slot = FIRST_PAGE.find((one) => !game.user.hotbar[one]);
    if (macro && slot && !Object.values(game.user.hotbar).includes(id))
      await game.user.assignHotbarMacro(macro, slot);
  }
}

interface Imported {
  readonly encounter: Encounter;
  readonly scene: Scene.Implementation;
  readonly isNew: boolean;
  readonly notes: JournalEntry.Implementation | undefined;
}

/** Brings an encounter's cast, macros, notes and map into the world. The self-check does so under ids of its own. */
export async function importEncounter(key: string, worldId: WorldId = (id) => id): Promise<Imported> {
  const journals = await documentsIn<JournalEntry.Implementation>("encounters");
  const packed = journals.find((journal) => encounterOn(journal)?.key === key);
  const encounter = (packed && encounterOn(packed)) ?? refuse("noRule", { link: literalLabel(key) });
  const { map, scene: plan, macros } = encounter;
  const cast = plan.tokens.map(({ actorId }) => actorId);
  await importMissing(game.actors, "actors", cast, worldId);
  await importMissing(game.macros, "macros", macros, worldId);
  await importMissing(game.journal, "encounters", [packed?.id ?? ""], worldId);
  const data: object = structuredClone({
    ...plan,
    ...backdrop(plan.name, map.src, map.color),
    _id: worldId(plan._id),
    active: false,
    tokens: plan.tokens.map((token) => ({ ...token, actorId: worldId(token.actorId) })),
  });
  const known = game.scenes.get(worldId(plan._id));
  const scene =
    known ??
    (await Scene.implementation.create(data as Scene.CreateData, { ...KEEP_IDS })) ??
    refuse("vetoed");
  return { encounter, scene, isNew: !known, notes: game.journal.get(worldId(packed?.id ?? "")) };
}

/** Brings an encounter into the world, and shows it. */
export async function setUpEncounter(key: string): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  const { encounter, scene, isNew, notes } = await importEncounter(key);
  await fillHotbar(encounter.macros);
  // Foundry views a scene as it becomes active, which a world's first does by itself.
  if (!scene.active) await scene.activate();
  else if (!isNew && !scene.isView) await scene.view();
  await showJournal(notes);
  notify("info", t("welcome.ready", { name: scene.name }));
}

const isAlive = (actor: Actor.Implementation | null): boolean => !actor?.statuses.has("dead");

/** Puts everyone alive and in sight on the scene into the tracker, rolls for those who have not, and begins. */
export async function startFight(): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  const scene = game.scenes.current ?? refuse("nobodyToFight");
  const tokens = scene.tokens.filter(
    ({ actor, hidden }) => !hidden && ["character", "npc"].includes(String(actor?.type)) && isAlive(actor),
  );
  if (!tokens.length) refuse("nobodyToFight");
  const combat =
    game.combats.combats.find(({ active }) => active) ??
    (await Combat.implementation.create({ scene: scene.id, active: true })) ??
    refuse("gone");
  const joining = tokens.filter((token) => !combat.getCombatantsByToken(token).length);
  await TokenDocument.implementation.createCombatants(joining, { combat });
  const unrolled = combat.combatants.filter(({ actor, initiative }) => initiative === null && isAlive(actor));
  if (unrolled.length) await combat.rollInitiative(unrolled.flatMap(({ id }) => id ?? []));
  if (!combat.started) await combat.startCombat();
  if (game.paused) game.togglePause(false, { broadcast: true });
  // Cards ask their questions in the chat.
  ui.sidebar.changeTab("chat", "primary");
  ui.sidebar.expand();
}
