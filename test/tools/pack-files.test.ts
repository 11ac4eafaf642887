import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { readSource } from "../../tools/pack-files.ts";

const folder = mkdtempSync(path.join(tmpdir(), "open-sky-source-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(yaml: string) {
  const file = path.join(folder, "entry.yaml");
  writeFileSync(file, yaml);
  return readSource(file);
}

test("an entry has its template's fields, unless it sets them itself", () => {
  const source = read(`
    like: attackPower
    templates: { burn: { kind: damage, amount: 1d6, damageType: fire } }
    system: { effects: [{ like: moveAction, effects: [{ like: burn, amount: 2d6 }] }] }`);
  const burn = { kind: "damage", amount: "2d6", damageType: "fire" };
  expect(source).toEqual({
    type: "power",
    folder: "Attack",
    system: {
      group: "attack",
      effects: [{ kind: "trigger", on: "action", action: "move", effects: [burn] }],
    },
  });
});

test("a misspelt template is named, with its file", () => {
  expect(() => read("like: atackPower")).toThrow(/entry\.yaml: there is no template "atackPower"/);
});

test("a template may be like another, but not like itself", () => {
  const templates = "templates: { rest: { like: moveAction, name: Rest }, loop: { like: loop } }";
  expect(read(`{ ${templates}, system: { effects: [rest] } }`).system.effects).toEqual([
    { kind: "trigger", on: "action", action: "move", name: "Rest" },
  ]);
  expect(() => read(`{ ${templates}, like: loop }`)).toThrow(/"loop" leads back to itself/);
});

test("an effect's first key may be its kind, and a list makes one effect for each entry", () => {
  const { system } = read(`
    system:
      blocks: { flock: [{ summon: Crow, count: 3 }] }
      effects: [{ modifier: [attack, saves], amount: -2 }]`);
  expect(system).toEqual({
    blocks: [{ id: "flock", effects: [{ kind: "summon", name: "Crow", count: "3" }] }],
    effects: [
      { kind: "modifier", stat: "attack", amount: "-2" },
      { kind: "modifier", stat: "saves", amount: "-2" },
    ],
  });
});

test("a number is stored as text only where it is a formula", () => {
  expect(read("{ type: apPower, system: { aps: 5, range: 30 } }").system).toEqual({ aps: 5, range: "30" });
  expect(read("{ type: weapon, system: { increment: 30 } }").system).toEqual({ increment: 30 });
});

test("choices, options and evolutions may be written by id", () => {
  const { system } = read(`
    system:
      choices: { aim: { options: { wide, one: One target, far: 2 } } }
      evolutions: { keenStrike: It is sharp., vorpal: { requires: keenStrike } }`);
  const options = [
    { id: "wide", name: "Wide" },
    { id: "one", name: "One target" },
    { id: "far", name: "Far", value: "2" },
  ];
  expect(system).toEqual({
    choices: [{ id: "aim", name: "Aim", options }],
    evolutions: [
      { id: "keenStrike", name: "Keen Strike", text: "It is sharp." },
      { id: "vorpal", name: "Vorpal", requires: "keenStrike", requisite: "Keen Strike" },
    ],
  });
});

test("an icon takes its entry's colour", () => {
  expect(read('{ icon: dart, colour: "#123456" }')).toEqual({ icon: ["dart", "#123456"] });
  expect(() => read("icon: dart")).toThrow(/"dart" has no colour/);
});

test("what has no name is called after its id", () => {
  const { system } = read(`
    system:
      evolutions: [{ id: heavyLift }, { id: keen, name: Keen Strike }]
      choices: [{ id: weakPoint, options: [{ id: tiny }] }]`);
  expect(system).toMatchObject({
    evolutions: [{ name: "Heavy Lift" }, { name: "Keen Strike" }],
    choices: [{ name: "Weak point", options: [{ name: "Tiny" }] }],
  });
});
