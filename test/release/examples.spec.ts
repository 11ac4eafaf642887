import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "../browser/table.ts";

const examplesIn = (file) =>
  [...readFileSync(file, "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);

const manual = readdirSync("docs", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".md") && !file.endsWith("sandbox.md"))
  .flatMap((file) => examplesIn(`docs/${file}`));

/** What the manual's examples take for granted. An example may declare any of them again. */
const NAMES = `
  const kestrel = game.actors.getName("Kestrel");
  const raider = token("Raider 1");
  const [sword, pistol] = [item("Kestrel", "Longsword"), item("Kestrel", "Pistol")];`;

for (const [title, examples] of [
  ["0.2.0's manual", examplesIn("test/release/macros-0.2.0.md")],
  ["the manual", manual],
])
  test(`every example in ${title} runs`, async ({ gm }) => {
    for (const item of [
      "Thunderhead Carbine",
      "Spark Cells",
      "Longsword",
      "Pistol",
      "Power Attack",
      "Double Tap",
    ])
      await gm.give("Kestrel", item);
    await gm.run(`
      await actor("Kestrel").items.find(({ type }) => type === "class").update({ "system.levels": 6 });
      await item("Kestrel", "Spark Cells").update({ "system.joined": item("Kestrel", "Thunderhead Carbine").id });`);
    await gm.dice("", 5);
    expect(examples.length).toBeGreaterThanOrEqual(3);
    for (const code of examples) {
      await gm.put("Kestrel", 11, 7);
      await gm.put("Raider 1", /charge: true/.test(code) ? 7 : 10, 7);
      await gm.run(`canvas.tokens.setTargets([token("Raider 1").id])`);
      await gm.run(`{ ${NAMES} { ${code} } }`);
    }
    await expect(gm.titled("Stealth")).toBeVisible();
    await expect(gm.titled("Shock")).toBeVisible();
    await expect(gm.titled("Bolt")).toContainText("Undone");
    await gm.set("Kestrel", { "system.skills.pilot.ranks": 1 });
    await gm.run(`await api.rollCheck(actor("Kestrel"), { skill: "pilot" })`);
    await expect(gm.titled("Pilot")).toContainText("Tailwind");
  });
