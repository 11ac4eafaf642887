import { describe, expect, test } from "@jest/globals";
import { checkMayPlay } from "../../../module/rules/cards/rights.ts";
import { homebrew, refusal, weapon, World } from "../world.ts";
import { scene, held, order, swing, picked, marchOf, courses, controllerOf } from "./minds.ts";

describe("the Influence tree", () => {
  test("Influenced: one course, which is neither to stop fighting nor to attack a friend", () => {
    const world = held("influenced");
    for (const [course, subject] of [["halt"], ["flee"], ["attack", "pal"]])
      expect(refusal(() => order(world, course, subject))).toBe("holdTooWeak");
    const given = order(world, "spare", "friend");
    expect([swing(world, "friend"), refusal(() => order(world, "defend"))]).toEqual([
      "againstOrders",
      "courseIsSet",
    ]);
    expect(refusal(() => marchOf(world, true, "friend"))).toBe("holdTooWeak");
    given.undo();
    expect(swing(world, "friend")).toBeUndefined();
  });

  test("Compelled: the controller picks one move action a round, within the course", () => {
    const world = held("compelled");
    world.pieces.delete("friend");
    world.pieces.delete("pal");
    world.fight("hero", "foe");
    order(world, "spare", "hero");
    expect(refusal(() => marchOf(world, false))).toBe("againstOrders");
    marchOf(world, true);
    expect(world.square("foe")).toEqual([16, 5]);
    expect(refusal(() => marchOf(world, true))).toBe("onePickARound");
    expect(
      refusal(() => world.play({ type: "combatAction", action: "totalDefense", actor: "foe", ...picked })),
    ).toBe("holdTooWeak");
    world.rounds(1);
    expect(refusal(() => marchOf(world, true))).toBeUndefined();
  });

  test("Controlled: the move or the standard action, and never against an ally", () => {
    const world = held("controlled").fight("hero", "foe");
    expect([swing(world, "pal", picked), swing(world, "friend", picked)]).toEqual(["holdTooWeak", undefined]);
    expect([refusal(() => marchOf(world, true)), swing(world, "friend")]).toEqual([
      "onePickARound",
      "actionsTaken",
    ]);
    order(world, "halt");
    world.rounds(1);
    expect(swing(world, "friend")).toBe("againstOrders");
  });

  test("Commanded: any command, any number of courses, and all of its actions", () => {
    const world = held("commanded").fight("hero", "foe");
    order(world, "halt");
    order(world, "attack", "pal");
    expect([swing(world, "friend"), swing(world, "pal", picked)]).toEqual(["againstOrders", undefined]);
    expect([1, 2].map(() => refusal(() => marchOf(world, false)))).toEqual([undefined, "actionsTaken"]);
  });

  test.each(["controlled", "commanded"])(
    "%s: a hero point for each later scene in which it helps",
    (condition) => {
      const world = held(condition, { heroPoints: 1 });
      const left = () => swing(world, "friend", picked) ?? world.counters("hero").heroPoints;
      expect(left()).toBe(1);
      world.skip(600);
      expect([left(), left()]).toEqual([0, 0]);
      world.skip(600);
      expect(left()).toBe("holdNeedsHeroPoint");
    },
  );

  test("an order lapses with the tier that it took", () => {
    const world = held("commanded");
    order(world, "attack", "pal");
    world.play({
      type: "set",
      targets: ["foe"],
      setting: { op: "tier", tree: "influence", tier: 3 },
      overrule: true,
    });
    expect(courses(world, "foe")).toEqual([]);
  });

  test("one who must not attack makes no attack of opportunity", () => {
    const asks = (world: World) =>
      world.fight("foe", "friend").turn() ??
      world
        .play({ type: "act", act: "stand", actor: "friend" })
        .card.rows.some(({ question }) => question?.who === "foe");
    const [free, bound] = [1, 2].map(() => held("influenced", {}, { weapons: [weapon("club")] }));
    order(bound, "defend");
    expect([asks(free), asks(bound)]).toEqual([true, false]);
  });
});

describe("a controller's rights", () => {
  const player = { gm: false, owns: (who: string) => who === "hero" };
  const may = (intent) => refusal(() => checkMayPlay({ actor: "foe", targets: [], ...intent }, player));

  test("cover only the actions that can be picked, in the name of their own character", () => {
    expect(may({ type: "attack", ...picked })).toBeUndefined();
    for (const intent of [
      { type: "attack" },
      { type: "attack", orderedBy: "friend" },
      { type: "attack", ...picked, effort: { levels: 1 } },
      ...["heroPoint", "gear", "purchase", "power", "rest"].map((type) => ({ type, ...picked })),
    ])
      expect(may(intent)).toBe("notYours");
  });

  test.each([
    ["is released", (world: World) => order(world, "release"), "noHold"],
    ["is undone", (world: World) => world.log[0].undo(), "noHold"],
    ["loses its controller", (world: World) => world.impose("hero", "dead"), "noHold"],
    ["has its controller asleep", (world: World) => world.impose("hero", "asleep"), "cannotAct"],
  ])("end when the hold %s", (_, end, key) => {
    const world = held("commanded");
    expect(swing(world, "pal", picked)).toBeUndefined();
    end(world);
    expect(swing(world, "pal", picked)).toBe(key);
  });

  test("a hold that would be recovered from ends with its controller too, and comes back on undo", () => {
    const world = scene({
      powers: [homebrew("sway", { effects: [{ kind: "condition", condition: "compelled" }] })],
    });
    world.use("hero", "sway", { targets: ["foe"] });
    const death = world.impose("hero", "dead");
    expect(world.conditions("foe")).toEqual([]);
    death.undo();
    expect(controllerOf(world, "foe")).toBe("hero");
  });

  test("are nobody else's", () => {
    expect(swing(held("commanded"), "pal", { orderedBy: "friend" })).toBe("noHold");
  });

  test("bring no refusal that names the victim's gear", () => {
    const world = held("commanded", {}, { weapons: [weapon("club")] });
    world.impose("foe", "disarmed");
    expect([{}, picked].map((terms) => swing(world, "pal", { item: "club", ...terms }))).toEqual([
      "dropped",
      "cannotObey",
    ]);
  });
});
