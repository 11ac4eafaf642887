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
    readonly tokens: readonly { actorId: string }[];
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

/** Imports those that the world lacks. They keep their ids, so a second try finishes the first and overwrites nothing. */
async function importMissing(into: object, name: string, ids: readonly string[]): Promise<void> {
  const [collection, pack] = [into as Importer, game.packs.get(`${SYSTEM}.${name}`)];
  for (const id of ids)
    if (!collection.has(id)) await collection.importFromCompendium(pack, id, {}, { keepId: true });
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

/** Brings an encounter's cast, map and notes into the world, and shows them. */
export async function setUpEncounter(key: string): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  const journals = await documentsIn<JournalEntry.Implementation>("encounters");
  const notes = journals.find((journal) => encounterOn(journal)?.key === key);
  const {
    map,
    scene: plan,
    macros,
  } = (notes && encounterOn(notes)) ?? refuse("noRule", { link: literalLabel(key) });
  await importMissing(
    game.actors,
    "actors",
    plan.tokens.map(({ actorId }) => actorId),
  );
  await importMissing(game.macros, "macros", macros);
  await importMissing(game.journal, "encounters", [notes?.id ?? ""]);
  await fillHotbar(macros);
  const data: object = { ...structuredClone(plan), ...backdrop(plan.name, map.src, map.color) };
  const scene =
    game.scenes.get(plan._id) ??
    (await Scene.implementation.create(data as Scene.CreateData, { keepId: true }));
  if (scene?.active) await scene.view();
  else await scene?.activate();
  await showJournal(game.journal.get(notes?.id ?? ""));
  notify("info", t("welcome.ready", { name: plan.name }));
}

/** Puts everyone in sight on the scene into the tracker, rolls for those who have not, and begins. */
export async function startFight(): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  const scene = game.scenes.current ?? refuse("nobodyToFight");
  const tokens = scene.tokens.filter(
    ({ actor, hidden }) => !hidden && actor !== null && String(actor.type) !== "construct",
  );
  if (!tokens.length) refuse("nobodyToFight");
  const combat =
    game.combats.combats.find(({ active }) => active) ??
    (await Combat.implementation.create({ scene: scene.id, active: true })) ??
    refuse("gone");
  const joining = tokens.filter((token) => !combat.getCombatantsByToken(token).length);
  await TokenDocument.implementation.createCombatants(joining, { combat });
  await combat.rollAll();
  if (!combat.started) await combat.startCombat();
  if (game.paused) game.togglePause(false, { broadcast: true });
  ui.sidebar.changeTab("combat", "primary");
  ui.sidebar.expand();
}
