import { expect, test } from "@jest/globals";
import { readdirSync } from "node:fs";
import { normalizeId } from "../../../module/rules/core/input.ts";
import { readPack } from "../../../tools/pack-files.ts";

/** Every object and string in some data, at any depth. */
const within = (data: unknown) =>
  data && typeof data === "object" ? [data, ...Object.values(data).flatMap(within)] : [data];

/** The bare names that some entries grant and none of their formulas asks about. No rule knows such a name. */
function unreadGrants(sources: Iterable<readonly [string, unknown]>) {
  const entries = [...sources].map(([slug, source]) => ({ slug, parts: within(source) }));
  const asked = entries
    .flatMap(({ parts }) => parts.filter((part) => typeof part === "string"))
    .flatMap((text) =>
      [...text.matchAll(/\b(?:user)?has\(\s*(\w+)\s*\)/gi)].map(([, name]) => normalizeId(name)),
    );
  const unread = entries.flatMap(({ slug, parts }) => {
    // One that quotes a choice grants any option that its `when` does not rule out.
    const namesOf = ({ name = "", when = "" }) =>
      parts
        .find((part) => part?.options && `$${part.id}` === name)
        ?.options.map(({ id }) => id)
        .filter((id) => !when.split(" && ").includes(`!${id}`)) ?? [name];
    return parts
      .filter((part) => part?.kind === "grant" && (part.what ?? "feature") === "feature")
      .flatMap(namesOf)
      .filter((name) => !asked.includes(normalizeId(name)))
      .map((name) => `${slug}: ${name}`);
  });
  return [...new Set(unread)];
}

test("a granted name is unread unless some formula asks for it", () => {
  const grants = ["On fire", "Damp", "$mood"].map((name) => ({ kind: "grant", name }));
  const choices = [{ id: "mood", options: [{ id: "glad" }, { id: "sad" }] }];
  const sources = Object.entries({
    torch: {
      choices,
      effects: [
        { kind: "group", effects: grants },
        { kind: "grant", what: "alert" },
      ],
    },
    bucket: { when: "has(onFire) || userHas(glad)" },
  });
  expect(unreadGrants(sources)).toEqual(["torch: Damp", "torch: sad"]);
});

test("every name that a pack grants is read", () => {
  const packs = readdirSync("packs", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const sources = packs.flatMap(({ name }) => [...readPack(name)]);
  expect(sources.length).toBeGreaterThan(200);
  expect(unreadGrants(sources)).toEqual([]);
});
