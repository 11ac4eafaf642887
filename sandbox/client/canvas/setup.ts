import { text } from "../../common/objects.ts";
import { isV14 } from "../../common/runtime.ts";
import { since14, strict } from "../../common/strict.ts";
import type { Data, Point } from "../../common/types.ts";
import { escapeHTML } from "../../common/utils.ts";
import type { Scene } from "../documents/scene.ts";
import { coalesce } from "../dom.ts";
import { Hooks } from "../services/hooks.ts";
import { socket } from "../services/socket.ts";
import { announce, game, watchers } from "../state.ts";
import { placeRegion, TemplateLayer } from "./areas.ts";
import { board, paint, tag } from "./board.ts";
import { listenForGestures } from "./gestures.ts";
import { CanvasLayer, TokenLayer } from "./layers.ts";
import { areasMarkup, groundMarkup, levelOf } from "./scene-art.ts";
import { feedStage, stage } from "./stage.ts";
import { canvas } from "./state.ts";

import { lightingMarkup } from "./light-art.ts";

function createScrollingText(
  origin: Point,
  words: unknown,
  { fill = "#fff", fontSize = 32, duration = 2000 }: Data = {},
): Promise<void> {
  const color = typeof fill === "number" ? `#${fill.toString(16).padStart(6, "0")}` : text(fill);
  return board.flash(
    origin,
    tag("text", { class: "scrolling-text", fill: color, "font-size": fontSize }, escapeHTML(words)),
    duration,
  );
}

function ping(origin: Point): Promise<boolean> {
  void board.flash(
    origin,
    tag("circle", { class: "ping", r: canvas.dimensions?.size, stroke: game.user.color }),
    900,
  );
  return Promise.resolve(true);
}

function repaint(tokens: TokenLayer): void {
  const { scene } = canvas;
  paint(board.layers.ground, scene ? groundMarkup(scene) : "");
  paint(board.layers.lighting, scene ? lightingMarkup(scene) : "");
  paint(board.layers.areas, scene ? areasMarkup(scene) : "");
  tokens._paint();
}

async function draw(tokens: TokenLayer, scene: Scene | null): Promise<unknown> {
  if (canvas.scene) Hooks.callAll("canvasTearDown", canvas);
  Object.assign(canvas, {
    scene,
    ready: scene !== null,
    loading: true,
    grid: scene?.grid,
    dimensions: scene?.dimensions ?? null,
  });
  if (isV14()) Object.assign(canvas, { level: (scene && levelOf(scene)) ?? null });
  tokens._sync();
  tokens.activate();
  announce();
  if (scene) {
    board.fit(scene.dimensions);
    Hooks.callAll("canvasReady", canvas);
  }
  // Foundry takes a while to load a scene's textures.
  await new Promise((resolve) => setTimeout(resolve));
  canvas.loading = false;
  return canvas;
}

/** Gives `canvas` its layers and keeps the map in step with the world. */
export function setUpCanvas(): void {
  const tokens = strict("canvas.tokens", new TokenLayer("tokens"));
  const regions = Object.assign(new CanvasLayer("regions"), since14({ placeRegion }));
  const pan = (view: Data): Promise<boolean> => {
    board.pan(view);
    return Promise.resolve(true);
  };
  const repaintSoon = coalesce(() => repaint(tokens));
  Object.assign(canvas, {
    tokens,
    regions: strict("canvas.regions", regions),
    ...(!isV14() && { templates: strict("canvas.templates", new TemplateLayer("templates")) }),
    stage: strict("canvas.stage", stage),
    app: strict("canvas.app", { view: board.element }),
    interface: strict("canvas.interface", { createScrollingText }),
    perception: strict("canvas.perception", { update: () => repaintSoon() }),
    draw: (scene: Scene | null) => draw(tokens, scene),
    animatePan: pan,
    pan,
    ping,
  });
  board.onPan = () => tokens.hud.setPosition();
  // In this order, a press that ends a preview does not also reach the token under it.
  listenForGestures(tokens);
  feedStage();

  watchers.add((change) => {
    if (change?.documentName === "Token") tokens._sync();
    if (!["ChatMessage", "Setting"].includes(change?.documentName ?? "")) repaintSoon();
  });
  socket.on("targets", (userId: string, ids: string[]) => {
    const user = game.users.get(userId);
    if (user && !user.isSelf) tokens._showTargets(user, ids);
  });
}
