import { checkEach, DAMAGE_AND_CONDITION, api, crowd, fromPack, makeActor, packed } from "./props.ts";
import { changed, scene, sure, times } from "./props.ts";

type Token = TokenDocument.Implementation;

/** Something that a character does, which can be started from their sheet or by a macro. */
export interface Action {
  readonly user: Actor.Implementation;
  /** The selector of its button on the sheet. */
  readonly button: string;
  readonly call: () => Promise<ChatMessage.Implementation | undefined>;
  /** Throws unless it has just had its effect. */
  readonly check: () => void;
}

export type ActionSetup = (size: number) => Promise<Action>;

const USE = "[data-action=use]";

/** An empty part of the demo's scene. A crowd fills it eastward, and is stacked where it does not fit. */
const FIELD = { x: 1300, y: 100, columns: 3, rows: 3 };

const isDazed = ({ actor }: Token): boolean => actor?.statuses.has("dazed") ?? false;

function isHurt({ actor }: Token): boolean {
  const { value, max } = foundry.utils.getProperty(actor ?? {}, "system.health") as Record<string, number>;
  return Number(value) < Number(max);
}

function target(tokens: readonly Token[]): void {
  for (const { object } of tokens) object?.setTarget(true, { releaseOthers: false });
}

/** Someone who stands `spaces` west of the field. */
async function standing(spaces: number, holds: object): Promise<Actor.Implementation> {
  const user = await makeActor("npc", holds);
  const token = { name: "User", actorId: user.id, actorLink: true, sight: { enabled: true } };
  await scene().createEmbeddedDocuments("Token", [{ ...token, x: FIELD.x - 100 * spaces, y: FIELD.y }]);
  return user;
}

/** The dice roll low, so a fighter needs help to hit. */
const SKILLED = {
  effects: [
    {
      name: "Boost",
      type: "marker",
      system: { mark: { cause: "=Boost", boosts: [{ stat: "attack", value: 30 }] } },
    },
  ],
  system: { health: { max: 1e6 }, abilities: { str: { score: 30 } } },
};

const foes = async (count: number): Promise<Token[]> => crowd(count, await makeActor("npc"), {}, FIELD);

const firstItem = ({ items }: Actor.Implementation): Item.Implementation => sure(items.contents[0], "item");

async function strike(tokens: number, items: readonly object[]): Promise<Action> {
  const user = await standing(1, { ...SKILLED, items: [await fromPack("gear", "Club", {}), ...items] });
  const [weapon, targets] = [firstItem(user), (await foes(tokens)).slice(0, 1)];
  target(targets);
  return {
    user,
    button: `${USE}[data-id="${weapon.id ?? ""}"]`,
    call: () => api().attack(weapon, { targets }),
    check: () => checkEach(targets, isHurt),
  };
}

export const ACTIONS = {
  /** Damage and a condition, to `size` targets. */
  power: async (size) => {
    const reach = { shape: "none", targets: "1000", range: "1000", throughWalls: true };
    const blast = await fromPack("powers", "Blast", { ...reach, ranks: 6, effects: DAMAGE_AND_CONDITION });
    const user = await makeActor("npc", { items: [blast] });
    const targets = await crowd(size, await makeActor("npc"));
    target(targets);
    return {
      user,
      button: USE,
      call: () => api().usePower(firstItem(user), { targets }),
      check: () => checkEach(targets, isDazed),
    };
  },

  /** The same, to whoever is in a circle. */
  area: async (size) => {
    const blast = await fromPack("powers", "Blast", { ranks: 6, effects: DAMAGE_AND_CONDITION });
    const [user, caught] = [await standing(6, { items: [blast] }), await foes(size)];
    const area = { x: FIELD.x + 150, y: FIELD.y + 150, elevation: 0, direction: 0 };
    return {
      user,
      button: USE,
      call: () => api().usePower(firstItem(user), { targets: [], area }),
      check: () => checkEach(caught, isDazed),
    };
  },

  /** One blow, among `size` foes. */
  attack: (size) => strike(size, []),

  trip: async (size) => {
    const [user, targets] = [await standing(1, SKILLED), (await foes(size)).slice(0, 1)];
    target(targets);
    return {
      user,
      button: "[data-action=combatAction][data-id=trip]",
      call: () => api().manoeuvre(user, "trip", { targets }),
      check: () => checkEach(targets, ({ actor }) => actor?.statuses.has("prone") ?? false),
    };
  },

  /** One blow, by someone with `size` feats. */
  feats: async (size) => {
    const names = ["Power Attack", "Point Blank Shot", "Dodge", "Combat Reflexes", "Improved Initiative"];
    const five = (await packed("feats")).filter(({ name }) => names.includes(name));
    return strike(
      5,
      times(size, (index) => changed(five[index % names.length], {})),
    );
  },

  /** A shot at each of `size` targets, by lamplight. */
  dark: async (size) => {
    await scene().update({ environment: { darknessLevel: 1, globalLight: { enabled: false } } });
    const lamp = { x: FIELD.x + 150, y: FIELD.y + 150, config: { bright: 10, dim: 30 } };
    await scene().createEmbeddedDocuments("AmbientLight", [lamp]);
    const bolt = await fromPack("powers", "Bolt", {
      ranks: 6,
      targets: "1000",
      effects: DAMAGE_AND_CONDITION,
    });
    const [user, targets] = [await standing(4, { ...SKILLED, items: [bolt] }), await foes(size)];
    target(targets);
    return {
      user,
      button: USE,
      call: () => api().usePower(firstItem(user), { targets }),
      check: () => checkEach(targets, isDazed),
    };
  },
} satisfies Record<string, ActionSetup>;
