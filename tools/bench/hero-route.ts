import { expect, type Page } from "@playwright/test";

/** The names of buttons, in the order in which a player clicks them. A pair is a list in a dialog, and its option. */
export type Clicks = readonly (string | readonly [list: string, option: string])[];

export const FIRST_LEVEL: Clicks = [
  ...["Usual scores, led by Dex", "Next"],
  ...["Take Criminal", "Gamble", "Stealth", "Take Personal Firearms Proficiency", "Take a level in Fast"],
  ...["Acrobatics", "Sleight of Hand", "Stealth", "Drive", "Ride"].map(
    (skill) => `Raise ${skill} to its cap`,
  ),
  ...["Next", "Take Point Blank Shot", "Take Dodge", "Take Evasion"],
  ...["Browse powers", "Add Flight to Wren", "Close window", "Raise Flight to its cap", "Next"],
];

/** From Fast 1 to Fast 3 / Gunslinger 3. */
export const LATER_LEVELS: readonly Clicks[] = [
  ["Take a level in Fast", "Raise these", "Take Double Tap"],
  ["Take a level in Fast", "Raise these", "Take Improved Initiative", "Take Uncanny Dodge 1"],
  ["Take a level in Gunslinger", "Raise Dexterity", "Next", "Raise these"],
  ["Take a level in Gunslinger", ["Weapon", "Pistol"], "Save", "Raise these"],
  ["Take a level in Gunslinger", "Raise these", "Take Precise Shot", "Take Iron Will"],
].map((clicks) => [...clicks, "Roll for Wealth"] as Clicks);

const shown = (page: Page): Promise<string> =>
  page
    .locator(".application.open-sky")
    .evaluateAll((windows) => windows.map(({ innerHTML }) => innerHTML).join());

/** Clicks each in turn, and waits until the Build tab has nothing more to ask. */
export async function follow(page: Page, clicks: Clicks): Promise<void> {
  for (const click of clicks)
    if (typeof click !== "string")
      await page.locator(".os-form").getByLabel(click[0], { exact: true }).selectOption({ label: click[1] });
    else {
      const within = page.locator(click === "Close window" ? ".os-browser" : ".open-sky");
      const button = within.getByRole("button", { name: click, exact: true });
      await button.waitFor();
      const before = await shown(page);
      await button.click();
      // A player looks at what a click has done before making the next.
      await expect.poll(() => shown(page)).not.toBe(before);
    }
  // With no weapon yet, the hero may be told that their offense is low.
  const onward = page.locator(".os-onward");
  await expect(onward).toContainText(/Ready to play|Offense is far below/);
  await expect(onward.getByRole("button")).toHaveCount(0);
}
