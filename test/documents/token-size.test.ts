import { expect, test } from "@jest/globals";
import { resizeTokens } from "../../module/documents/token-size.ts";

const LARGE = { width: 2, height: 2 };

function token(actorId, actorLink, delta = {}) {
  const made = {
    ...{ actorId, actorLink, isOwner: true, width: 1, _source: { delta } },
    update: (size) => Promise.resolve(Object.assign(made, size)),
  };
  return made;
}

function placeOnScenes(...scenes) {
  const getProperty = (data, path) => path.split(".").reduce((held, key) => held?.[key], data);
  Object.assign(globalThis, {
    foundry: { utils: { getProperty } },
    game: { scenes: { contents: scenes.map((tokens) => ({ tokens })) } },
  });
  return () => scenes.map((tokens) => tokens.map(({ width }) => width));
}

test("an actor's tokens are resized on every scene, except those with a size of their own", async () => {
  const widths = placeOnScenes(
    [token("ogre", true), token("rat", false)],
    [token("ogre", false), token("ogre", false, { system: { size: "small" } })],
  );
  await resizeTokens({ id: "ogre" }, LARGE);
  expect(widths()).toEqual([
    [2, 1],
    [2, 1],
  ]);
});

test("an unlinked token's actor resizes that token alone", async () => {
  const own = token("ogre", false);
  const widths = placeOnScenes([own, token("ogre", false)]);
  await resizeTokens({ id: "ogre", token: own }, LARGE);
  expect(widths()).toEqual([[2, 1]]);
});
