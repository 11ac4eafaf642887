import { type Action, ACTIONS, type ActionSetup } from "./actions.ts";
import { lastCard, posting, press, takeBack } from "./cards.ts";
import { api, changed, checkEach, click, crowd, find, fromPack, makeActor, packed, scene } from "./props.ts";
import { show, sure, times, until } from "./props.ts";
import type { Setup } from "./trial.ts";

const checkedAndUndone =
  ({ check }: Pick<Action, "check">) =>
  (): Promise<void> => {
    check();
    return takeBack();
  };

const fromSheet =
  (setUp: ActionSetup): Setup =>
  async (size) => {
    const action = await setUp(size);
    await show(action.user);
    return {
      run: () => posting(() => click(`.os-actor ${action.button}`, true)),
      reset: checkedAndUndone(action),
    };
  };

const fromMacro =
  (setUp: ActionSetup): Setup =>
  async (size) => {
    const action = await setUp(size);
    return { run: () => posting(action.call), reset: checkedAndUndone(action) };
  };

/** The GM's click that applies a card. */
const fromCard =
  (setUp: ActionSetup): Setup =>
  async (size) => {
    await game.settings.set("open-sky", "confirm", true);
    const action = await setUp(size);
    await posting(action.call);
    return {
      run: () => press("apply"),
      reset: () => checkedAndUndone(action)().then(() => posting(action.call)),
    };
  };

const undone =
  (setUp: (size: number) => Promise<{ readonly call: () => unknown }>): Setup =>
  async (size) => {
    const { call } = await setUp(size);
    await posting(call);
    return {
      run: () => press("undo"),
      reset: () =>
        lastCard()
          .delete()
          .then(() => posting(call)),
    };
  };

async function openDialog(): Promise<void> {
  click(".os-actor [data-action=use]");
  await until(() => find(".os-form .os-targets li"));
}

/** "Take all" on the sheet of a chest with `size` things in it. */
async function looting(size: number): Promise<{ call: () => unknown; check: () => void }> {
  const gear = (await packed("gear")).filter(({ type }) => type === "weapon");
  const items = times(size, (index) => ({ ...changed(gear[index % 5], {}), name: `Prize ${index}` }));
  const chest = await makeActor("loot", { items, system: {} });
  sure(scene().tokens.getName("Kestrel")?.object, "Kestrel").control();
  await show(chest);
  const all = ".os-take-all [data-action=take]";
  return {
    call: () => until(() => find(all)).then(() => click(all)),
    check: () => checkEach([chest], ({ items }) => !items.size),
  };
}

/** A fight in its second round, in which each of `size` combatants keeps a power up. */
export async function upkeepFight(size: number): Promise<Combat.Implementation> {
  const field = await fromPack("powers", "Force Field", { ranks: 4 });
  const base = await makeActor("npc", { items: [field] });
  await api().usePower(sure(base.items.contents[0], "power"), { targets: [] });
  const effects = base.effects.map((effect): object => {
    const { system, ...source } = effect.toObject() as { system: object };
    return { ...source, system: { ...system, bearer: "" } };
  });
  await takeBack();
  const tokens = await crowd(size, base, { effects });
  const combat = sure(await Combat.implementation.create({ scene: scene().id, active: true }), "combat");
  const combatants = tokens.map(({ id }, index) => ({
    tokenId: id,
    sceneId: scene().id,
    actorId: base.id,
    initiative: index,
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
  await combat.nextRound();
  return combat;
}

/** Does something that posts a card or adds to one, and waits for that. */
export async function logging(act: () => unknown): Promise<void> {
  const hooks = ["createChatMessage", "updateChatMessage"] as const;
  const { promise, resolve } = Promise.withResolvers();
  const ids = hooks.map((hook) => Hooks.on(hook, resolve));
  await act();
  await promise;
  hooks.forEach((hook, index) => Hooks.off(hook, ids[index] ?? 0));
}

export const PLAYING = {
  async nthCard(size) {
    const power = await ACTIONS.power(5);
    await posting(power.call);
    const { _id, ...card } = lastCard().toObject() as { _id: string };
    await takeBack();
    await ChatMessage.implementation.createDocuments(
      times(size - 1 - game.messages.size, () => structuredClone(card)),
    );
    return { run: () => posting(power.call), reset: checkedAndUndone(power) };
  },
  async dialog(size) {
    await show((await ACTIONS.power(size)).user);
    const form = (): foundry.applications.api.ApplicationV2 =>
      sure(foundry.applications.instances.get(find(".os-form")?.id ?? ""), "dialog");
    return { run: openDialog, reset: () => form().close({ animate: false }) };
  },
  async odds(size) {
    await show((await ACTIONS.power(size)).user);
    await openDialog();
    return {
      async run() {
        const stale = sure(find(".os-form .os-targets"), "odds");
        click(".os-form [name=level]:not(:checked)");
        await until(() => !stale.isConnected);
      },
    };
  },

  powerSheetUse: fromSheet(ACTIONS.power),
  powerCard: fromCard(ACTIONS.power),
  powerMacro: fromMacro(ACTIONS.power),
  powerUndo: undone(ACTIONS.power),
  areaMacro: fromMacro(ACTIONS.area),
  attackSheet: fromSheet(ACTIONS.attack),
  attackCard: fromCard(ACTIONS.attack),
  attackMacro: fromMacro(ACTIONS.attack),
  tripSheet: fromSheet(ACTIONS.trip),
  tripCard: fromCard(ACTIONS.trip),
  tripMacro: fromMacro(ACTIONS.trip),
  featsSheet: fromSheet(ACTIONS.feats),
  featsCard: fromCard(ACTIONS.feats),
  featsMacro: fromMacro(ACTIONS.feats),
  darkSheet: fromSheet(ACTIONS.dark),
  darkCard: fromCard(ACTIONS.dark),
  darkMacro: fromMacro(ACTIONS.dark),

  async lootSheet(size) {
    const loot = await looting(size);
    return { run: () => posting(loot.call), reset: checkedAndUndone(loot) };
  },
  lootUndo: undone(looting),

  async turn(size) {
    const combat = await upkeepFight(size);
    return { run: () => logging(() => combat.nextTurn()) };
  },
  async round(size) {
    const combat = await upkeepFight(size);
    return { run: () => logging(() => combat.nextRound()) };
  },
  /** A step in a fight of `size` combatants, there and back by turns. */
  async move(size) {
    const token = sure((await upkeepFight(size)).combatant?.token, "combatant");
    return { run: () => token.update({ y: token._source.y ? 0 : 100 }) };
  },
} satisfies Record<string, Setup>;
