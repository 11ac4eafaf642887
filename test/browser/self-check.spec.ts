import { button, type Seat } from "./seat.ts";
import { expect, isV14, test } from "./table.ts";

/** Everything stored, apart from the emptied plan of a commit and when time was last reckoned, and what the GM has in view and in hand. */
const WORLD = `
  const stored = [...game.collections].map((all) => all.map((one) => one.toObject()).filter(({ key }) => !["open-sky.plan", "open-sky.timekeeping"].includes(key)));
  stored.push(game.settings.get("open-sky", "timekeeping"));
  const { scene, tokens } = canvas;
  return [stored, game.time.worldTime, game.combat?.id, scene?.id, tokens.controlled.map(({ id }) => id), game.user.targets.ids];`;

async function start({ page }: Seat) {
  await page.locator("#sidebar [data-tab=settings]").first().click();
  await button(page.locator("#sidebar"), "Check this world").click();
  const window = page.locator(".os-self-check");
  await button(window, "Run the check").click();
  return window;
}

async function report(seat: Seat) {
  const text = (await start(seat)).getByLabel("Report", { exact: true });
  return text.inputValue({ timeout: 60_000 });
}

const notPassed = (text: string) => text.split("\n").filter((line) => /^(Failed|Skipped)/.test(line));

test("the self-check passes in mid-fight, out of a player's sight, and leaves the world as it was @both", async ({
  gm,
  player,
}) => {
  await gm.fight("Kestrel", "Raider 4");
  await gm.run(`await api.harm(token("Raider 4"), { amount: 3 }); token("Kestrel").object.control()`);
  await gm.target("Raider 4");
  await expect(player.cards).toHaveCount(1);
  await player.run(
    `globalThis.seen = 0; Hooks.on("createChatMessage", ({ visible }) => void (seen += visible))`,
  );
  await expect(player.page.getByText("Check this world")).toHaveCount(0);
  const before = await gm.run(WORLD);

  const text = await report(gm);
  expect(notPassed(text)).toEqual([]);
  expect(text).toMatch(
    new RegExp(
      `^Open Sky [\\d.]+, Foundry ${isV14() ? 14 : 13}\\.\\d+, Chrome/\\d+, active modules: 0\\n\\d\\d passed, 0 failed, 0 skipped`,
    ),
  );
  expect(await gm.run(WORLD)).toEqual(before);
  expect(await player.run("return seen")).toBe(0);
  await expect(gm.page.locator(".os-self-check")).not.toContainText("OS.");

  await gm.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(gm.page.locator(".os-self-check"), "Copy the report").click();
  await gm.told("The report is on the clipboard");
  expect(await gm.run("return navigator.clipboard.readText()")).toBe(text);
});

test("a broken assumption is reported as failed, with nothing private, and the rest still run", async ({
  gm,
  errors,
}) => {
  await gm.run(`
    await game.settings.set("open-sky", "confirm", true);
    await game.settings.set("open-sky", "harmModel", "toughness");
    await game.scenes.active.update({ active: false });
    // A Foundry whose hooks cannot stop a move, and a module that breaks rolls.
    const { call } = Hooks;
    Hooks.call = (name, ...args) => call(name, ...args) || name === "preMoveToken";
    // Ids that keep their dots.
    Handlebars.registerHelper("osId", (text) => text);
    Roll.prototype.evaluate = () => {
      throw new Error(\`Player1 has no dice for Kestrel (\${game.actors.getName("Kestrel").uuid}) at \${location.href}\`);
    };`);
  const before = await gm.run(WORLD);
  expect(notPassed(await report(gm))).toEqual([
    "Failed: dice - … has no dice for … (Actor.…) at …",
    "Failed: walking - Expected [[[100,200,15,0,0]],[1,1]], but found [[[100,200,15,0,0]],[3,2]].",
    expect.stringMatching(/^Failed: focus - /),
    "Skipped: socket - It needs another user to be online.",
  ]);
  expect(errors.splice(0)).toEqual([expect.stringContaining("is not a valid selector")]);
  await expect(gm.page.locator(".os-checks li").first()).toContainText("Dice roll");
  expect(await gm.run(WORLD)).toEqual(before);
});

test("a reload in the middle of the self-check leaves nothing behind @both", async ({ gm, sandbox }) => {
  const before = await gm.run(WORLD);
  sandbox.setLatency(30);
  await start(gm);
  await gm.page.waitForFunction("game.messages.some(({ system }) => system.record?.intent.type === 'power')");
  await gm.page.reload();
  // The scene goes last. Comparing the whole world is too slow to wait with.
  await gm.page.waitForFunction("game.ready && !game.scenes.has('openSkySelfCheck')", null, {
    timeout: 30_000,
  });
  await expect.poll(() => gm.run(WORLD)).toEqual(before);
});
