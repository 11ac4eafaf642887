import { dataOf } from "../../data/actors.ts";
import { cardDataOf } from "../../data/card.ts";
import { idOf } from "../../data/marker.ts";
import { sendCommand, submit } from "../../play/asking.ts";
import type { PowerIntent } from "../../rules/powers/use/preparation.ts";
import { expect, expectSoon, type Fixture, required, type SelfCheck } from "./check.ts";
import { healthOf } from "./data-checks.ts";
import { FULL_HEALTH } from "./fixture.ts";
import { FIXTURE_ID } from "./ids.ts";
import { spaceOf } from "./map-checks.ts";

/** Neither power rolls a die or deals damage, so each comes out the same under any of a campaign's settings. */
const GUST = {
  energy: "2",
  effects: [
    { kind: "resource", resource: "health", amount: "-3" },
    { kind: "move", how: "push", feet: "10" },
    { kind: "condition", condition: "dazed", rounds: "1" },
  ],
};

const MIST = {
  ...{ energy: "0", shape: "circle", size: "5" },
  effects: [{ kind: "zone", effects: [{ kind: "modifier", stat: "defense", amount: "-1" }] }],
};

async function use(
  { scene, actor }: Fixture,
  system: object,
  aim: Pick<PowerIntent, "targets" | "area">,
): Promise<ChatMessage.Implementation> {
  const data: object = {
    name: FIXTURE_ID,
    type: "power",
    system: { ...system, ranks: 1, action: "free", range: "100" },
  };
  const [item] = await actor("hero").createEmbeddedDocuments("Item", [data as Item.CreateData]);
  const intent = {
    type: "power",
    actor: idOf(actor("hero")),
    item: item?.id ?? "",
    scene: scene.id ?? "",
    ...aim,
  } as const;
  const card = required(await submit(intent, "blind"), "ChatMessage");
  if (cardDataOf(card)?.card?.rows.some(({ state }) => state === "pending"))
    await sendCommand(card, { do: "apply" });
  return card;
}

const gust = (fixture: Fixture): Promise<ChatMessage.Implementation> =>
  use(fixture, GUST, { targets: [fixture.token("foe").uuid] });

const combat = (): Combat.Implementation => required(game.combats.get(FIXTURE_ID), "Combat");

async function joinAndRoll(tokens: readonly TokenDocument.Implementation[]): Promise<void> {
  const data = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: FIXTURE_ID, actorId, hidden: true }));
  await combat().createEmbeddedDocuments("Combatant", data);
  await combat().rollAll();
}

/** A short fight, through the same relay, commit and hooks as any other. */
export const FIGHT_CHECKS: Readonly<Record<string, SelfCheck>> = {
  async initiative({ token }) {
    await Combat.implementation.create(
      { _id: FIXTURE_ID, scene: FIXTURE_ID, active: false },
      { keepId: true },
    );
    await joinAndRoll([token("hero"), token("foe")]);
    // The tracker's own buttons would move the world's clock.
    await combat().update({ round: 1, turn: 0 });
    expect(
      [combat().started, ...combat().turns.map(({ initiative }) => typeof initiative)],
      [true, "number", "number"],
    );
  },

  async power(fixture) {
    const { actor, token } = fixture;
    const state = (): unknown[] => [
      healthOf(actor("hero")),
      healthOf(actor("foe")),
      spaceOf(token("foe")),
      [...actor("foe").statuses],
    ];
    const card = await gust(fixture);
    await expectSoon(state, [FULL_HEALTH - 2, FULL_HEALTH - 3, [8, 5], ["dazed"]]);
    const html = await card.renderHTML();
    expect([html.querySelectorAll(".message-content .os-card").length, card.isAuthor], [1, true]);
    await sendCommand(card, { do: "undo" });
    await expectSoon(state, [FULL_HEALTH, FULL_HEALTH, [6, 5], []]);
  },

  async rounds(fixture) {
    const statuses = (): unknown[] => [
      [...fixture.actor("foe").statuses],
      fixture.actor("dummy").effects.filter(({ active }) => !active).length,
    ];
    await gust(fixture);
    await expectSoon(statuses, [["dazed"], 0]);
    await combat().update({ round: 3, turn: 0 });
    await expectSoon(statuses, [[], 0]);
  },

  async newcomers({ token }) {
    // So low that both newcomers roll ahead of those who are fighting.
    const slowed = combat().turns.map(({ id }, index) => ({ _id: id, initiative: -100 - index }));
    await combat().updateEmbeddedDocuments("Combatant", slowed);
    const acting = required(combat().combatant, "Combat#combatant");
    await joinAndRoll([token("dummy"), token("twin")]);
    await expectSoon(() => [combat().turn, combat().combatant?.id === acting.id], [2, true]);
  },

  async zone(fixture) {
    const { scene, actor, token } = fixture;
    const state = (): unknown[] => [
      scene.regions.size,
      dataOf(actor("bystander"))?.stats.marks.some((mark) => "inside" in mark),
    ];
    const card = await use(fixture, MIST, {
      targets: [],
      area: { x: 550, y: 1050, elevation: 0, direction: 0 },
    });
    await expectSoon(state, [1, false]);
    await token("bystander").move({ y: 1000 });
    await expectSoon(state, [1, true]);
    await sendCommand(card, { do: "undo" });
    await expectSoon(state, [0, false]);
  },
};
