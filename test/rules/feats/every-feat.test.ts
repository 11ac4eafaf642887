import { describe, expect, test } from "@jest/globals";
import { readdirSync } from "node:fs";
import { orRefusal, Refusal } from "../../../module/rules/core/refusal.ts";
import type { Power } from "../../../module/rules/model/powers/power.ts";
import { feat, featSources } from "../builds.ts";
import type { Cases, Probe } from "./harness.ts";

const cases: Cases = {};
for (const file of readdirSync("test/rules/feats/cases"))
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  Object.assign(cases, require(`./cases/${file}`).cases);

const slugs = [...featSources().keys()];
const acts = (slug: string) => feat(slug).effects.some(({ kind }) => kind !== "tell");

function resultOf(probe: Probe, feats: readonly Power[]) {
  const result = orRefusal(() => probe([...feats]));
  return result instanceof Refusal ? result.reason.key : result;
}

test("every entry that has effects has a case, and every other says what it leaves to the GM", () => {
  expect(slugs.filter((slug) => acts(slug) && !cases[slug])).toEqual([]);
  expect(slugs.filter((slug) => !acts(slug) && !cases[slug] && !feat(slug).narration)).toEqual([]);
});

describe.each(Object.entries(cases))("%s", (slug, { with: others = [], picked, changes, same }) => {
  const both = (probe: Probe) => [resultOf(probe, others), resultOf(probe, [...others, feat(slug, picked)])];

  test("changes what it should", () => {
    expect(
      changes.filter(([, without, withIt]) => JSON.stringify(without) !== JSON.stringify(withIt)),
    ).not.toEqual([]);
    expect(changes.map(([probe]) => both(probe))).toEqual(changes.map(([, ...results]) => results));
  });

  test("leaves the rest alone", () => {
    expect(same).not.toEqual([]);
    expect(same.map(([probe]) => both(probe))).toEqual(same.map(([, either]) => [either, either]));
  });
});
