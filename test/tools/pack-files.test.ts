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
