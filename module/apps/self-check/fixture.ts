import { cardDataOf } from "../../data/card.ts";
import { holdOnWorld } from "../../migrations/format.ts";
import { enqueue } from "../../play/commit.ts";
import { SYSTEM } from "../../system.ts";
import { t } from "../../text/words.ts";
import { type Fixture, type FixtureRole, required, withHook } from "./check.ts";
import { FIXTURE_ID } from "./ids.ts";

/** The ids are fixed, so that whatever a reload leaves behind can be found. */
const PREFIX = "openSkyCheck";

/** The id of the check's own copy of a document. */
export const ownId = (id: string): string => PREFIX + id.slice(-4);

const [HERO, FOE] = [ownId("Hero"), ownId("Foes")];

const isOwn = ({ id }: { id: string | null }): boolean => id?.startsWith(PREFIX) ?? false;

export const SPACE = 100;
export const FULL_HEALTH = 40;

/** Each token's column and row. Two foes are for the fight, and two for everything else. */
const PLACES = { hero: [5, 5], foe: [6, 5], bystander: [5, 8], dummy: [1, 1], twin: [1, 3] } as const;

const tokenId = (part: string): string => part.padEnd(16, "0");

/** Hidden, so that no card about it reaches a player. */
export const tokenData = (part: string, column: number, row: number): object => ({
  ...{ _id: tokenId(part), name: part, x: column * SPACE, y: row * SPACE, hidden: true },
  ...(part === "hero" ? { actorId: HERO, actorLink: true } : { actorId: FOE, actorLink: false }),
});

/** Keeps the scenes that `create` makes from being activated, as Foundry would when no other is active. */
export function outOfView<T>(create: () => Promise<T>): Promise<T> {
  const keepBack = (made: Scene.Implementation): void => {
    if (made.id === FIXTURE_ID || isOwn(made)) made.updateSource({ active: false, navigation: false }, {});
  };
  return withHook("preCreateScene", keepBack, create);
}

export async function createFixture(): Promise<Fixture> {
  const name = t("selfCheck.title");
  const data: object = {
    ...{
      _id: FIXTURE_ID,
      name,
      width: 20 * SPACE,
      height: 20 * SPACE,
      padding: 0,
      navigation: false,
      active: false,
    },
    grid: { type: CONST.GRID_TYPES.SQUARE, size: SPACE, distance: 5, units: "ft" },
    flags: { [SYSTEM]: { runner: game.userId } },
  };
  await outOfView(() => Scene.implementation.create(data as Scene.CreateData, { keepId: true }));
  const scene = required(game.scenes.get(FIXTURE_ID), "Scene");
  const actors: object[] = [
    { _id: HERO, type: "character" },
    { _id: FOE, type: "npc" },
  ].map((actor) => ({ ...actor, name, system: { health: { max: FULL_HEALTH } } }));
  await Actor.implementation.createDocuments(actors as Actor.CreateData[], { keepId: true });
  const tokens = Object.entries(PLACES).map(([part, [column, row]]) => tokenData(part, column, row));
  await scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
  const token = (part: FixtureRole): TokenDocument.Implementation =>
    required(scene.tokens.get(tokenId(part)), "Token");
  return { scene, token, actor: (part) => required(token(part).actor, "Token#actor") };
}

/** A card that also concerns a character of the GM's is the GM's. */
function isOwnCard(message: ChatMessage.Implementation): boolean {
  const intent = cardDataOf(message)?.card?.intent;
  const concerned = intent ? [intent.actor ?? [], intent.targets].flat() : [];
  return (
    concerned.length > 0 &&
    concerned.every((who) => who === `Actor.${HERO}` || who.startsWith(`Scene.${FIXTURE_ID}.`))
  );
}

/** All but the cards, the combat and the scene that the check plays on. */
const ownDocuments = (): { delete: () => Promise<unknown> }[] => [
  ...game.scenes.filter(isOwn),
  ...game.actors.filter(isOwn),
  ...game.macros.filter(isOwn),
  ...game.journal.filter(isOwn),
];

async function remove(): Promise<true> {
  await game.combats.get(FIXTURE_ID)?.delete();
  for (const document of ownDocuments()) await document.delete();
  const cards = game.messages.filter(isOwnCard).map(({ id }) => id);
  if (cards.length) await ChatMessage.implementation.deleteDocuments(cards);
  await game.scenes.get(FIXTURE_ID)?.delete();
  return true;
}

/** Waits its turn behind any commit under way, which could otherwise post a card afterwards. */
export async function removeFixture(): Promise<void> {
  if (!(await enqueue(remove))) await remove();
}

export const leftovers = (): number =>
  Number(game.combats.has(FIXTURE_ID)) +
  Number(game.scenes.has(FIXTURE_ID)) +
  ownDocuments().length +
  game.messages.filter(isOwnCard).length;

/** Whether another GM, who is online, has a check under way. */
export function isRunByAnotherGm(): boolean {
  const runner = game.users.get(
    String(foundry.utils.getProperty(game.scenes.get(FIXTURE_ID) ?? {}, `flags.${SYSTEM}.runner`)),
  );
  return runner !== undefined && runner.active && !runner.isSelf;
}

/** Removes what is left of a check that a reload cut short. */
export async function clearLeftovers(): Promise<void> {
  if (leftovers() && !isRunByAnotherGm() && !holdOnWorld()) await removeFixture();
}
