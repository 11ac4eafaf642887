import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { icons as gameIcons } from "@iconify-json/game-icons";
import { ownIconOf } from "./copies.ts";
import { readYaml, type Source } from "./sources.ts";

type Listed = readonly { colour: string; icons: Record<string, string> }[];

/** A backing of its own keeps an icon readable on a token, in light chat and on a dark sheet. */
function svgOf(drawing: string, colour: string): string {
  const body = gameIcons.icons[drawing]?.body;
  if (!body) throw new Error(`game-icons has no drawing called "${drawing}"`);
  const figure = `<g transform="translate(56 56) scale(.78)">${body.replaceAll("currentColor", "#fff")}</g>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512"><rect width="512" height="512" rx="80" fill="${colour}"/>${figure}</svg>`;
}

export async function buildIcons(sources: ReadonlyMap<string, Source>, out: string): Promise<void> {
  const listed = (await readYaml<Listed>("packs/icons.yaml")).flatMap(({ colour, icons }) =>
    Object.entries(icons).map(([name, drawing]) => [name, svgOf(drawing, colour)] as const),
  );
  const ofSources = [...sources].flatMap(([slug, { icon }]) =>
    icon ? [[slug, svgOf(...icon)] as const] : [],
  );
  const ofHeld = [...sources.values()]
    .flatMap(({ items = [] }) => items)
    .flatMap((held) => (held.icon ? [[ownIconOf(held), svgOf(...held.icon)] as const] : []));
  for (const [name, svg] of new Map([...listed, ...ofSources, ...ofHeld])) {
    const file = path.join(out, `${name}.svg`);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, svg);
  }
}
