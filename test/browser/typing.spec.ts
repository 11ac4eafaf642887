import type { Locator } from "@playwright/test";
import { button, field } from "./seat.ts";
import { expect, test } from "./table.ts";

/** Redraws a window, as someone else's update would. */
const redraw = (window: Locator) =>
  window.evaluate(async ({ id }) => void (await foundry.applications.instances.get(id).render()));

test("a redraw keeps a sheet's selected text, caret and half-made click", async ({ gm }) => {
  const { keyboard, mouse } = gm.page;
  const sheet = await gm.edit("Kestrel", "details");
  const speed = field(sheet, "Speed (ft)");
  await speed.selectText();
  await gm.set("Kestrel", { "system.speed": 120 });
  await expect(speed).toHaveValue("120");
  await keyboard.type("4");
  await redraw(sheet);
  await keyboard.type("5");
  await keyboard.press("Enter");
  await expect.poll(() => gm.run(`return game.actors.getName("Kestrel").system.speed`)).toBe(45);

  await keyboard.press("End");
  await keyboard.press("ArrowLeft");
  await redraw(sheet);
  await keyboard.type("0");
  await expect(speed).toHaveValue("405");

  // Pressing the button saves the field, and so redraws the sheet before the release.
  await button(sheet, "Rest").hover();
  await mouse.down();
  await expect.poll(() => gm.run(`return game.actors.getName("Kestrel").system.speed`)).toBe(405);
  await mouse.up();
  await expect(gm.form).toBeVisible();
});

test("a dialog reads a number as it was typed, or says why not", async ({ gm }) => {
  const { keyboard } = gm.page;
  const form = await gm.check("Kestrel", "will");
  const bonus = form.locator("[name=bonus]");
  for (const typed of ["1D6", "1,5"]) {
    await bonus.selectText();
    await redraw(form);
    await keyboard.type(typed);
    await expect(form.locator(".os-refusal")).toContainText(`needs a whole number, not "${typed}"`);
    await expect(bonus).toHaveAttribute("aria-invalid", "true");
  }
  await keyboard.press("Enter");
  await gm.told('needs a whole number, not "1,5"');
  await expect(gm.cards).toHaveCount(0);

  await bonus.fill("−3");
  await keyboard.press("ArrowDown");
  await gm.confirm();
  await expect(gm.card).toContainText(/Situation\s*−4/);
});
