import { describe, expect, test } from "@jest/globals";
import type { EnergySource } from "../../../module/rules/model/gear/energy-source.ts";
import type { Gear } from "../../../module/rules/model/gear/gear.ts";
import { Bench, box, converter, device, engine, fetish, glow, zap } from "../gear/kit.ts";
import { refusal } from "../world.ts";

const BUILT = ["arcane", "technomancy", "mechanical"] as const;
const SOURCES: Record<string, EnergySource> = {
  health: { kind: "health" },
  life: { kind: "life" },
  stored: { kind: "stored" },
  donorHealth: { kind: "donorHealth", donor: "b" },
  donorLife: { kind: "donorLife", donor: "b" },
  creature: { kind: "creature", donor: "b" },
  item: { kind: "item", item: "relic" },
  fetish: { kind: "fetish" },
};
const OWN = ["health", "life"];
const SACRIFICE = ["stored", "donorHealth", "donorLife"];
const SORCERY = ["creature", "item"];
const engines = (...effects: readonly string[]) => effects.map((effect) => `engine:${effect}`);
const charges = (...effects: readonly string[]) => effects.map((effect) => `charge:${effect}`);

/** Tries every source in a world of its own, and lists those that pay. */
function accepted(power: string, gear: Gear[], powers = [zap()]) {
  const tries = [
    ...Object.entries(SOURCES).map(([name, source]) => ({ name, source, supply: [] as Gear[] })),
    ...BUILT.flatMap((specialEffect) =>
      (["engine", "charge"] as const).map((kind) => ({
        name: `${kind}:${specialEffect}`,
        source: { kind },
        supply: [engine({ specialEffect }), box({ specialEffect })],
      })),
    ),
  ];
  const pays = ({ source, supply }: (typeof tries)[number]) => {
    const world = new Bench([...gear, ...supply, device({ id: "relic", hitPoints: 20, powers: [] })], {
      powers,
      wealth: 25,
    });
    if (refusal(() => world.fire(power, source))) return false;
    return (source.donor ? world.log[0].answer("give") : world.log[0]).notes.includes("used");
  };
  return new Set(tries.filter(pays).map(({ name }) => name));
}

describe.each([false, true])("special effects, with a converter: %s", (held) => {
  const dagger = held ? [converter({ stored: 10, since: 0 })] : [];
  const innate = [...OWN, ...(held ? SACRIFICE : [])];

  test.each([
    ["psionic", innate],
    ["telekinetic", innate],
    ["arcane", [...innate, ...SORCERY]],
    ["technomancy", []],
    ["mechanical", []],
    ["alchemical", []],
  ])("%s without a device", (specialEffect, sources) => {
    expect(accepted("zap", dagger, [zap({ specialEffect })])).toEqual(new Set(sources));
  });

  const technomantic = [...engines(...BUILT), ...charges("arcane", "technomancy")];
  const everything = [...innate, ...SORCERY, ...engines(...BUILT), ...charges(...BUILT)];
  test.each<[Gear["specialEffect"], boolean, string[]]>([
    ["arcane", false, everything],
    ["arcane", true, everything],
    ["technomancy", false, [...technomantic, ...(held ? [...innate, ...SORCERY] : [])]],
    ["technomancy", true, [...technomantic, ...innate, ...SORCERY]],
    ["mechanical", false, [...engines("mechanical", "technomancy"), ...charges("mechanical")]],
  ])("a %s device, grafted: %s", (specialEffect, grafted, sources) => {
    expect(accepted("gunzap", [device({ specialEffect, grafted }), ...dagger])).toEqual(new Set(sources));
  });

  test("a fetish", () => {
    expect(accepted("vialzap", [fetish(), ...dagger])).toEqual(new Set(["fetish"]));
  });
});

describe("what a special effect asks and shows", () => {
  test.each([
    ["mechanical", "zap", "health", "needsDevice"],
    ["arcane", "zap", "engine", "onlyThroughDevice"],
    ["psionic", "zap", "creature", "noSorcery"],
    ["psionic", "zap", "stored", "noSuchSource"],
    ["psionic", "gunzap", "health", "neverInnate"],
    ["psionic", "gunzap", "engine", "incompatible"],
    ["psionic", "vialzap", "health", "fetishOnly"],
  ] as const)("with a %s power, %s on %s is refused as %s", (specialEffect, id, kind, key) => {
    const world = new Bench([device({ specialEffect: "mechanical" }), engine(), fetish()], {
      powers: [zap({ specialEffect })],
    });
    world.refuses(key, () => world.fire(id, { kind, donor: "b" }));
  });

  test("arcane is subtle by 2, machinery noisy by 2, and telekinesis leaves ectoplasm", () => {
    const machine = { specialEffect: "mechanical" } as const;
    const world = new Bench([device(machine), box(machine), device({ id: "rod" })], {
      powers: [zap({ specialEffect: "telekinetic" })],
    });
    expect(world.fire("rodzap").note("subtle")).toEqual({ amount: 2 });
    expect(world.fire("gunzap").note("noisy")).toEqual({ amount: 2 });
    expect(world.fire("zap").notes).toContain("ectoplasm");
  });

  test("arcane takes speech, unless it is in a device", () => {
    const world = new Bench([device()], { powers: [zap({ specialEffect: "arcane" })] });
    world.impose("a", "mute");
    world.refuses("lacks", () => world.fire("zap"));
    expect(world.fire("gunzap").notes).toContain("used");
  });
});

describe("one's own energy", () => {
  test.each([
    [1, 1],
    [2, 1],
    [3, 2],
    [5, 2],
    [6, 3],
    [7, 3],
    [8, 4],
    [25, 10],
  ])("%i energy is as much Health, or %i hit points", (energy, points) => {
    const world = new Bench([], { powers: [zap({ energy: `${energy}` })] });
    world.fire("zap", "health");
    world.fire("zap", "life");
    expect(world.counters("a")).toMatchObject({ health: 100 - energy, hitPoints: 10 - points });
    expect(world.has("a", "unconscious")).toBe(points === 10);
  });

  test("neither is spent below 0", () => {
    const world = new Bench([], { powers: [zap()] }).set("a", { health: 3, hitPoints: 1 });
    world.refuses("tooLittleHealth", () => world.fire("zap", "health"));
    world.refuses("tooLittleLife", () => world.fire("zap", "life"));
  });
});

describe("the usual source", () => {
  test("is the last one used, for each power", () => {
    const world = new Bench([device({ powers: [zap(), zap({ id: "other" })] }), engine(), box()]);
    const usual = (id = "gunzap") => world.fire(id).card.intent;
    world.fire("gunzap", "charge");
    expect([usual(), usual("gunother")]).toMatchObject([
      { source: { kind: "charge" } },
      { source: { kind: "engine" } },
    ]);
    world.fire("gunzap", "health");
    usual();
    expect(world.counters("a").health).toBe(92);
  });

  test.each(["life", "donorHealth", "donorLife", "creature", "item"])(
    "is never %s, even after it was asked for",
    (name) => {
      const powers = [zap({ specialEffect: "arcane" })];
      const world = new Bench([converter(), device({ id: "relic", hitPoints: 99 })], { powers }).set("a", {
        health: 0,
        wealth: 25,
      });
      const card = world.fire("zap", SOURCES[name]);
      expect((SOURCES[name].donor ? card.answer("give") : card).notes).toContain("used");
      world.refuses("tooLittleHealth", () => world.fire("zap"));
    },
  );

  test("upkeep never wounds", () => {
    const world = new Bench([], { powers: [glow()] }).set("a", { health: 0 }).fight("a");
    world.fire("glow", "life");
    world.rounds(1);
    expect([world.counters("a").hitPoints, world.running("a")]).toEqual([9, []]);
  });
});
