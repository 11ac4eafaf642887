import { isV14 } from "../../common/runtime.ts";
import type { Data, Point } from "../../common/types.ts";
import { TextEditor } from "../apps/text-editor.ts";
import type { Actor } from "../documents/actor.ts";
import type { Scene } from "../documents/scene.ts";
import { fromUuid } from "../documents/uuid.ts";
import { closest, isTyping, trackDrag } from "../dom.ts";
import { Hooks } from "../services/hooks.ts";
import { game, t, ui } from "../state.ts";
import { board } from "./board.ts";
import type { TokenLayer } from "./layers.ts";
import { levelOf } from "./scene-art.ts";
import { canvas } from "./state.ts";
import type { Token } from "./token.ts";

const DRAG_THRESHOLD = 5;
const DOUBLE_CLICK_MS = 250;

function snap(point: Point): Point {
  const grid = canvas.scene?.grid;
  if (!grid || grid.isGridless) return point;
  const { x, y } = grid.getTopLeftPoint({ x: point.x + grid.sizeX / 2, y: point.y + grid.sizeY / 2 });
  return { x: Math.round(x), y: Math.round(y) };
}

function tokenAt(event: Event): Token | undefined {
  const id = board.element.dataset.layer === "tokens" && closest(event, "[data-token-id]")?.dataset.tokenId;
  return id ? canvas.tokens?.get(id) : undefined;
}

function dragTokens(start: PointerEvent, tokens: Token[]): void {
  const follow = (dx: number, dy: number): void => {
    if (Math.hypot(dx, dy) < DRAG_THRESHOLD) return;
    for (const token of tokens) {
      const { x, y } = token.document._source;
      token._dragged = { x: Number(x) + dx / board.view.scale, y: Number(y) + dy / board.view.scale };
      token.refresh();
    }
  };
  const drop = async (token: Token, { shiftKey }: PointerEvent): Promise<void> => {
    try {
      if (!token._dragged) return;
      if (game.paused && !game.user.isGM) ui.notifications.warn(t("Paused"));
      else
        await token.document.move(shiftKey ? token._dragged : snap(token._dragged), { method: "dragging" });
    } finally {
      token._dragged = null;
      token.refresh();
    }
  };
  trackDrag(start, follow, (end) => tokens.forEach((token) => void drop(token, end)));
}

function dragView(start: PointerEvent, click: () => void): void {
  const { x, y, scale } = board.view;
  let moved = false;
  const follow = (dx: number, dy: number): void => {
    moved ||= Math.hypot(dx, dy) >= DRAG_THRESHOLD;
    if (moved) board.pan({ x: x - dx / scale, y: y - dy / scale });
  };
  trackDrag(start, follow, () => {
    if (!moved) click();
  });
}

let lastRightClick: { token?: Token; time: number } = { time: 0 };

function rightClick(layer: TokenLayer, token: Token, { timeStamp, shiftKey }: PointerEvent): void {
  const isDouble = lastRightClick.token === token && timeStamp - lastRightClick.time < DOUBLE_CLICK_MS;
  lastRightClick = isDouble ? { time: 0 } : { token, time: timeStamp };
  if (isDouble) token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
  if (layer.hud.object === token) layer.hud.clear();
  else if (!isDouble && token.isOwner && token.control({ releaseOthers: !token.controlled }))
    void layer.hud.bind(token);
}

function press(layer: TokenLayer, event: PointerEvent): void {
  const token = tokenAt(event);
  if (board.element.dataset.layer !== "tokens") return;
  if (token && event.button === 2) {
    rightClick(layer, token, event);
    return;
  }
  layer.hud.clear();
  if (!token) dragView(event, () => event.button === 0 && layer.releaseAll());
  else if (event.shiftKey && token.controlled) token.release();
  else if (token.isOwner && token.control({ releaseOthers: !event.shiftKey && !token.controlled })) {
    dragTokens(event, layer.controlled);
  }
}

function hover(layer: TokenLayer, event: PointerEvent, hovered?: Token): void {
  if (hovered) hovered._onHoverIn(event, { hoverOutOthers: true });
  else layer.hover?._onHoverOut();
}

function key(layer: TokenLayer, event: KeyboardEvent): void {
  if (isTyping(event) || event.ctrlKey || event.metaKey || event.repeat) return;
  const token = layer.hover;
  if (event.code === "KeyT" && token) token.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
  else if (event.code === "KeyT" && !event.shiftKey) layer.setTargets([]);
  else if (event.key === "Delete" && game.user.isGM) {
    void canvas.scene?.deleteEmbeddedDocuments(
      "Token",
      layer.controlled.map(({ id }) => id),
    );
  }
}

async function dropActor(scene: Scene, data: Data & Point): Promise<void> {
  if (!game.user.can("TOKEN_CREATE")) {
    ui.notifications.warn(t("CannotCreateToken"));
    return;
  }
  const dropped = (await fromUuid(data.uuid)) as Actor;
  const actor = (
    dropped.compendium ? await game.actors.importFromCompendium(dropped.compendium, dropped.id) : dropped
  ) as Actor;
  const token = await actor.getTokenDocument(isV14() ? { level: levelOf(scene)?.id } : {}, { parent: scene });
  const { width, height } = token.getSize();
  const sort = Math.max(-1, ...scene.tokens.map((other) => Number(other._source.sort))) + 1;
  token.updateSource({ ...snap({ x: data.x - width / 2, y: data.y - height / 2 }), sort });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

function drop(event: DragEvent): void {
  event.preventDefault();
  const data: Data & Point = { ...TextEditor.getDragEventData(event), ...board.toScene(event) };
  if (!canvas.scene || !data.type || !Hooks.call("dropCanvasData", canvas, data, event)) return;
  if (data.type === "Actor") void dropActor(canvas.scene, data);
}

function zoom(event: WheelEvent): void {
  if (!closest(event, "#board")) return;
  const before = board.toScene(event);
  board.pan({ scale: board.view.scale * (event.deltaY < 0 ? 1.1 : 1 / 1.1) });
  const after = board.toScene(event);
  board.pan({ x: board.view.x + before.x - after.x, y: board.view.y + before.y - after.y });
}

export function listenForGestures(layer: TokenLayer): void {
  const { element } = board;
  element.addEventListener("pointerdown", (event) => press(layer, event));
  element.addEventListener("pointermove", (event) => hover(layer, event, tokenAt(event)));
  element.addEventListener("pointerleave", (event) => hover(layer, event));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", drop);
  element.addEventListener("dblclick", (event) => {
    const actor = tokenAt(event)?.actor;
    if (actor?.visible) void actor.sheet.render({ force: true });
  });
  addEventListener("keydown", (event) => key(layer, event));
  // On the window, so that a preview can keep the wheel to itself by stopping the event.
  addEventListener("wheel", zoom);
}
