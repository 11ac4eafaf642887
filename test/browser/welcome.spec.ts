import axe from "axe-core";
import { button, field, Seat, SHIFT } from "./seat.ts";
import { expect, test as demoTest } from "./table.ts";

const test = demoTest.extend({
  options: ({ options }, use) => use({ ...options, seed: undefined }),
  sit: ({ join }, use) => use(async (user) => new Seat((await join(user)).page, [])),
});

const counts = `return [game.actors.size, game.scenes.size, game.journal.size, game.macros.size, Object.keys(game.user.hotbar).length]`;

test("a new GM goes from an empty world to the first attack", async ({ gm }) => {
  const { page } = gm;
  const welcome = page.locator("#chat .chat-log .os-welcome");
  const notes = page.locator(".journal-sheet");

  await button(welcome, "Start the fight").click();
  await gm.told("Put some characters on the scene first.");

  await page.evaluate(`globalThis.drawn = 0; Hooks.on("canvasReady", () => drawn++)`);
  await button(welcome, "Set up the encounter").click();
  await gm.told("Boarders! is ready to play.");
  const ids = `const { levels, tokens } = canvas.scene.toObject(); return levels?.[0]._id === tokens[0].level`;
  expect([await page.evaluate("drawn"), await gm.run(ids)]).toEqual([1, true]);
  await expect(notes).toContainText("Spot the ambush");
  await expect(notes.locator(".os-miswritten, .broken")).toHaveCount(0);
  const map = await page.locator("#board image[href*=maps]").getAttribute("href");
  expect((await page.request.get(new URL(map!, page.url()).href)).ok()).toBe(true);
  await page.evaluate(axe.source);
  const scan = `axe.run(".chat-log .os-welcome, .os-call").then(({ violations }) => violations.map(({ id }) => id))`;
  expect(await page.evaluate(scan)).toEqual([]);
  const made = await gm.run(counts);
  expect(made).toEqual([11, 1, 1, 4, 4]);

  await gm.run("await api.partyView()");
  await expect(page.locator(".os-standing li")).toHaveText(["75% of their powers are Tech."]);
  await button(page.locator(".os-party"), "Close window").click();

  await gm.dice("20");
  await button(notes, "Notice DC 17").click();
  await expect(field(gm.form, "DC")).toHaveValue("17");
  await gm.confirm();
  await gm.closeWindows();
  await button(gm.row("Kestrel"), "Roll").click(SHIFT);
  await expect(gm.row("Kestrel")).toContainText("25 · Success");

  await button(welcome, "Take the tour").click();
  for (const title of ["Take turns", "Pick a target", "Use a power", "Read the card", "Your tools"]) {
    await expect(page.locator(".tour .step-title")).toHaveText(title);
    await page.getByLabel("Next step").click();
  }
  await page.getByLabel("Finish the tour").click();

  // On equal dice, the best Dexterity goes first.
  await gm.dice("");
  await gm.tab("chat");
  await button(welcome, "Start the fight").click();
  await expect(gm.titled("Initiative")).toBeVisible();
  await expect.poll(() => gm.run("return game.combat.started && !game.paused")).toBe(true);
  await expect(page.locator("#chat")).toBeVisible();
  await expect(page.locator("#sidebar .combatant.active")).toContainText("Kestrel");
  await expect(page.locator("#sidebar .combatant")).toHaveCount(13);

  // Bolt III is 4d6 for 6 of her 38 Health. A wharf rat, Fast 1 with Con 8, has 7 Health and 8 hit points.
  for (const name of ["Kestrel", "Wharf Rat 2"]) await gm.meet(name);
  await gm.tab("chat");
  await gm.dice("15 2/6 2/6 3/6 3/6", 2);
  await gm.target("Wharf Rat 2");
  await gm.use("Kestrel", "Bolt");
  await gm.confirm();
  await gm.has("Kestrel", { health: 32 });
  await gm.has("Wharf Rat 2", { health: 0, hitPoints: 5 });

  await gm.closeWindows();
  await gm.card.getByRole("link", { name: "Read the rule" }).press("Enter");
  await expect(page.getByRole("heading", { name: "Bolt", exact: true, level: 2 })).toBeInViewport();
  await expect(notes).toContainText(
    /Bolt\s+One heavy shot.*?Damage\s+2d6\s+3d6\s+4d6\s+5d6.*?Ruling\. A secondary save/s,
  );
  await expect(notes.locator(".broken")).toHaveCount(0);

  await gm.closeWindows();
  await gm.run(`await api.openRules("playing#powers-and-attacks")`);
  await expect(page.getByRole("heading", { name: "Powers and attacks" })).toBeInViewport();
  await expect(notes.locator(".os-miswritten, .broken")).toHaveCount(0);
  await expect(notes.locator("code", { hasText: "@Check[Sense Motive, DC 15]" })).toHaveCount(1);

  await page.reload();
  await page.waitForFunction("game.ready");
  await button(welcome, "Set up the encounter").click();
  await gm.told("Boarders! is ready to play.");
  await expect(welcome).toHaveCount(1);
  expect(await gm.run(counts)).toEqual(made);
  await gm.has("Kestrel", { health: 32 });
});

demoTest("checks, damage and conditions in a text make ordinary cards", async ({ gm, player }) => {
  const content = `<p>@check [ sense motive dc12 ] @Damage[1d6 + 1, nonlethal] @Condition[Dazed, Will DC 15, 2 rounds]
    @Condition[prone]{&lt;b&gt;Down&lt;/b&gt;} @Check[&lt;img src=x&gt;]</p>`;
  await gm.run(`await ChatMessage.create({ content: ${JSON.stringify(content)} })`);
  const [gms, players] = [gm, player].map(({ page }) =>
    page.locator("#chat .chat-log .message-content").first(),
  );
  await expect(gms.locator(".os-miswritten")).toContainText('"<img src=x>" is not one of the choices.');
  await expect(gms.locator("img, b")).toHaveCount(0);
  await expect(players.getByRole("button")).toHaveText(["Sense Motive DC 12"]);

  await player.dice("");
  await button(players, "Sense Motive DC 12").click();
  await player.confirm();
  await expect(player.card).toContainText(/12\s+Sense Motive\s+DC 12\s+Success/);

  await button(gms, "<b>Down</b>").click(SHIFT);
  await gm.told("Pick at least one character.");
  await gm.target("Raider 1", "Raider 2");
  await gm.dice("4/6 13 14");
  await button(gms, "1d6 + 1 nonlethal damage").click(SHIFT);
  await expect.poll(() => gm.healths(["Raider 1", "Raider 2"])).toEqual([16, 16]);
  // Raiders have Will +1.
  await button(gms, "Dazed (Will DC 15, 2 rounds)").click();
  await gm.confirm();
  await gm.is("Raider 1", "dazed");
  await gm.is("Raider 2");

  await gm.run(
    `await (await game.packs.get("open-sky.macros").getDocuments()).find(({ name }) => name === "Undo the last card").execute()`,
  );
  await gm.is("Raider 1");
});
