import { readdirSync } from "node:fs";
import { forecastFights } from "../../../module/rules/forecast/report.ts";
import { power, weapon } from "../world.ts";
import { scenarioOf } from "./cast.ts";

const slugs = ["powers", "telepathy", "campaign", "ap-powers", "ratings"].flatMap((pack) =>
  readdirSync(`packs/${pack}`).map((file) => file.replace(".yaml", "")),
);

test.each(slugs)("a fight with %s is played to its end", (slug) => {
  const thug = { powerLevel: 1, health: 6, attack: 12, weapons: [weapon("club", { damage: "4d6" })] };
  const { draws } = forecastFights(
    scenarioOf(
      { hero: { health: 40, kiRating: 1000, powers: [power(slug, 8)], at: [3, 3] } },
      { near: { ...thug, at: [7, 3] }, far: { ...thug, at: [8, 4] } },
    ),
    1,
  );
  expect(draws).toBe(0);
});
