import { loadOf } from "../../module/rules/model/gear/load.ts";
import { reviewOf } from "../../module/rules/powers/advancement/review.ts";
import { leftToDo } from "../../module/rules/powers/advancement/steps.ts";
import { expect, test } from "./table.ts";

const CAST = `await game.packs.get("open-sky.actors").getDocuments()`;

test("the ready heroes and foes are whole characters who break no rule", async ({ gm }) => {
  const cast = JSON.parse(
    String(
      await gm.run(
        `return JSON.stringify((${CAST}).map(({ name, type, system }) => [name, type, { ...system.stats, ...system.state }]))`,
      ),
    ),
  );
  expect(cast.filter(([, type]) => type === "character")).toHaveLength(6);
  expect(cast.filter(([, type]) => type === "npc")).toHaveLength(12);
  for (const [name, type, character] of cast) {
    const { build } = character;
    expect.soft(loadOf(character).band, name).toBe("light");
    const hero = type === "character";
    // A foe's scores are the GM's to set, as if rolled.
    const review = reviewOf({ build, marks: [] }, { abilityPoints: hero ? 25 : 0, restrictions: true });
    expect.soft(review.faults, name).toEqual([]);
    const left = Object.fromEntries(Object.entries(leftToDo(build, review)).filter(([, count]) => count));
    expect.soft(left, name).toEqual({});
    // With no list of class skills, feats would go unchecked.
    expect.soft(build.classes[0].plan.classSkills.length, name).toBeGreaterThan(0);
    expect
      .soft(Boolean(build.background.occupation), name)
      .toBe(!["Razorwing", "Brass Sentry"].includes(name));
    if (!hero) expect.soft(build.creature.challengeRating, name).toBeGreaterThan(0);
  }
});

test("every hero and foe can use each of their powers and weapons", async ({ gm }) => {
  test.slow();
  await gm.dice("");
  const { used, refused } = (await gm.run(`
    const [used, refused] = [[], []];
    const [scene, foe] = [game.scenes.active, token("Raider 4")];
    const area = { x: 450, y: 750, elevation: 0, direction: 180 };
    for (const packed of ${CAST}) {
      const user = await Actor.implementation.create({ ...game.actors.fromCompendium(packed), folder: null });
      const [piece] = await scene.createEmbeddedDocuments("Token", [{ name: "User", actorId: user.id, actorLink: true, x: 500, y: 700 }]);
      const uses = user.items.contents.flatMap((held) =>
        held.system.powers?.map((power) => [held, power]) ?? (["power", "apPower", "transformation", "weapon"].includes(held.type) ? [[held, held.system]] : []));
      for (const [held, { name, shape, reactive }] of uses.filter(([, { reactive }]) => !reactive)) {
        const label = packed.name + ": " + (name ?? held.name);
        await foe.actor.update({ "system.mind": held.name === "Machine Control" ? "machine" : "familiar" });
        foe.object.setTarget(true);
        const before = game.messages.size;
        const placed = shape === "none" ? {} : { area: shape === "spot" ? { ...area, x: 650 } : area };
        if (held.type === "weapon") await api.useItem(held.uuid);
        else await api.usePower(held, { power: name, ...placed }).catch((error) => refused.push(label + ": " + error.message));
        if (game.messages.size > before) used.push(label);
        else refused.push(label);
        for (const card of game.messages.contents.slice(before).reverse()) await api.undo(card);
      }
      await piece.delete();
    }
    return { used, refused };`)) as Record<string, string[]>;
  expect(refused).toEqual([]);
  expect(used).toEqual(
    expect.arrayContaining(["Odile: Force Field", "Fire-Eater: Spray", "Razorwing: Talons", "Jun: Ki Flare"]),
  );
});
