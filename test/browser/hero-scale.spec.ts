import { expect, test } from "./table.ts";

test("a hero with Claws at 12 APs is flagged on the Build tab and in the party view", async ({ gm }) => {
  const sheet = await gm.sheet("Mira", "build");
  await expect(sheet.locator(".os-next")).toHaveText("Ready to play.");
  await expect(sheet.locator("[data-scale]")).toHaveText([
    /Offense 0\.\d× usual/,
    /Staying power 0\.\d× usual/,
  ]);

  await gm.give("Mira", "Claws", { aps: 12 });
  await expect(sheet.locator(".os-next")).toHaveText("Offense is far above the usual for level 5.");
  await gm.closeWindows();

  await gm.run("await api.partyView()");
  const party = gm.page.locator(".os-party");
  await expect(party.locator("tbody:has(.os-far-out) .os-member b")).toHaveText(["Mira"]);
  await expect(party.locator(".os-standing")).toContainText(/Mira.*Offense is far above/);
});
