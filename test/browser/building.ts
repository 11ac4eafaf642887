import { expect, type Locator } from "@playwright/test";
import { button, field, type Seat } from "./seat.ts";

/** Makes a document with the sidebar's button. */
export async function create(seat: Seat, kind: "Item" | "Actor", name: string, type: string) {
  await seat.closeWindows();
  await seat.tab(`${kind.toLowerCase()}s`);
  await button(seat.page.locator("#sidebar"), `Create ${kind}`).click();
  const dialog = seat.page.locator("dialog");
  await field(dialog, "Name").fill(name);
  await field(dialog, "Type").selectOption(type);
  await button(dialog, `Create ${kind}`).click();
  return seat.page.locator(`.os-${kind.toLowerCase()}`);
}

export async function editMode(sheet: Locator) {
  const mode = sheet.getByRole("switch", { name: "Edit" });
  if (!(await mode.isChecked())) await mode.click();
  await expect(mode).toBeChecked();
}

/** Puts an item's sheet in edit mode, on its Workings tab. */
export async function workings(sheet: Locator) {
  await editMode(sheet);
  await sheet.locator(".os-tabs [data-tab=workings]").click();
  await button(sheet, "Undo").waitFor();
  return sheet;
}

/** An effect, choice, evolution or group of fields. */
export const piece = (within: Locator, title: string) =>
  within.getByRole("group", { name: title, exact: true });

export async function unfold(within: Locator, title: string) {
  const fold = piece(within, title).first().locator(".os-fold").first();
  if ((await fold.getAttribute("aria-expanded")) === "false") await fold.click();
  return piece(within, title).first();
}

/** Adds an effect to the first list of effects inside `within`. */
export async function addEffect(within: Locator, kind: string) {
  const list = within.locator(".os-pieces").first();
  await button(list.locator("> .os-buttons"), "Add an effect").click();
  await button(list.locator("> .os-menu"), kind).click();
  return list.locator("> .os-piece").last();
}
