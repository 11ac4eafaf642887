import { expect, test } from "@jest/globals";
import { whyUnqualified } from "../../../module/rules/powers/feats/prerequisites.ts";
import { feat, homebrewFeat } from "../builds.ts";
import { buildOf, levels, type Sketch, World } from "../world.ts";

const lacking = (data: object, sketch: Sketch) =>
  whyUnqualified({ build: buildOf(sketch) }, homebrewFeat("own", data))?.slots?.requisite;

const WORDED = {
  prerequisites: "dexScore >= 13 && hasFeat(ironWill) && (baseAttack >= 2 && classLevel(strong))",
  prerequisiteText: "Dexterity 13; Iron Will; a seasoned Strong hero",
};

test("only the prerequisites that are not met are named", () => {
  const qualified = { dex: 13, feats: [feat("iron-will")], classes: [levels("strong", 2)] };
  expect(lacking(WORDED, qualified)).toBeUndefined();
  expect(lacking(WORDED, { ...qualified, dex: 12 })).toBe("=Dexterity 13");
  expect(lacking(WORDED, { dex: 13 })).toBe("=Iron Will, a seasoned Strong hero");
});

test("a formula with alternatives is one prerequisite, and one with no wording speaks for itself", () => {
  const prerequisites = "strScore > 12 && dexScore > 12 || conScore > 12";
  expect(lacking({ prerequisites }, { con: 13 })).toBeUndefined();
  expect(lacking({ prerequisites }, { str: 13 })).toBe(`=${prerequisites}`);
});

test("a feat works for one who does not qualify for it", () => {
  const world = new World({ hero: { feats: [feat("iron-will", {}, WORDED)] } });
  expect(world.check("hero", "will", {}, { d20: 10 }).card.rows[0].facts.total).toBe(12);
});
