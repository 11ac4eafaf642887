import type { IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import express, { type Express, type Handler } from "express";
import { placeholderIcon } from "./icons.ts";
import { readJson } from "./manifest.ts";
import { gamePage, joinPage, type Words } from "./pages.ts";
import type { World } from "./world.ts";

const PUBLIC = fileURLToPath(new URL("public", import.meta.url));

function packageFolder(name: string): string {
  return path.dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
}

/** Keeps out other sites' pages, which a browser would otherwise let reach a loopback port. */
export function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return (
    /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`)
  );
}

export async function createApp(system: string, world: World, maxAge: number): Promise<Express> {
  const words = (await readJson(path.join(PUBLIC, "en.json"))).SANDBOX as Words;
  // A template always takes a round trip, so that code which fails to wait for one is caught.
  const setHeaders = (response: ServerResponse, file: string): void => {
    if (file.endsWith(".hbs")) response.setHeader("Cache-Control", "no-cache");
  };
  const files = (folder: string): Handler => express.static(folder, { maxAge, setHeaders });
  const app = express();
  app.use((request, response, next) => {
    if (isLocal(request)) next();
    else response.sendStatus(403);
  });
  app.get("/", (_request, response) => {
    response.send(joinPage(world, words));
  });
  app.get("/game", (request, response) => {
    if (world.all("User").some(({ name }) => name === request.query.user)) response.send(gamePage(world));
    else response.redirect("/");
  });
  app.get("/icons/svg/:name.svg", (request, response) => {
    const icon = placeholderIcon(request.params.name);
    if (icon) response.type("svg").send(icon);
    else response.sendStatus(404);
  });
  app.use("/sandbox", files(PUBLIC));
  app.use("/vendor/handlebars", files(path.join(packageFolder("handlebars"), "dist")));
  app.use("/vendor/fontawesome", files(packageFolder("@fortawesome/fontawesome-free")));
  app.use(`/systems/${world.records.manifest.id}`, files(system));
  return app;
}
