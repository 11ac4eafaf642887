import { expect, type Locator, type Page } from "@playwright/test";

/** One user's browser. */
export class Seat {
  constructor(
    readonly page: Page,
    private readonly tokens: { _id: string; name: string }[],
  ) {}

  /** Runs the body of an async function in the page, with `api`, `token(name)`, `actor(name)` and `item(name, item)`. */
  run(script: string) {
    return this.page.evaluate(`(async () => {
      const { api } = game.system;
      const token = (name) => game.scenes.active.tokens.getName(name);
      const actor = (name) => token(name).actor;
      const item = (name, item) => actor(name).items.getName(item);
      ${script}
    })()`);
  }

  /** Gives a character an item from a pack, for tests that are about something other than the dragging. */
  give(name: string, item: string, system = {}) {
    return this.run(`
      const pack = game.packs.find(({ index }) => index.getName("${item}"));
      const data = (await pack.getDocument(pack.index.getName("${item}")._id)).toObject();
      Object.assign(data.system, ${JSON.stringify(system)});
      await actor("${name}").createEmbeddedDocuments("Item", [data]);`);
  }

  /** Fixes this client's next dice, given as "face/faces". Once they run out, `then` is a d20's face. */
  async dice(faces: string, then = 11) {
    await this.run(`
      const queue = "${faces}".split(" ").filter(Boolean).map((die) => die.split("/").map(Number));
      CONFIG.Dice.randomUniform = () => {
        const [face, of = 20] = queue.shift() ?? [${then}];
        return 1 - (face - 0.5) / of;
      };`);
  }

  health = (name: string) => this.run(`return actor("${name}").system.health.value`);
  healths = (names: string[]) => Promise.all(names.map(this.health));
  statuses = (name: string) => this.run(`return [...actor("${name}").statuses].sort()`);
  space = (name: string) => this.run(`const { x, y } = token("${name}")._source; return [x / 100, y / 100];`);

  /** Waits until this client sees a character's counters at these values. */
  has(
    name: string,
    counters: Partial<Record<"health" | "hitPoints" | "heroPoints" | "surgePoints", number>>,
  ) {
    const read = `return Object.fromEntries(${JSON.stringify(Object.keys(counters))}.map((key) => [key, actor("${name}").system[key].value]))`;
    return expect.poll(() => this.run(read)).toEqual(counters);
  }

  /** Waits until this client sees exactly these statuses on a character. */
  is(name: string, ...statuses: string[]) {
    return expect.poll(() => this.statuses(name)).toEqual(statuses.toSorted());
  }

  /** Sets a scene: a character's data, where its token stands, or a condition. */
  set = (name: string, changes: object) =>
    this.run(`await actor("${name}").update(${JSON.stringify(changes)})`);
  put = (name: string, column: number, row: number) =>
    this.run(`await token("${name}").move({ x: ${column * 100}, y: ${row * 100}, action: "displace" })`);
  afflict = (name: string, status: string) =>
    this.run(`await actor("${name}").toggleStatusEffect("${status}")`);

  token(name: string) {
    return this.page.locator(`#board [data-token-id="${this.tokens.find((one) => one.name === name)?._id}"]`);
  }

  /** Waits for a token that play has made, so that it can be pointed at by name. */
  async meet(name: string) {
    const id = () => this.run(`return token("${name}")?.id`);
    await expect.poll(id).toBeTruthy();
    this.tokens.unshift({ _id: String(await id()), name });
  }

  async target(...names: string[]) {
    await this.closeWindows();
    await this.run("canvas.tokens.setTargets([])");
    for (const name of names) {
      await this.token(name).locator(".handle").hover();
      await this.page.keyboard.press("Shift+T");
    }
  }

  /** Clicks the map at a token, while an area is being placed. */
  async place(name: string) {
    await expect(this.page.locator("#board .preview").first()).toBeAttached();
    const box = (await this.token(name).locator(".handle").boundingBox())!;
    await this.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 3 });
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  /** Opens a character's sheet by its token, and leaves the left of the map in view. */
  async sheet(name: string, tab?: string) {
    const sheet = this.page.locator(".os-actor", {
      has: this.page.locator(`.os-name[value="${name.replace(/ \d$/, "")}"]`),
    });
    if (!(await sheet.count())) {
      await this.closeWindows();
      await this.token(name).locator(".handle").dblclick();
    }
    await expect(sheet).toBeVisible();
    if (tab) await sheet.locator(`.os-tabs [data-tab=${tab}]`).click();
    return sheet;
  }

  /** Opens a character's sheet in edit mode, which shows scores, ranks and the buttons that remove things. */
  async edit(name: string, tab?: string) {
    const sheet = await this.sheet(name, tab);
    const mode = sheet.getByRole("switch", { name: "Edit" });
    if (!(await mode.isChecked())) await mode.click();
    await expect(mode).toBeChecked();
    return sheet;
  }

  /** Opens the dialog of a power or weapon. */
  async use(name: string, item: string) {
    await button(await this.sheet(name, "powers"), `Use ${item}`).click();
    return this.form;
  }

  /** Shift-clicks a power or weapon. */
  async quick(name: string, item: string) {
    await button(await this.sheet(name, "powers"), `Use ${item}`).click(SHIFT);
  }

  /** Opens the dialog of a skill, save or ability. */
  async check(name: string, trait: string) {
    await (await this.sheet(name, "skills")).locator(`[data-action=roll][data-id=${trait}]`).click();
    return this.form;
  }

  /** Opens a token's palette of conditions. */
  async hud(name: string) {
    await this.closeWindows();
    await this.token(name).locator(".handle").click({ button: "right" });
    await button(this.page.locator("#token-hud"), "Status effects").click();
    return this.page.locator(".os-hud");
  }

  /** Drags a token by a number of spaces. */
  async drag(name: string, across: number, down = 0) {
    await this.closeWindows();
    await this.token(name).locator(".handle").hover();
    const { x, y, width } = (await this.token(name).locator(".handle").boundingBox())!;
    await this.page.mouse.down();
    await this.page.mouse.move(x + width * (across + 0.5), y + width * (down + 0.5), { steps: 3 });
    await this.page.mouse.up();
  }

  /** Clicks a button in a tab of the sidebar, and waits for what it changes. */
  async #press(tab: string, name: string, state: string) {
    const before = await this.run(state);
    await this.tab(tab);
    await button(this.page.locator("#sidebar"), name).click();
    await expect.poll(() => this.run(state)).not.toEqual(before);
    await this.tab("chat");
  }

  async turn(...names: ("Next turn" | "Previous turn" | "End turn")[]) {
    for (const name of names)
      await this.#press("combat", name, "return [game.combat.round, game.combat.turn]");
  }

  skip(time: "+6 s" | "+1 min" | "+1 hour" | "+1 day") {
    return this.#press("settings", time, "return game.time.worldTime");
  }

  /** Changes one of the system's settings in the Settings tab. */
  async setting(key: string, value: boolean | string) {
    await this.tab("settings");
    const input = this.page.locator(`[name="open-sky.${key}"]`);
    await (typeof value === "string" ? input.selectOption(value) : input.click());
    await expect.poll(() => this.run(`return game.settings.get("open-sky", "${key}")`)).toBe(value);
    await this.tab("chat");
  }

  async closeWindows() {
    await this.run(
      `for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();`,
    );
  }

  tab(name: string) {
    return this.page.locator(`#sidebar [data-tab=${name}]`).first().click();
  }

  async packEntry(pack: string, name: string) {
    await this.tab("compendium");
    const entry = this.page.locator(".compendium-directory .directory-item[data-entry-id]", {
      has: this.page.getByText(name, { exact: true }),
    });
    if (!(await entry.count())) await this.page.locator(`[data-pack="open-sky.${pack}"]`).click();
    return entry;
  }

  async tool(name: string) {
    await this.closeWindows();
    await this.page.locator('#hotbar [data-slot="1"]').click();
    await this.page.locator(".os-tools").locator("button b", { hasText: name }).click();
    return this.form;
  }

  /** Puts the named tokens into a combat in that order, and starts it. */
  fight(...names: string[]) {
    return this.run(`
      const combat = await Combat.implementation.create({ scene: game.scenes.active.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", ${JSON.stringify(names)}.map((name, index) => (
        { tokenId: token(name).id, sceneId: game.scenes.active.id, actorId: token(name).actorId, initiative: 20 - index })));
      await combat.startCombat();`);
  }

  get form() {
    return this.page.locator(".os-form");
  }

  async confirm() {
    await this.form.locator("button[type=submit]").click();
    await expect(this.form).toHaveCount(0);
  }

  get cards() {
    return this.page.locator("#chat .chat-log .os-card");
  }

  get card() {
    return this.cards.last();
  }

  row(name: string, card: Locator = this.card) {
    return card.locator(".os-row", { has: this.page.locator(".os-row-name", { hasText: name }) });
  }

  /** Opens a row of a card. */
  async open(name: string, card: Locator = this.card) {
    const row = this.row(name, card);
    await expect(row).toBeVisible();
    if (!(await row.locator("details[open]").count())) await row.locator("summary").click();
    return row;
  }

  /** The latest card with a title. */
  titled(title: string) {
    return this.cards.filter({ has: this.page.locator(".os-card-head strong", { hasText: title }) }).last();
  }

  /** Answers the open question. */
  async answer(text: string, reply: "Yes" | "No") {
    const dialog = this.page.locator("dialog", { hasText: text });
    await button(dialog, reply).click();
    await expect(dialog).toHaveCount(0);
  }

  told(text: string | RegExp) {
    return expect(this.page.locator("#notifications .notification", { hasText: text }).last()).toBeVisible();
  }
}

export const SHIFT = { modifiers: ["Shift" as const] };

export const field = (within: Locator, label: string) => within.getByLabel(label, { exact: true });

export async function enter(within: Locator, label: string, text: string) {
  await field(within, label).fill(text);
  await field(within, label).press("Tab");
}

export const button = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });
