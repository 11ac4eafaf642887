import { expect, type Locator } from "@playwright/test";
import { button, field, type Seat } from "./seat.ts";

/** Gives a character a power, with evolutions by name, for tests that are about using it. */
export async function teach(seat: Seat, name: string, power: string, ranks: number, ...evolutions: string[]) {
  await seat.give(name, power, { ranks });
  await seat.run(`
    const power = item("${name}", "${power}");
    const evolutions = power.toObject().system.evolutions;
    for (const name of ${JSON.stringify(evolutions)}) evolutions.find((one) => one.name === name).taken = 1;
    await power.update({ system: { evolutions } });`);
}

/** Stands tokens in spaces of any grid, each given as [column, row]. */
export const stand = (seat: Seat, places: Record<string, [number, number]>) =>
  seat.run(`
    const { grid } = game.scenes.active;
    await Promise.all(Object.entries(${JSON.stringify(places)}).map(([name, [j, i]]) => {
      const { x, y } = grid.isGridless ? { x: j * 100, y: i * 100 } : grid.getTopLeftPoint({ i, j });
      return token(name).move({ x: Math.round(x), y: Math.round(y), action: "displace" });
    }));
    await Promise.all(document.getAnimations().map((each) => each.finished.catch(() => null)));`);

/** Clicks the middle of a space, while an area is being placed. */
export async function clickSpace(seat: Seat, column: number, row: number) {
  await expect(seat.page.locator("#board .preview > *").first()).toBeAttached();
  const [x = 0, y = 0] = (await seat.run(`
    const { grid } = game.scenes.active;
    const at = grid.isGridless ? { x: ${column * 100 + 50}, y: ${row * 100 + 50} } : grid.getCenterPoint({ i: ${row}, j: ${column} });
    const { x, y } = new DOMPoint(at.x, at.y).matrixTransform(document.querySelector("#board .wall").getScreenCTM());
    return [x, y];`)) as number[];
  await seat.page.mouse.move(x, y, { steps: 2 });
  await seat.page.mouse.down();
  await seat.page.mouse.up();
}

export const stands = (seat: Seat, name: string, column: number, row: number) =>
  expect.poll(() => seat.space(name)).toEqual([column, row]);

/** Waits until the scene has this many tokens of a name. */
export const counts = (seat: Seat, name: string, count: number) =>
  expect
    .poll(() => seat.run(`return game.scenes.active.tokens.filter(({ name }) => name === "${name}").length`))
    .toBe(count);

export const regions = (seat: Seat): Locator => seat.page.locator("#board [data-region-id]");

export const aimedAt = (seat: Seat): Locator => seat.form.locator(".os-targets li b");

export const undo = (card: Locator) => button(card, "Undo").click();

/** Ends a running power from the sheet's list. */
export async function end(seat: Seat, name: string, power: string) {
  await button(await seat.sheet(name, "conditions"), `End ${power}`).click();
}

/** Takes one of the actions that running powers offer. */
export async function direct(seat: Seat, name: string, action: string) {
  await button(await seat.sheet(name, "powers"), action).click();
}

/** Opens the sheet of a power that a character holds. */
export async function powerSheet(seat: Seat, name: string, power: string, tab: string) {
  await seat.closeWindows();
  await button(await seat.sheet(name, "powers"), `Open ${power}`).click();
  const sheet = seat.page.locator(".os-item");
  await sheet.locator(`.os-tabs [data-tab=${tab}]`).click();
  return sheet;
}

/** The GM imposes a condition on Kestrel, with a card. */
export async function impose(gm: Seat, condition: string) {
  await gm.target("Kestrel");
  await field(await gm.tool("Impose a condition"), "Condition").selectOption(condition);
  await gm.confirm();
}
