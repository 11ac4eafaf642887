import { expect, test } from "@jest/globals";
import { mergeEdits } from "../../../module/rules/core/merge.ts";
import { refusal } from "../world.ts";

const [a, b, c, d] = ["a", "b", "c", "d"].map((name) => ({ name, value: 0 }));

test.each([
  ["both add", [a, b, c], [a, b, d], [a, b, d, c]],
  [
    "each changes an entry",
    [{ ...a, value: 1 }, b],
    [a, { ...b, value: 2 }],
    [
      { ...a, value: 1 },
      { ...b, value: 2 },
    ],
  ],
  ["both change one entry", [{ ...a, value: 1 }, b], [{ ...a, name: "z" }, b], [{ name: "z", value: 1 }, b]],
  ["one removes and one adds", [b], [a, b, c], [b, c]],
  ["both remove the same", [b], [b], [b]],
])("two edits of a list both stand when %s", (_, ours, theirs, merged) => {
  expect(mergeEdits({ list: [a, b] }, { list: ours }, { list: theirs })).toEqual({ list: merged });
});

test("an edit of an entry that someone has moved or removed is refused", () => {
  const edited = [{ ...a, value: 1 }, b];
  for (const theirs of [[b, a], [b]])
    expect(refusal(() => mergeEdits([a, b], edited, theirs))).toBe("changedMeanwhile");
});
