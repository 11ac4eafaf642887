import { boltSpeed } from "./bolt.ts";
import { heroClicks } from "./building.ts";
import { cardSize, clicks, requests, roundCards, scriptSize } from "./counts.ts";
import { forecastSpeed } from "./forecast.ts";
import { gmLoading, loading } from "./loading.ts";
import type { Measure } from "./measure.ts";
import { emptyWorldLoading, firstSheet } from "./start-up.ts";
import { across, compared } from "./times.ts";
import { CAMPAIGN, fresh, walled } from "./worlds.ts";

const withMoreWalls = across([walled(300), walled(3000)], 2);
const afterAYear = across([fresh("a fresh world"), CAMPAIGN], 1.3);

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
  roundCards(10, 1),
  scriptSize(260),
  compared("The nth card in the log", "nthCard", [10, 1500], 1.2),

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
  compared("Feats tab, by feats", "featsTab", [10, 100]),
  compared("Conditions tab, by effects", "conditionsTab", [10, 100]),
  compared("Sheet update, every row drawn, by items", "sheetUpdate", [30, 300]),
  compared("Power sheet, by effects", "powerSheet", [3, 30]),
  compared("Device sheet, by powers", "deviceSheet", [2, 20]),
  compared("Party view, by heroes", "party", [4, 40]),
  compared("Browser opening, by world items", "browserOpening", [150, 1500]),
  compared("Browser search, by world items", "browserSearch", [150, 1500]),
  compared("Dialog opening, by targets", "dialog", [5, 50]),
  compared("Dialog odds, by targets", "odds", [5, 50]),
  compared("Power from the sheet, by targets", "powerSheetUse", [5, 50]),
  compared("Power from the card, by targets", "powerCard", [5, 50]),
  compared("Power from a macro, by targets", "powerMacro", [5, 50]),
  compared("Undo from the card, by targets", "powerUndo", [5, 50]),
  compared("Attack from the sheet, by foes", "attackSheet", [5, 50]),
  compared("Attack from the card, by foes", "attackCard", [5, 50]),
  compared("Attack from a macro, by foes", "attackMacro", [5, 50]),
  compared("Trip from the sheet, by foes", "tripSheet", [5, 50]),
  compared("Trip from the card, by foes", "tripCard", [5, 50]),
  compared("Trip from a macro, by foes", "tripMacro", [5, 50]),
  compared("Attack from the sheet, by feats", "featsSheet", [5, 50]),
  compared("Attack from the card, by feats", "featsCard", [5, 50]),
  compared("Attack from a macro, by feats", "featsMacro", [5, 50]),
  compared("Shots in the dark from the sheet, by targets", "darkSheet", [5, 50]),
  compared("Shots in the dark from the card, by targets", "darkCard", [5, 50]),
  compared("Shots in the dark from a macro, by targets", "darkMacro", [5, 50]),
  compared("Taking loot from its sheet, by items", "lootSheet", [5, 50]),
  compared("Giving loot back from the card, by items", "lootUndo", [5, 50]),
  compared("Importing from the window, by stat blocks", "importWindow", [2, 20]),
  compared("Importing from a macro, by stat blocks", "importMacro", [2, 20]),
  compared("Turn change, by combatants", "turn", [10, 100]),

  withMoreWalls("Area power", "areaMacro", 5),
  withMoreWalls("Shots in the dark", "darkMacro", 5),
  withMoreWalls("Move", "move", 5),

  afterAYear("Area power", "areaMacro", 5),
  afterAYear("Attack", "attackSheet", 5),
  afterAYear("Move", "move", 5),
  afterAYear("Turn change", "turn", 10),
  afterAYear("New round", "round", 10),
  gmLoading(1.1),
  loading([200, 2000]),
  emptyWorldLoading(1.4),
  firstSheet(2),
  boltSpeed(0.25),
  forecastSpeed,
];
