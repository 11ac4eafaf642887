import { escapeHTML } from "../common/utils.ts";
import { isGM } from "../common/permissions.ts";
import { text } from "../common/objects.ts";
import type { World } from "./world.ts";

export type Words = Record<"Disclaimer" | "JoinAs" | "Gamemaster" | "Player", string>;

const LAYERS =
  "reset, variables, elements, blocks, applications, compatibility, layouts, system, modules, exceptions";

function page(world: World, head: string, body: string): string {
  return `<!doctype html>
<html lang="en" data-generation="${world.records.generation}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHTML(world.title)}</title>
<link rel="icon" href="icons/svg/mystery-man.svg">
<style>@layer ${LAYERS};</style>
<link rel="stylesheet" href="sandbox/sandbox.css">
${head}
</head>
${body}
</html>`;
}

export function joinPage(world: World, words: Words): string {
  const users = world.all("User").map((user) => {
    const link = `<a href="game?user=${encodeURIComponent(text(user.name))}">${escapeHTML(user.name)}</a>`;
    return `<li style="--user-color: ${escapeHTML(user.color)}">${link} ${isGM(user) ? words.Gamemaster : words.Player}</li>`;
  });
  const main = `<h1>${escapeHTML(world.title)}</h1><h2>${words.JoinAs}</h2><ul>${users.join("")}</ul>`;
  return page(
    world,
    "",
    `<body class="join theme-dark"><main>${main}<p>${words.Disclaimer}</p></main></body>`,
  );
}

export function gamePage(world: World): string {
  const { id, styles = [], esmodules = [] } = world.records.manifest;
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import url("${encodeURI(`systems/${id}/${src}`)}")${layer === null ? "" : ` layer(${layer})`};`;
  });
  // Module scripts run in order, and the sandbox boots only after the last of them.
  const modules = ["sandbox/client.js", ...esmodules.map((file) => `systems/${id}/${file}`)];
  const head = [
    `<style id="system-styles">${imports.join("\n")}</style>`,
    `<script src="vendor/handlebars/handlebars.min.js"></script>`,
    `<script src="socket.io/socket.io.min.js"></script>`,
    ...modules.map((src) => `<script type="module" src="${escapeHTML(src)}"></script>`),
  ];
  return page(world, head.join("\n"), `<body class="vtt game system-${id}"></body>`);
}
