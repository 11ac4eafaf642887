import { describe, expect, test } from "@jest/globals";
import type { Command } from "../../../module/rules/cards/card.ts";
import { checkMayCommand, checkMayPlay } from "../../../module/rules/cards/rights.ts";
import { INTENT_TYPES, type Intent } from "../../../module/rules/cards/intents.ts";
import { power, refusal, World, type Played } from "../world.ts";

const player = { gm: false, owns: (who: string) => who.startsWith("hero") };
const gm = { gm: true, owns: () => true };

const powers = [power("bolt", 1), power("force-field", 1), power("ability-boost", 1)];
const table = () => new World({ hero: { powers, heroPoints: 2 }, a: { heroPoints: 1 } });

const GM_ONLY = [
  "recognize",
  "request",
  "adventure",
  "impose",
  "quickEffect",
  "hazard",
  "surprise",
  "stress",
  "surge",
  "surgeCall",
  "time",
  "zones",
  "wait",
  "award",
  "gains",
];
/** A player may do these to their own characters. Anything else is done by a character of theirs, to anyone. */
const TO_THEIR_OWN = ["set", "harm", "initiative", "rest", "vent", "adjust"];

describe("intents", () => {
  const meets = (terms: object, asker = player) =>
    refusal(() => checkMayPlay({ targets: ["hero"], setting: { op: "add" }, ...terms } as Intent, asker));

  test.each(
    INTENT_TYPES.flatMap((type) => [
      [type, type],
      [type.toUpperCase(), type],
    ]),
  )("%s is held to the rights of whoever asks", (typed, type) => {
    const asked = [
      { actor: "hero", targets: ["hero"] },
      { actor: "hero", targets: ["hero", "a"] },
      { actor: "a", targets: ["hero"] },
      { targets: ["hero"] },
      { targets: ["a"] },
      { actor: "hero", overrule: true },
    ].map((terms) => ({ ...terms, type: typed }));
    const expected = GM_ONLY.includes(type)
      ? Array(6).fill("gmOnly")
      : TO_THEIR_OWN.includes(type)
        ? [undefined, "notYours", "notYours", undefined, "notYours", "gmOnly"]
        : [undefined, undefined, "notYours", "notYours", "notYours", "gmOnly"];
    expect(asked.map((terms) => meets(terms))).toEqual(expected);
    expect(asked.map((terms) => meets(terms, gm))).toEqual(Array(6).fill(undefined));
  });

  test.each<[object, string | undefined]>([
    [{ type: "rest", clock: true }, "gmOnly"],
    ...["pin", "unpin", "End", ""].map((op): [object, string] => [
      { type: "set", setting: { op } },
      "gmOnly",
    ]),
    [{ type: "datamind", actor: "hero", use: "EMP" }, "gmOnly"],
    [{ type: "apAction", actor: "hero", combat: "killing", rv: 0 }, "gmOnly"],
    [{ type: "apAction", actor: "hero", ov: 3, rv: 3 }, undefined],
    [{ type: "hack", actor: "hero", unresisting: true }, "gmOnly"],
    [{ type: "initiative", combatants: [["hero in the tracker"]] }, undefined],
    [{ type: "initiative", combatants: [["hero in the tracker", "a in the tracker"]] }, "notYours"],
    [{ type: "initiative", combatants: [["clock"]] }, "notYours"],
    [{ type: "constructor" }, "unknownValue"],
  ])("a player who asks for %j meets %s", (terms, key) => {
    expect(meets(terms)).toBe(key);
  });

  test("a running power that is pinned ends only if the GM overrules", () => {
    const world = table();
    world.use("hero", "force-field");
    const { id: mark } = world.running("hero")[0];
    const set = (op: "pin" | "end", overrule?: boolean) =>
      refusal(() => world.play({ type: "set", targets: ["hero"], setting: { op, mark }, overrule }));
    expect([set("pin"), set("end"), set("end", true)]).toEqual([undefined, "pinned", undefined]);
    expect(world.running("hero")).toEqual([]);
  });
});

describe("commands", () => {
  const asks = ({ card }: Played, command: Command, standing = {}, asker = player) =>
    refusal(() =>
      checkMayCommand(card, command, asker, { isAuthor: true, overtaken: () => false, ...standing }),
    );

  test("a player undoes only their own whole card, with no dice and nobody else's characters", () => {
    const world = table();
    const [field, undo] = [world.use("hero", "force-field"), { do: "undo" } as const];
    expect(asks(field, undo)).toBeUndefined();
    expect([
      asks(field, undo, { isAuthor: false }),
      asks(field, { ...undo, row: "open" }),
      asks(world.check("hero", "str"), undo),
      asks(world.use("hero", "ability-boost", { targets: ["a"] }), undo),
    ]).toEqual(Array(4).fill("undoGmOnly"));
  });

  test("a player rerolls only their own dice, until a later card has touched the target", () => {
    const card = table().use("hero", "bolt", { targets: ["a"] });
    const reroll = (name: string) => ({ do: "choose", name, value: "reroll" }) as const;
    const later = { overtaken: (who: string) => who === "a" };
    expect([asks(card, reroll("t0-attack")), asks(card, reroll("t0-reflex"))]).toEqual([
      undefined,
      "notYours",
    ]);
    expect([asks(card, reroll("t0-attack"), later), asks(card, reroll("t0-attack"), later, gm)]).toEqual([
      "overtaken",
      undefined,
    ]);
  });

  test.each(["apply", "Apply", "", undefined])("a player cannot apply a row by asking for %j", (word) => {
    expect(asks(table().use("hero", "force-field"), { do: word } as Command)).toBe("gmOnly");
  });

  test("only a GM answers for a skip of time", () => {
    const world = table();
    world.impose("hero", "wounded");
    expect(asks(world.rest("hero", "hour"), { do: "choose", name: "t0-skip", value: "stabilise" })).toBe(
      "notYours",
    );
    expect(asks(world.rest("hero", "hour"), { do: "skipAll", value: "stabilise" })).toBe("gmOnly");
  });
});
