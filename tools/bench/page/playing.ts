import type { Setup } from "./trial.ts";
import { api, click, crowd, DAMAGE_AND_CONDITION, find, fromPack, makeActor, scene } from "./props.ts";
import { show, sure, times, until } from "./props.ts";

type Message = ChatMessage.Implementation;

interface Volley {
  readonly user: Actor.Implementation;
  readonly use: () => Promise<Message>;
  /** Throws unless the last use reached every target. */
  readonly check: () => void;
}

const lastCard = (): Message => sure(game.messages.contents.at(-1), "card");

let log: HTMLElement | null = null;

/** Looks in the newest card alone, since a search of the whole log would be measured too. */
function onCard(selector: string, { id } = lastCard()): HTMLElement | null {
  const message = (log ??= find("#chat .chat-log"))?.lastElementChild;
  return message?.getAttribute("data-message-id") === id ? message.querySelector(selector) : null;
}

const button = (action: string): HTMLElement | null => onCard(`[data-os=${action}]:not([data-row])`);

async function press(action: string): Promise<void> {
  sure(button(action), `${action} button`).click();
  await until(() => !button(action));
}

async function takeBack(): Promise<void> {
  await api().undo(lastCard());
  await lastCard().delete();
}

/** A power that deals damage and a condition to `size` targets. */
export async function volley(size: number): Promise<Volley> {
  const reach = { shape: "none", targets: "1000", range: "1000", throughWalls: true };
  const blast = await fromPack("powers", "Blast", { ...reach, ranks: 6, effects: DAMAGE_AND_CONDITION });
  const user = await makeActor("npc", { items: [blast] });
  const targets = await crowd(size, await makeActor("npc"));
  for (const { object } of targets) object?.setTarget(true, { releaseOthers: false });
  return {
    user,
    async use() {
      const card = sure(await api().usePower(sure(user.items.contents[0], "power"), { targets }), "card");
      await until(() => onCard(".os-row", card));
      return card;
    },
    check() {
      if (!targets.every(({ actor }) => actor?.statuses.has("dazed")))
        throw new Error("The power missed a target.");
    },
  };
}

const checkedAndUndone =
  ({ check }: Volley) =>
  (): Promise<void> => {
    check();
    return takeBack();
  };

async function openDialog(): Promise<void> {
  click(".os-actor [data-action=use]");
  await until(() => find(".os-form .os-targets li"));
}

export const PLAYING = {
  async nthCard(size) {
    const power = await volley(5);
    const { _id, ...card } = (await power.use()).toObject() as { _id: string };
    await takeBack();
    await ChatMessage.implementation.createDocuments(
      times(size - 1 - game.messages.size, () => structuredClone(card)),
    );
    return { run: power.use, reset: checkedAndUndone(power) };
  },
  async dialog(size) {
    await show((await volley(size)).user);
    const form = (): foundry.applications.api.ApplicationV2 =>
      sure(foundry.applications.instances.get(find(".os-form")?.id ?? ""), "dialog");
    return { run: openDialog, reset: () => form().close({ animate: false }) };
  },
  async odds(size) {
    await show((await volley(size)).user);
    await openDialog();
    return {
      async run() {
        const stale = sure(find(".os-form .os-targets"), "odds");
        click(".os-form [name=level]:not(:checked)");
        await until(() => !stale.isConnected);
      },
    };
  },
  async fromSheet(size) {
    const power = await volley(size);
    await show(power.user);
    return {
      async run() {
        const before = game.messages.size;
        click(".os-actor [data-action=use]", true);
        await until(() => game.messages.size > before && onCard(".os-row"));
      },
      reset: checkedAndUndone(power),
    };
  },
  async fromMacro(size) {
    const power = await volley(size);
    return { run: power.use, reset: checkedAndUndone(power) };
  },
  async fromCard(size) {
    await game.settings.set("open-sky", "confirm", true);
    const power = await volley(size);
    await power.use();
    return {
      run: () => press("apply"),
      reset: () => checkedAndUndone(power)().then(power.use),
    };
  },
  async undo(size) {
    const power = await volley(size);
    await power.use();
    return {
      run: () => press("undo"),
      reset: () => lastCard().delete().then(power.use),
    };
  },
  async turn(size) {
    const field = await fromPack("powers", "Force Field", { ranks: 4 });
    const base = await makeActor("npc", { items: [field] });
    await api().usePower(sure(base.items.contents[0], "power"), { targets: [] });
    const effects = base.effects.map((effect): object => effect.toObject());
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
    // Each combatant keeps a power up, so each turn ends with a card for its upkeep.
    return {
      async run() {
        const before = game.messages.size;
        await combat.nextTurn();
        await until(() => game.messages.size > before && onCard(".os-card"));
      },
    };
  },
} satisfies Record<string, Setup>;
