import { expect, test } from "@jest/globals";
import { attributeOf } from "../../../module/rules/model/ap/attributes.ts";
import type { Gift } from "../../../module/rules/model/ap/gift.ts";
import { MINUTE } from "../../../module/rules/core/measures.ts";
import { reasonAgainst } from "../../../module/rules/core/refusal.ts";
import { power, refusal, World } from "../world.ts";
import { hero, taking, thrown } from "./cast.ts";

const court = (aps: number, ...ids: string[]) =>
  new World({
    giver: hero({ bestow: [aps, taking(...ids)], claws: 3 }, {}, { apPoints: 1000, at: [0, 0] }),
    herald: { attributes: { spirit: 2 }, at: [1, 0] },
    other: { at: [2, 0] },
  });
const give = (world: World, gifts: Partial<Gift>[], to = "herald") =>
  world.use("giver", "bestow", { targets: [to], gifts: gifts as Gift[] });
const named = (name: string, aps: number, baseCost: number, more = {}): Partial<Gift> => ({
  kind: "power",
  name,
  aps,
  baseCost,
  ...more,
});
const claws = (aps: number): Partial<Gift> => ({ kind: "power", power: power("claws", 1), aps });
const spent = (world: World) => 1000 - world.counters("giver").apPoints;
const retake = (world: World, aps?: number) =>
  world.play({ type: "retake", actor: "giver", mark: world.running("giver")[0].id, aps });

const FOUR = [
  named("Superspeed", 5, 25),
  named("Martial Artist", 5, 25, { kind: "skill" }),
  named("Iron Will", 5, 5),
  named("Skin Armor", 5, 50),
];

test("Bestow 5 with No AP Restriction gives four abilities at 5 for 105 points", () => {
  const world = court(5, "noApLimit");
  give(world, FOUR);
  expect([spent(world), world.running("herald").map(({ points }) => points)]).toEqual([105, [5, 5, 5, 5]]);
  expect(refusal(() => give(world, [named("Flight", 6, 10)]))).toBe("giftCap");
});

test("without it, the APs given to everyone count together, and a refusal gives nothing", () => {
  const world = court(5);
  expect([refusal(() => give(world, FOUR)), spent(world)]).toEqual(["giftsCap", 0]);
  give(world, [claws(3)]);
  expect(refusal(() => give(world, [claws(3)], "other"))).toBe("giftsCap");
  expect(refusal(() => give(world, [claws(2)], "other"))).toBeUndefined();
});

test("Flight of 10 APs given for good costs 58 points, never expires and refunds nothing", () => {
  const flight = named("Flight", 10, 10, { factorCost: 3, permanent: true });
  expect(refusal(() => give(court(10), [flight]))).toBe("notPermanent");
  const world = court(10, "forever");
  give(world, [flight]);
  world.skip(1e7);
  expect([spent(world), world.running("herald").length]).toEqual([58, 1]);
  retake(world);
  expect([spent(world), world.running("herald")]).toEqual([58, []]);
});

test("Iron Nerves on SPIRIT 2 takes Bestow 6, and counts as one AP", () => {
  const nerves: Partial<Gift> = {
    kind: "advantage",
    name: "Iron Nerves",
    baseCost: 20,
    attribute: "spirit",
    shifts: 2,
  };
  expect(refusal(() => give(court(5), [nerves]))).toBe("giftCap");
  expect(refusal(() => give(court(6), [nerves, claws(5)]))).toBeUndefined();
  expect(refusal(() => give(court(6), [nerves, claws(6)]))).toBe("giftsCap");
});

test("a Base Cost over 100 takes No BC Restriction, and a listed power cannot be talked down", () => {
  const acuity: Partial<Gift> = { kind: "power", power: power("acuity", 1), aps: 2, baseCost: 1 };
  expect(refusal(() => give(court(5), [acuity]))).toBe("baseCostCap");
  const world = court(5, "noCostLimit");
  give(world, [acuity]);
  expect(spent(world)).toBe(350);
});

test("the recipient really has the power, the attribute and the skill", () => {
  const world = court(20);
  const card = give(world, [
    claws(7),
    { kind: "attribute", name: "DEX", aps: 6 },
    { kind: "skill", name: "pilot", aps: 4 },
  ]);
  const [{ id }] = world.get("herald").build.powers;
  expect(world.use("herald", id, { targets: ["other"] }, thrown(3)).actions).toMatchObject([
    { av: 6, ev: 7 },
  ]);
  expect(world.check("herald", "pilot").roll().modifier).toBe(4);
  card.undo();
  expect([world.get("herald").build.powers, attributeOf(world.get("herald"), "dex"), spent(world)]).toEqual([
    [],
    2,
    0,
  ]);
});

test.each([
  [[], 13],
  [["fullRefund"], 0],
])("a gift of 5 APs expires after 2 minutes, and with %j leaves %i of 25 points spent", (ids, left) => {
  const world = court(5, ...ids);
  give(world, [claws(4)]);
  world.skip(2 * MINUTE - 6);
  expect(spent(world)).toBe(25);
  world.skip(6);
  expect([spent(world), world.get("herald").build.powers]).toEqual([left, []]);
});

test("a part can be retaken, and the parts refund no more than the whole", () => {
  const world = court(5);
  give(world, [claws(4)]);
  retake(world, 1);
  expect([world.get("herald").build.powers[0].ranks, spent(world)]).toEqual([3, 22]);
  retake(world);
  expect([world.running("herald"), spent(world)]).toEqual([[], 13]);
});

test("retaking needs the subject within range, however it is asked for", () => {
  const world = court(1);
  give(world, [claws(1)]);
  world.walk("herald", 5, 0);
  const end = () =>
    world.play({
      type: "set",
      targets: ["giver"],
      setting: { op: "end", mark: world.running("giver")[0].id },
    });
  expect([refusal(() => retake(world)), refusal(end)]).toEqual(["outOfRange", "outOfRange"]);
});

test.each([
  ["onlySkills", claws(1), "cannotBestow"],
  ["onlyPowers", claws(1), undefined],
  ["bequeath", claws(3), undefined],
  ["bequeath", claws(4), "notOwnGift"],
  ["bequeath", named("Flight", 1, 10), "notOwnGift"],
  ["bequeathBody", claws(1), "cannotBestow"],
  ["bequeathBody", { kind: "attribute", name: "str", aps: 2 } as const, undefined],
])("%s, case %#", (id, gift, expected) => {
  expect(refusal(() => give(court(5, id), [gift]))).toBe(expected);
});

test.each([
  ["onlyPowers", "power"],
  ["onlySkills", "skill"],
  ["onlyAttributes", "attribute"],
  ["onlyAdvantages", "advantage"],
  ["bequeath", "power skill attribute advantage"],
  ["bequeathBody", "attribute advantage"],
  ["bequeathLore", "skill advantage"],
  ["bequeathLuck", "advantage"],
])("%s allows the sorts: %s", (id, sorts) => {
  const allowed = ["power", "skill", "attribute", "advantage"].filter(
    (kind) => refusal(() => give(court(5, id), [named("str", 1, 5, { kind })])) !== "cannotBestow",
  );
  expect(allowed.join(" ")).toBe(sorts);
});

test.each([
  [[], "noGifts"],
  [[named(" ", 1, 1)], "noName"],
  [[named("Flight", 1, -5)], "notWhole"],
  [[{ ...claws(1), power: { name: "Odd", evolutions: 3 } }], "notAPower"],
  [[{ ...claws(1), power: { name: "Odd", effects: [{ kind: "nonsense" }] } }], "unknownValue"],
])("bad gifts are refused, case %#", (gifts, expected) => {
  expect(refusal(() => give(court(5), gifts as Gift[]))).toBe(expected);
});

test.each([undefined, 1])("a bestowed power stops running when %s of its APs are retaken", (aps) => {
  const world = court(5);
  give(world, [{ kind: "power", power: power("claws-being", 1), aps: 5 }]);
  world.use("herald", world.running("herald")[0].id);
  expect(world.running("herald")).toHaveLength(2);
  retake(world, aps);
  expect(world.running("herald").filter(({ triggers }) => triggers)).toEqual([]);
});

test("what was given with a bestowed Bestow goes when that does", () => {
  const world = court(5, "noCostLimit").set("herald", { apPoints: 30 });
  give(world, [{ kind: "power", power: power("bestow", 1), aps: 5 }]);
  world.use("herald", world.running("herald")[0].id, { targets: ["other"], gifts: [claws(2)] as Gift[] });
  retake(world);
  expect([world.running("other"), world.counters("herald").apPoints]).toEqual([[], 30 - 25 + 12]);
});

test.each(["dead", "deleted"])("a gift runs out though its giver is %s", (fate) => {
  const world = court(5);
  give(world, [claws(3)]);
  if (fate === "dead") world.impose("giver", "dead");
  else [world.characters, world.pieces].forEach((list) => list.delete("giver"));
  expect(world.running("herald")).toHaveLength(1);
  world.skip(2 * MINUTE);
  expect(world.running("herald")).toEqual([]);
});

test("gifts that waited for a GM are still held to the caps", () => {
  const world = court(5);
  world.mayWrite = (who) => who === "giver";
  const cards = ["herald", "other"].map((to) => give(world, [claws(4)], to));
  world.mayWrite = () => true;
  for (const card of cards) card.apply();
  expect([spent(world), world.running("other"), cards[1].notes.at(-1)]).toEqual([25, [], "giftFails"]);
});

test("a gift that has been refunded is not undone for a second refund", () => {
  const world = court(5);
  const card = give(world, [claws(3)]);
  const back = retake(world);
  expect(refusal(() => card.undo())).toBe("spentSince");
  [back, card].forEach((one) => one.undo());
  expect([spent(world), world.running("herald")]).toEqual([0, []]);
});

test("onlookers are not told what is given, nor a refused giver the target's attribute", () => {
  const world = court(5);
  const told = give(world, [claws(3)]).row("herald").lines;
  expect(told).toMatchObject([{ secret: true }, { secret: true }]);
  const nerves = { kind: "advantage", name: "Iron Nerves", attribute: "spirit", shifts: 2 } as const;
  expect(reasonAgainst(() => give(world, [nerves]))?.slots).toEqual({ power: "=Iron Nerves", most: 5 });
});
