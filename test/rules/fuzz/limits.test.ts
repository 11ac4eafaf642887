import { expect, test } from "@jest/globals";
import { homebrew, refusal, spot, World } from "../world.ts";

const tell = { kind: "tell", text: "Boo" };
const nested = (depth: number, wrap: (effects: object[]) => object): object[] =>
  depth > 1 ? [wrap(nested(depth - 1, wrap))] : [tell];
const repeat = (times: number) => (success: object[]) => ({ kind: "roll", type: "random", times, success });

/** Uses a power with these effects, and checks that a refusal costs nothing. */
function use(effects: object[], more = {}) {
  const powers = [homebrew("it", { energy: "1", effects, ...more })];
  const world = new World({ user: { powers, at: [1, 1] }, foe: { at: [2, 1] } });
  const before = world.state;
  const key = refusal(() => world.use("user", "it", { targets: ["foe"], area: spot(8, 8) }));
  if (key) expect(world.state).toEqual(before);
  return key;
}

test.each<[string, (size: number) => string | undefined, number, number]>([
  ["formulaLength", (size) => use([{ kind: "damage", amount: "1".padEnd(size) }]), 1000, 1001],
  ["formulaDiceLimit", (size) => use([{ kind: "damage", amount: `500d4 + ${size}d6` }]), 499, 500],
  ["effectNesting", (size) => use(nested(size, (effects) => ({ kind: "group", effects }))), 8, 9],
  ["effectCount", (size) => use(Array(size).fill(tell)), 100, 101],
  // A hundred times a hundred, seven deep, would never end.
  ["stepLimit", (size) => use(nested(size, repeat(100))), 2, 8],
  ["summonLimit", (size) => use([{ kind: "summon", place: "beside", count: size }]), 20, 201],
  [
    "summonLimit",
    (size) => use([{ kind: "summon", place: "area" }], { shape: "circle", size }),
    30,
    1_000_000,
  ],
  ["acrossLimit", (size) => use([{ kind: "summon", across: size }]), 250, 1_000_000],
])("%s lets real play through, and refuses what is past it", (key, play, allowed, past) => {
  expect([play(allowed), play(past)]).toEqual([undefined, key]);
});

test("bonus dice cannot take a roll past what Foundry will throw", () => {
  const boost = (amount: number) => ({ kind: "modifier", stat: "damageDice", passive: true, amount });
  const play = (amount: number) => use([boost(amount), { kind: "damage", amount: "900d2" }]);
  expect([play(99), play(100)]).toEqual([undefined, "diceLimit"]);
});

test("an action takes 1,000 targets and no more", () => {
  const targets = Array.from({ length: 1001 }, (_, index) => `m${index}`);
  const world = new World(Object.fromEntries(targets.map((who) => [who, {}])));
  expect(refusal(() => world.harm("m0", 1, { targets }))).toBe("targetLimit");
  expect(world.harm("m0", 1, { targets: targets.slice(1) }).card.rows).toHaveLength(1000);
});

test("a passive power whose formula fails for its holder gives nothing, and breaks nothing", () => {
  const effects = [{ kind: "modifier", stat: "defense", passive: true, amount: "4 / (2 - con)" }];
  const powers = [homebrew("it", { effects })];
  const world = new World({ plain: { powers }, hardy: { powers, con: 14 } });
  expect([world.defense("plain"), world.defense("hardy")]).toEqual([12, 10]);
});
