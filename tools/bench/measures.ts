import { heroClicks } from "./building.ts";
import { cardSize, clicks, requests, scriptSize } from "./counts.ts";
import { forecastSpeed } from "./forecast.ts";
import type { Measure } from "./measure.ts";
import { compared, loading } from "./times.ts";

export const MEASURES: readonly Measure[] = [
  clicks("Clicks from the sheet", "sheet", 3),
  clicks("Clicks with Shift", "shift", 2),
  clicks("Clicks from the hotbar", "hotbar", 2),
  heroClicks(25, 8),
  requests(14, 5, 3),
  requests(14, 50, 3),
  requests(13, 5, 4),
  requests(13, 50, 4),
  cardSize,
  scriptSize(260),
  compared("The nth card in the log", "nthCard", [10, 1500], 1.2),
  compared("The nth card, with as many on show", "nthCard", [100, 1500], 1.2),
  compared("Opening a sheet, by items", "characterSheet", [0, 75], 1.5),

  compared("Preparing an actor, by items", "prepareItems", [30, 300]),
  compared("Preparing an actor, by effects", "prepareEffects", [10, 100]),
  compared("Character sheet, by items", "characterSheet", [30, 300]),
  compared("NPC sheet, by items", "npcSheet", [10, 100]),
  compared("Construct sheet, by items", "constructSheet", [3, 30]),
  compared("Skills tab, by items", "skillsTab", [30, 300]),
  compared("Gear tab, by items", "gearTab", [30, 300]),
  compared("Build tab, by items", "buildTab", [30, 300]),
  compared("Details tab, by items", "detailsTab", [30, 300]),
  compared("AP tab, by powers", "apTab", [5, 50]),
  compared("Ratings tab, by powers", "ratingsTab", [5, 50]),
  compared("Conditions tab, by effects", "conditionsTab", [10, 100]),
  compared("Sheet update, every row drawn, by items", "sheetUpdate", [30, 300]),
  compared("Power sheet, by effects", "powerSheet", [3, 30]),
  compared("Device sheet, by powers", "deviceSheet", [2, 20]),
  compared("Party view, by heroes", "party", [4, 40]),
  compared("Browser opening, by world items", "browserOpening", [150, 1500]),
  compared("Browser search, by world items", "browserSearch", [150, 1500]),
  compared("Dialog opening, by targets", "dialog", [5, 50]),
  compared("Dialog odds, by targets", "odds", [5, 50]),
  compared("Power from the sheet, by targets", "fromSheet", [5, 50]),
  compared("Power from the card, by targets", "fromCard", [5, 50]),
  compared("Power from a macro, by targets", "fromMacro", [5, 50]),
  compared("Undo from the card, by targets", "undo", [5, 50]),
  compared("Turn change, by combatants", "turn", [50, 500]),
  loading([500, 5000]),
  forecastSpeed,
];
