import { expect } from "../browser/table.ts";
import { STEPS } from "../../module/migrations/steps.ts";
import { formatOf, savedWorld, settled, test } from "./world.ts";

const BONUSES = {
  fortitude: 1,
  reflex: 2,
  will: 3,
  toughness: -4,
  attack: 5,
  initiative: 6,
  defense: 7,
  armor: 8,
  dr: 9,
};

const TOTALS = `return ["Raider 1", "Raider 2"].map((name) => {
  const { saves, defense, initiative } = actor(name).getRollData();
  return [...Object.values(saves).map(({ total }) => total), initiative, defense];
})`;

for (const format of [1, 2])
  test(`the bonus and trait boxes of format ${format} become modifiers, with no total changed @both`, async ({
    open,
    sit,
  }) => {
    const world = await savedWorld(format);
    // With no armor worn, all of the armor box counts.
    for (const actor of world.actors) actor.items = actor.items.filter(({ type }) => type !== "armor");
    const plain = await (await sit("Player1", (await open(structuredClone(world))).url)).run(TOTALS);
    const token = world.scenes.flatMap(({ tokens }) => tokens).find(({ name }) => name === "Raider 2");
    const { system } = world.actors.find(({ _id }) => _id === token.actorId);
    system.bonuses = BONUSES;
    system.traits.strike = true;
    // This token has emptied one box and changed another, and follows its actor in the rest.
    token.delta.system = { ...token.delta.system, bonuses: { will: 0, reflex: 5 } };

    const host = await open(world);
    const gm = await sit("Gamemaster", host.url);
    await expect.poll(() => formatOf(gm)).toBe(STEPS.length + 1);
    await settled(host.requests);
    const player = await sit("Player1", host.url);
    const gains = (await player.run(TOTALS)).map((totals, who) =>
      totals.map((total, at) => total - plain[who][at]),
    );
    expect(gains[0].slice(0, 5)).toEqual([1, 2, 3, -4, 6]);
    expect(gains[1]).toEqual([1, 5, 0, -4, 6, 7 + 8]);
    expect(await player.run(`return actor("Raider 1").toObject().system.modifiers`)).toEqual(
      Object.fromEntries(
        Object.entries({ ...BONUSES, strike: 1 }).map(([stat, value]) => [stat, { name: "", stat, value }]),
      ),
    );

    await gm.run(`await token("Raider 2").baseActor.update({
      system: { weight: 25, modifiers: { fortitude: { value: 11 }, reflex: { value: 12 } } } })`);
    expect(
      await gm.run(`const { weight, modifiers } = actor("Raider 2").toObject().system;
        return [weight, modifiers.fortitude.value, modifiers.reflex.value, "bonuses" in token("Raider 2").delta.system]`),
    ).toEqual([25, 11, 5, false]);
  });
