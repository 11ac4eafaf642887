import { expect, test } from "@jest/globals";
import { readEnglish } from "../tools/english.ts";
import { t } from "../tools/journal/words.ts";

test.each([
  [1, "1 square"],
  [2, "2 squares"],
  [0, "0 squares"],
])("a slot counted in a unit agrees with %i", (count, text) => {
  expect(t("figure.squares", { count })).toBe(text);
});

test("every unit that a slot is counted in has both forms", () => {
  const english = JSON.stringify(readEnglish());
  const units = new Set([...english.matchAll(/\{\w+_(\w+)\}/g)].map(([, unit]) => unit));
  expect(units.size).toBeGreaterThan(5);
  for (const unit of units) expect(t(`unit.${unit}.one`)).not.toBe(t(`unit.${unit}.many`));
});
