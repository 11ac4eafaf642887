import { isObject, text } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { ApplicationV2 } from "../apps/application.ts";
import type { Position } from "../apps/options.ts";
import type { Actor } from "../documents/actor.ts";
import { selectableActions } from "../documents/movement-actions.ts";
import type { TokenDocument } from "../documents/token.ts";
import { h, iconButton } from "../dom.ts";
import { CONFIG, game, t } from "../state.ts";
import { board } from "./board.ts";
import type { Token } from "./token.ts";

function control(action: string, name: string, active: boolean, extra: Data = {}): HTMLElement {
  const attributes = {
    class: `control-icon${active ? " active" : ""}`,
    "data-action": action,
    "aria-pressed": String(active),
  };
  return iconButton(name, t(`Hud.${action}`), { ...attributes, ...extra });
}

function attribute(name: string, value: unknown, disabled: boolean): HTMLElement {
  const input = h("input", { type: "text", name, value, disabled, "aria-label": t(`Hud.${name}`) });
  input.addEventListener("focus", () => input.select());
  return h("div", { class: `attribute ${name}` }, input);
}

function barInput(token: TokenDocument, name: "bar1" | "bar2"): HTMLElement {
  const bar = token.getBarAttribute(name);
  return bar ? attribute(name, bar.value, !bar.editable) : h("div");
}

function movementSelect(token: TokenDocument): HTMLElement {
  const options = [["", "auto"] as const, ...selectableActions(token)].map(([id, label = id]) =>
    h(
      "option",
      { value: id, selected: id === (token._source.movementAction ?? "") },
      game.i18n.localize(label).toLowerCase(),
    ),
  );
  const attributes = { name: "movementAction", "aria-label": t("Hud.movementAction") };
  return h("div", { class: "attribute movement" }, h("select", attributes, ...options));
}

function statusControls(actor: Actor): HTMLElement[] {
  const offered = Object.values(CONFIG.statusEffects).filter(({ hud }) =>
    isObject(hud) ? (hud.actorTypes?.includes(actor.type) ?? true) : hud !== false,
  );
  const entries = offered.map((status) => ({ ...status, label: game.i18n.localize(status.name) }));
  entries.sort((a, b) => (a.order ?? 0) - (b.order ?? 0) || a.label.localeCompare(b.label));
  // As in Foundry, only an effect that the palette itself would make lights an entry up.
  return entries.map(({ id, _id, img, label }) => {
    const active = actor.effects.some((effect) =>
      _id ? effect.id === _id : effect.statuses.size === 1 && effect.statuses.has(id),
    );
    const data = { "data-action": "effect", "data-status-id": id, "data-tooltip-text": label };
    return h("img", { class: `effect-control${active ? " active" : ""}`, src: img, alt: label, ...data });
  });
}

const actions = {
  effect: {
    buttons: [0, 2],
    async handler(this: TokenHUD, event: MouseEvent, target: HTMLElement): Promise<void> {
      const options = { active: !target.classList.contains("active"), overlay: event.button === 2 };
      await this.actor?.toggleStatusEffect(text(target.dataset.statusId), options);
    },
  },
  togglePalette(this: TokenHUD): void {
    this.activePalette = this.activePalette ? null : "effects";
    void this.render();
  },
  target(this: TokenHUD): void {
    this.object?.setTarget(!this.object.isTargeted, { releaseOthers: false });
  },
  async visibility(this: TokenHUD): Promise<void> {
    await this.document?.update({ hidden: !this.document.hidden });
  },
  async combat(this: TokenHUD): Promise<void> {
    await this.document?.toggleCombatant();
  },
};

async function submitAttribute(token: TokenDocument, { name, value }: HTMLInputElement): Promise<void> {
  const isDelta = /^[+-]/.test(value.trim());
  const amount = Number(value.replace("=", ""));
  if (!value.trim() || !Number.isFinite(amount)) return;
  const bar = name === "elevation" ? null : token.getBarAttribute(name as "bar1" | "bar2");
  if (bar) await token.actor?.modifyTokenAttribute(bar.attribute, amount, isDelta, bar.type === "bar");
  else await token.update({ elevation: isDelta ? token.elevation + amount : amount });
}

export class TokenHUD extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false },
    form: { handler: () => undefined },
    actions,
  };

  object: Token | undefined;
  activePalette: string | null = null;

  get document(): TokenDocument | undefined {
    return this.object?.document;
  }

  get actor(): Actor | null | undefined {
    return this.object?.actor;
  }

  async bind(object: Token): Promise<void> {
    this.object = object;
    await this.render({ force: true });
  }

  clear(): void {
    [this.object, this.activePalette] = [undefined, null];
    void this.close();
  }

  override _canRender(): false | undefined {
    return this.object ? undefined : false;
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const { document: token, actor, object } = this;
    if (!token || !object) return Promise.resolve([]);
    const { isGM } = game.user;
    const isOpen = this.activePalette !== null;
    const palette = { class: `palette status-effects${isOpen ? " active" : ""}`, "data-palette": "effects" };
    const right = [
      isGM && control("visibility", "eye-slash", token.hidden),
      control("togglePalette", "person-rays", isOpen, { "data-palette": "effects" }),
      h("div", palette, ...(actor ? statusControls(actor) : [])),
      (isGM || game.combat !== null) && control("combat", "shield-halved", token.inCombat),
    ];
    return Promise.resolve([
      h(
        "div",
        { class: "col left" },
        attribute("elevation", token.elevation, false),
        control("target", "bullseye", object.isTargeted),
        movementSelect(token),
      ),
      h("div", { class: "col middle" }, barInput(token, "bar2"), barInput(token, "bar1")),
      h("div", { class: "col right" }, ...right),
    ]);
  }

  override _replaceHTML(columns: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...columns);
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  override _onChangeForm(_config: unknown, { target }: Event): void {
    if (this.document && target instanceof HTMLInputElement) void submitAttribute(this.document, target);
    if (target instanceof HTMLSelectElement)
      void this.document?.update({ movementAction: target.value || null });
  }

  override setPosition(): Position {
    const { object, form } = this;
    if (!object || !form) return this.position;
    const { x, y } = board.toScreen(object.document._source as { x: number; y: number });
    const box = { left: x, top: y, width: object.w * board.view.scale, height: object.h * board.view.scale };
    for (const [key, value] of Object.entries(box)) form.style.setProperty(key, `${value}px`);
    form.classList.toggle("flipped", x > board.element.clientWidth * 0.65);
    return Object.assign(this.position, box);
  }
}
