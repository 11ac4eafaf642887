import "./host.ts";
import { expect, test } from "@jest/globals";
import { nodeSchemaOf, ALL_NODE_SCHEMAS } from "../../../module/apps/builder/schemas.ts";
import { commonFields } from "../../../module/apps/builder/common-fields.ts";
import { nodeOf, valuesOf } from "../../../module/apps/builder/nodes.ts";
import { scopesOf } from "../../../module/apps/builder/scopes.ts";
import { CALLS, namesIn } from "../../../module/apps/builder/suggestions.ts";
import { statLabel } from "../../../module/rules/model/checks/rollable.ts";
import { KIND_IDS } from "../../../module/rules/powers/runtime/run-effects.ts";
import { readEnglish } from "../../../tools/english.ts";
import { benchOf } from "./editor.ts";

const { OS } = readEnglish();
const has = (key: string) => typeof foundry.utils.getProperty(OS, key) === "string";
const lacking = (keys: string[][]) => keys.filter((some) => !some.some(has)).map(([first]) => first);

test("every field, option, list and group that the builder shows has a label", () => {
  const keys = ALL_NODE_SCHEMAS.flatMap(({ owner, fields, lists, groups }) => {
    const label = (name: string) => [`fieldOf.${owner}.${name}`, `field.${name}`];
    return [
      ...Object.keys(fields).map(label),
      ...Object.values(fields).flatMap(({ labels, options = [] }) =>
        options.map((id) =>
          labels === "field" ? label(id) : [labels === "stat" ? statLabel(id) : `${labels}.${id}`],
        ),
      ),
      ...Object.entries(lists).flatMap(([name, sort]) => [
        sort === "effect" ? label(name) : [`entry.${sort}.many`],
        [`entry.${sort}.add`],
      ]),
      ...Object.keys(groups).map((group) => [`envelope.${group}`]),
    ];
  });
  expect(keys.length).toBeGreaterThan(300);
  expect(lacking(keys)).toEqual([]);
});

test("every kind of effect, and every name that a formula is offered, is described", () => {
  const names = [...CALLS, ...namesIn(scopesOf(benchOf({}, "apPower").editor.saved).evolved)];
  expect(names).toEqual(expect.arrayContaining(["level", "floor", "margin"]));
  expect(lacking(names.map((name) => [`formulaName.${name.toLowerCase()}`]))).toEqual([]);
  expect(lacking(KIND_IDS.map((kind) => [`kindText.${kind}`]))).toEqual([]);
});

test.each(KIND_IDS)("a new %s effect shows some of its own fields", (kind) => {
  const piece = nodeOf("effect", { kind });
  const { fields, lists } = nodeSchemaOf(piece);
  const common = commonFields(nodeSchemaOf(piece), valuesOf(piece));
  expect(common.length).toBeGreaterThan(0);
  expect(Object.keys({ ...fields, ...lists })).toEqual(expect.arrayContaining(common));
});
