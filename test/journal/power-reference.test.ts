import { describe, expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { POWER_FIELDS } from "../../module/rules/model/powers/power.ts";
import { powerError } from "../../module/rules/powers/definition/stats.ts";
import { powerWarnings } from "../../module/rules/powers/definition/warnings.ts";
import { EFFECT_KINDS } from "../../module/rules/powers/runtime/run-effects.ts";
import { asStored } from "../../tools/pack-files.ts";
import { adept, luck } from "../rules/powers/arena.ts";
import { homebrew, spot, World } from "../rules/world.ts";

const sections = readFileSync("docs/builders/power-reference.md", "utf8").split(/^#{2,3} /m);

const exampleOf = (kind: string) =>
  /```yaml\n(.*?)```/s.exec(sections.find((section) => section.startsWith(`${kind}\n`)) ?? "")?.[1] ?? "";

const TERMS = {
  bestow: { gifts: [{ kind: "skill", name: "climb", aps: 1, baseCost: 5, factorCost: 1 }] },
  invoke: { picks: { answer: "zap" } },
};

/** What the card of one use says and changes, when the user rolls high and the other low. */
function rowsOf(data: object, terms: object) {
  const known = homebrew("example", { ranks: 6, ...data });
  const world = new World(
    {
      user: adept(known, { at: [1, 1], apPoints: 100 }),
      other: adept(known, { at: [2, 1], powerLevel: 5 }),
    },
    { doors: { door: [1, 3, 2, 3] } },
  );
  world.harm("other", 10);
  world.fight("user", "other");
  const targets = known.shape === "none" && known.reach !== "self" ? ["other"] : [];
  return world.use("user", "example", { targets, area: spot(4, 1), ...terms }, luck(19, 2)).card.rows;
}

describe.each(Object.keys(EFFECT_KINDS))("the reference's example of %s", (kind) => {
  const example = exampleOf(kind);

  test("has that kind, and is a sound power", () => {
    expect(example).toMatch(new RegExp(`kind: ${kind}\\b`));
    const data = asStored(parse(example));
    const known = homebrew("example", data);
    expect([...Object.keys(POWER_FIELDS), "values", "blocks", "choices"]).toEqual(
      expect.arrayContaining(Object.keys(data)),
    );
    expect([powerError(known), powerWarnings(known)]).toEqual([undefined, []]);
  });

  test("does something when it is used", () => {
    const data = asStored(parse(example));
    expect(rowsOf(data, TERMS[kind])).not.toEqual(rowsOf({ ...data, effects: [] }, TERMS[kind]));
  });
});
