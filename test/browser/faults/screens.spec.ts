import { button, enter, field, SHIFT } from "../seat.ts";
import { teach } from "../staging.ts";
import { expect, test } from "../table.ts";
import { catchUp } from "./requests.ts";
import { outfit, touring } from "./tour.ts";

const EVERY_WINDOW = `
  for (const one of actor("Kestrel").items) await tour(one.sheet, { press: false });
  for (const name of ["Kestrel", "Raider 4"]) await tour(actor(name).sheet);
  for (const open of [api.gmTools, api.partyView, () => click(document.querySelector(".os-browse button, button.os-browse"))])
    await tour(await opened(open));`;

test("markup in any name or text stays text in every window, tooltip, card and notice", async ({ gm }) => {
  test.slow();
  const markup = `"'><u class="x">A & B</u>`;
  await outfit(gm, "Kestrel");
  await teach(gm, "Kestrel", "Beam", 10, "Continuing Damage");
  await gm.dice("", 11);
  await gm.run(`
    const markup = ${JSON.stringify(markup)};
    const spoil = (value, key) =>
      typeof value === "string"
        ? ["description", "biography"].includes(key) ? '<p onclick="alert(1)">Told</p>'
        : ["name", "text", "narration", "requisite", "detail"].includes(key) ? value + markup : value
      : Array.isArray(value) ? value.map((one) => spoil(one))
      : value && typeof value === "object" ? Object.fromEntries(Object.entries(value).map(([key, one]) => [key, spoil(one, key)]))
      : value;
    const [hero, foe] = [actor("Kestrel"), actor("Raider 4")];
    const [field, beam] = ["Force Field", "Beam"].map((name) => item("Kestrel", name));
    await hero.update({ "system.ownSkills": [{ id: "own", name: markup, ranks: 1 }], "system.traits.datamind": true });
    for (const one of [hero, foe, ...hero.items, ...foe.items]) {
      const { name, system } = one.toObject();
      await one.update(spoil({ name, system }));
    }
    await Item.implementation.create(beam.toObject());

    globalThis.made = [];
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node.querySelector?.("u.x, [onclick]") || node.matches?.("u.x")) made.push(node.outerHTML.slice(0, 200));
    }).observe(document.body, { childList: true, subtree: true });

    const names = ["Kestrel", "Raider 4"].map((name) => [token(name), name]);
    for (const [piece, name] of names) await piece.update({ name: name + markup });
    canvas.tokens.setTargets([names[1][0].id]);
    await api.usePower(field, { targets: [] });
    await api.usePower(beam);
    await api.rollCheck(hero, { skill: "own", opposed: "will", targets: [foe] });
    await game.time.advance(6);
    const { getName } = game.scenes.active.tokens;
    game.scenes.active.tokens.getName = function (name) { return getName.call(this, name + markup) ?? getName.call(this, name); };`);

  const inspect = `(root) => [
    ...[...root.querySelectorAll("[data-tooltip], [data-tooltip-html]")].flatMap(({ dataset }) => {
      const tip = new DOMParser().parseFromString(dataset.tooltipHtml ?? dataset.tooltip, "text/html").body;
      return tip.querySelector("u.x") || /&(lt|amp|quot);/.test(tip.textContent) ? tip.innerHTML : [];
    }),
    ...(root.textContent.match(/.{0,40}&(lt|amp|quot);/g) ?? []),
  ]`;
  const { found, pressed } = await touring(
    gm,
    inspect,
    `${EVERY_WINDOW}
    for (const fault of (${inspect})(document.querySelector("#chat"))) found.add("Chat: " + fault);`,
  );
  expect([...found, ...((await gm.run("return made")) as string[])]).toEqual([]);
  expect(pressed).toEqual(expect.arrayContaining(["use", "roll", "handle", "deleteItem", "tool"]));
  await expect(gm.page.locator("#chat")).toContainText(`Beam${markup}`);
  expect(await gm.run(`return JSON.stringify(actor("Kestrel").toObject())`)).not.toContain("onclick");
});

test("every window is well formed, for a full sheet, a blank one and a formula that fails for its holder", async ({
  gm,
}) => {
  test.slow();
  await outfit(gm, "Kestrel");
  // Kestrel's Constitution modifier is 2.
  await gm.give("Kestrel", "Shock", { energy: "6 / (con - 2)" });
  await gm.give("Kestrel", "Blink", { requires: "6 / (con - 2)" });
  await gm.give("Kestrel", "Bestow", { baseCost: "6 / (con - 2)" });
  await gm.dice("", 11);
  const inspect = `(root) => {
    const content = root.querySelector(".window-content");
    const names = [...content.querySelectorAll("[name]:not([type=radio])")].map((one) => one.getAttribute("name"));
    const tabs = [...content.querySelectorAll(".tab[data-group]")].filter((tab) => tab.checkVisibility());
    return [
      ...names.filter((name, index) => names.indexOf(name) < index).map((name) => "Two inputs are named " + name),
      ...[...content.querySelectorAll("button:not([type])")].map((one) => "It would submit: " + one.outerHTML),
      ...(tabs.length > new Set(tabs.map(({ dataset }) => dataset.group)).size ? ["Several tabs show at once"] : []),
      ...(content.innerHTML.match(/.{0,40}(NaN|undefined|\\[object |\\bOS\\.\\w+\\.\\w+<).{0,20}/g) ?? []),
    ];
  }`;
  const { found } = await touring(
    gm,
    inspect,
    `for (const name of ["Actor", "Item"])
      for (const type of Object.keys(game.system.documentTypes[name])) {
        const { sheet } = await CONFIG[name].documentClass.create({ name: "Blank", type });
        // Foundry stores a choice of sheet, and names its hooks, by the class's name.
        if (!/^[A-Z]\\w+Sheet$/.test(sheet.constructor.name)) found.add("A class was renamed " + sheet.constructor.name);
        await tour(sheet, { press: false });
      }
    ${EVERY_WINDOW}`,
  );
  expect(found).toEqual([]);
  await expect(await gm.sheet("Kestrel", "powers")).toContainText(`"6 / (con - 2)" divides by zero`);
});

test("with a boost running, sending every input of every sheet five times stores no worked-out value", async ({
  gm,
}) => {
  await outfit(gm, "Kestrel");
  await gm.set("Kestrel", { "system.ignoresLoad": true });
  await gm.run(`
    await api.usePower(item("Mira", "Ability Boost"), { targets: [token("Kestrel")], picks: { toCon: 2, toDex: 2 } });`);
  const stored = () =>
    gm.run(`
      const { system: { health, hitPoints, ...rest }, items } = actor("Kestrel").toObject();
      return [health.max, hitPoints.max, rest, items.map(({ system }) => [system.ranks, system.price, system.levels])];`);
  const before = await stored();
  await expect(button(await gm.sheet("Kestrel"), "Dex +4")).toBeVisible();
  const resend = `(root) => {
    const inputs = root.querySelectorAll(".window-content :is(input, select, textarea):enabled");
    for (let times = 0; times < 5; times++) {
      for (const input of inputs) input.dispatchEvent(new Event("change", { bubbles: true }));
      root.requestSubmit();
    }
    globalThis.sent = (globalThis.sent ?? 0) + inputs.length;
    return [];
  }`;
  await touring(
    gm,
    resend,
    `for (const one of [actor("Kestrel"), ...actor("Kestrel").items]) await tour(one.sheet, { press: false });`,
  );
  await catchUp(gm);
  expect(await gm.run("return sent")).toBeGreaterThan(50);
  expect(await stored()).toEqual(before);
});

test("nothing that an observer can press writes anything", async ({ gm, player, sandbox }) => {
  await outfit(gm, "Mira");
  await gm.afflict("Mira", "prone");
  await catchUp(gm, player);
  await expect.poll(() => gm.run(`return game.settings.get("open-sky", "plan")`)).toBe("");
  sandbox.requests.length = 0;
  const { pressed } = await touring(
    player,
    "() => []",
    `for (const one of [actor("Mira"), ...actor("Mira").items]) await tour(one.sheet);`,
  );
  expect(pressed).toEqual(expect.arrayContaining(["use", "roll", "openItem"]));
  expect(sandbox.requests).toEqual([]);
});

test("a question that is closed unanswered counts as no", async ({ gm, sandbox }) => {
  await gm.afflict("Kestrel", "stunned");
  await gm.target("Raider 4");
  const sheet = await gm.edit("Kestrel", "powers");
  await expect.poll(() => gm.run(`return game.settings.get("open-sky", "plan")`)).toBe("");
  sandbox.requests.length = 0;
  for (const [label, modifiers] of [
    ["Remove Bolt", {}],
    ["Use Bolt", SHIFT],
  ] as const) {
    await button(sheet, label).click(modifiers);
    await button(gm.page.locator("dialog"), "Close window").click();
    await expect(gm.page.locator("dialog")).toHaveCount(0);
  }
  await catchUp(gm);
  await expect(gm.cards).toHaveCount(1);
  await expect(button(sheet, "Use Bolt")).toBeVisible();
});

test("edits to one list, made faster than a slow line saves them, are all kept", async ({ gm, sandbox }) => {
  await gm.set("Kestrel", { "system.ownSkills": ["Knots", "Sails"].map((name) => ({ id: name, name })) });
  const sheet = await gm.edit("Kestrel", "skills");
  // Listeners that piled up over these would act several times on one click.
  await gm.run(`for (let times = 0; times < 5; times++) await actor("Kestrel").sheet.render()`);
  sandbox.setLatency(1500);
  await enter(sheet, "Ranks in Knots", "2");
  await enter(sheet, "Ranks in Sails", "3");
  await button(sheet, "Add a skill").click();
  sandbox.setLatency(0);
  await expect
    .poll(() => gm.run(`return actor("Kestrel").system.ownSkills.map(({ ranks }) => ranks)`))
    .toEqual([2, 3, 0]);
});

test("a device takes a dropped power once, is only sorted on its own sheet, and goes to another whole", async ({
  gm,
}) => {
  await gm.give("Kestrel", "Thunderhead Carbine");
  await gm.give("Kestrel", "Spark Cells", { count: 4 });
  const drop = (dragged: string, onto: string, place = ".window-content > *") =>
    gm.run(`
      const { sheet } = ${onto};
      await sheet.render({ force: true });
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(${dragged}.toDragData()));
      sheet.element.querySelector(${JSON.stringify(place)}).dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));`);
  const device = `item("Kestrel", "Thunderhead Carbine")`;
  const gear = (name: string) =>
    gm.run(`
      return actor("${name}").items.filter(({ type }) => ["device", "charge"].includes(type)).map(({ system }) =>
        system.powers?.map(({ name }) => name) ?? [system.count, actor("${name}").items.get(system.joined)?.type]);`);
  const whole = [
    ["Bolt", "Shock", "Force Field"],
    [4, "device"],
  ];
  await gm.run(`await item("Kestrel", "Spark Cells").update({ "system.joined": ${device}.id })`);

  await drop(`item("Kestrel", "Force Field")`, device);
  await drop(device, `actor("Kestrel")`);
  await catchUp(gm);
  await expect.poll(() => gear("Kestrel")).toEqual(whole);
  await drop(device, `actor("Mira")`);
  await expect.poll(() => gear("Mira")).toEqual(whole);
  await expect.poll(() => gear("Kestrel")).toEqual([]);
});

test("a sheet works when it has been moved to a window of its own", async ({ gm }) => {
  await gm.sheet("Kestrel", "powers");
  await gm.dice("", 11);
  await gm.run(`
    const frame = Object.assign(document.createElement("iframe"), { id: "detached", style: "position: fixed; inset: 0; width: 100%; height: 100%; z-index: 9999" });
    document.body.append(frame);
    const { head, body } = frame.contentDocument;
    head.append(...[...document.querySelectorAll("link[rel=stylesheet], style")].map((one) => one.cloneNode(true)));
    await Promise.all([...head.querySelectorAll("link")].map((link) => new Promise((done) => link.addEventListener("load", done))));
    body.className = document.body.className;
    body.append(actor("Kestrel").sheet.element);`);
  const sheet = gm.page.frameLocator("#detached").locator(".os-actor");
  await button(sheet, "Use Force Field").click(SHIFT);
  await expect(field(sheet, "Health")).toHaveValue("33");
  await field(sheet, "Health").fill("2");
  await gm.set("Kestrel", { "system.hitPoints.value": 9 });
  await expect(field(sheet, "Hit points")).toHaveValue("9");
  await gm.page.keyboard.type("5");
  await gm.page.keyboard.press("Tab");
  await gm.has("Kestrel", { health: 25 });
});
