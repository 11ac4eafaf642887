import { readFile } from "node:fs/promises";
import Handlebars from "handlebars";
import { STEPS } from "../module/migrations/steps.ts";
import type { Document } from "./documents.ts";
import { t } from "./journal/words.ts";
import { sceneFrom } from "./scenes.ts";
import { type Data, idFor, type Layout, manifest, readSources, readYaml } from "./sources.ts";

interface Demo {
  readonly title: string;
  readonly users: readonly {
    name: string;
    role: number;
    color: string;
    character?: string;
    macros?: string[];
  }[];
  readonly actors: readonly string[];
  readonly scene: Layout;
}

const [NONE, OBSERVER, OWNER] = [0, 2, 3];

const userId = (name: string): string => idFor(`user/${name}`);

const GAMEMASTER = 4;

/** The system greets only an empty world, so the demo comes with its card. */
async function welcomeFor(gms: readonly string[]): Promise<Data> {
  const template = Handlebars.compile(await readFile("templates/welcome.hbs", "utf8"));
  const content = template({}, { helpers: { localize: (key: string) => t(key.replace("OS.", "")) } });
  return { _id: idFor("welcome"), author: gms[0], whisper: gms, speaker: { alias: "Open Sky" }, content };
}

/** The seed of the sandbox's world, made from the same documents as the packs. */
export async function demoWorld(documents: readonly Document[]): Promise<Data> {
  const { title, users, actors, scene } = await readYaml<Demo>("demo/world.yaml");
  const imported = (slug: string): Document => {
    const found = documents.find(({ _id }) => _id === idFor(slug));
    if (!found) throw new Error(`demo/world.yaml names "${slug}", which is in no pack`);
    return JSON.parse(
      JSON.stringify({ ...found, folder: null }, (key, value: unknown) =>
        key === "_key" ? undefined : value,
      ),
    ) as Document;
  };
  const ownershipOf = (actor: string): Data => {
    const player = users.find(({ character }) => character === actor);
    return player ? { default: OBSERVER, [userId(player.name)]: OWNER } : { default: NONE };
  };
  return {
    title,
    settings: [{ _id: idFor("format"), key: `${manifest.id}.format`, value: String(STEPS.length + 1) }],
    users: users.map(({ character, macros = [], ...user }) => ({
      ...user,
      _id: userId(user.name),
      character: character ? idFor(`actors/${character}`) : null,
      hotbar: Object.fromEntries(macros.map((macro, slot) => [slot + 1, idFor(`macros/${macro}`)])),
    })),
    actors: actors.map((actor) => ({ ...imported(`actors/${actor}`), ownership: ownershipOf(actor) })),
    macros: users.flatMap(({ name, macros = [] }) =>
      macros.map((macro) => ({ ...imported(`macros/${macro}`), author: userId(name) })),
    ),
    journal: [{ ...imported("rules/rules"), ownership: { default: OBSERVER } }],
    scenes: [{ ...sceneFrom("scene", scene, readSources()), active: true, backgroundColor: scene.colour }],
    messages: [
      await welcomeFor(users.filter(({ role }) => role === GAMEMASTER).map(({ name }) => userId(name))),
    ],
  };
}
