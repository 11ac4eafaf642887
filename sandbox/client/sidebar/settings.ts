import { DataField } from "../../common/fields/base.ts";
import { BooleanField, NumberField, StringField } from "../../common/fields/scalars.ts";
import { text } from "../../common/objects.ts";
import { runtime } from "../../common/runtime.ts";
import { FormDataExtended } from "../apps/form-data.ts";
import { fieldGroup } from "../apps/inputs.ts";
import { button, type Child, h, icon } from "../dom.ts";
import type { MenuConfig, SettingConfig } from "../services/settings.ts";
import { game, t, ui } from "../state.ts";
import { changesIn, livePanel } from "./panel.ts";

const STEPS = { Round: 6, Minute: 60, Hour: 3600, Day: 86_400 };

function fieldOf({ type, choices, range }: SettingConfig): DataField {
  if (type instanceof DataField) return type;
  if (type === Boolean) return new BooleanField();
  const options = { required: true, nullable: false, choices, ...range };
  return type === Number ? new NumberField(options) : new StringField(options);
}

function settingForm(config: SettingConfig): HTMLElement {
  const { namespace, key, id, name, hint, requiresReload } = config;
  const group = { label: name, hint, localize: true, rootId: "setting" };
  const change = async (): Promise<void> => {
    await game.settings.set(namespace, key, new FormDataExtended(form).object[id]);
    if (requiresReload) ui.notifications.info(t("ReloadNeeded"));
  };
  const submit = (event: Event): void => event.preventDefault();
  const fields = fieldGroup(fieldOf(config), group, { name: id, value: game.settings.get(namespace, key) });
  const form = h("form", { class: "standard-form", change, submit }, fields);
  return form;
}

function menuButton([key, menu]: [string, MenuConfig]): Child {
  const click = (): void => void new menu.type().render({ force: true });
  return (
    (!menu.restricted || game.user.isGM) && button(game.i18n.localize(menu.label), { "data-key": key, click })
  );
}

const shownSettings = (): SettingConfig[] =>
  [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (scope !== "world" || game.user.isGM),
  );

function systemSettings(): Child[] {
  return [
    h("h2", {}, t("Tab.settings")),
    ...shownSettings().map(settingForm),
    ...[...game.settings.menus].map(menuButton),
  ];
}

function tours(): Child[] {
  const listed = game.tours.filter(
    ({ config }) => Boolean(config.display) && (!config.restricted || game.user.isGM),
  );
  const buttons = listed.map((tour) =>
    button(tour.title, { "data-tour": tour.key, disabled: !tour.canStart, click: () => void tour.start() }),
  );
  return buttons.length ? [h("h2", {}, t("Tour.Title")), ...buttons] : [];
}

function users(): Child[] {
  const rows = game.users.map(({ id, name, color, active, isSelf }) => {
    const join = {
      href: `game?user=${encodeURIComponent(name)}`,
      target: "_blank",
      "aria-label": t("JoinAsNamed", { name }),
    };
    return h(
      "li",
      { class: active ? "active" : "", "data-user-id": id, style: `--user-color: ${text(color)}` },
      h("span", { class: "name" }, name),
      h("span", { class: "hint" }, t(isSelf ? "You" : active ? "Online" : "Offline")),
      !isSelf && h("a", join, t("Join"), " ", icon("arrow-up-right-from-square")),
    );
  });
  return [h("h2", {}, t("Users")), h("ul", { id: "players" }, ...rows)];
}

function clock(): Child[] {
  const { worldTime } = game.time;
  const time = new Date(worldTime * 1000).toISOString().slice(11, 19);
  const steps = Object.entries(STEPS).map(([name, seconds]) =>
    button(t(`Clock.${name}`), { "data-advance": seconds, click: () => void game.time.advance(seconds) }),
  );
  return [
    h("h2", {}, t("Clock.Title")),
    h("p", { id: "world-clock" }, t("Clock.Now", { day: Math.floor(worldTime / STEPS.Day) + 1, time })),
    game.user.isGM && h("div", { class: "toolbar" }, ...steps),
  ];
}

export function settingsPanel(): HTMLElement {
  const { title, version } = game.system;
  const about = h(
    "section",
    { class: "info" },
    h("h2", { class: "system" }, `${title} ${version}`),
    h("p", {}, t("Disclaimer")),
    h("p", { class: "hint" }, t("Generation", { generation: runtime.generation })),
  );
  const section = (draw: () => Child[], read: () => unknown): HTMLElement =>
    livePanel(
      { class: "section" },
      draw,
      changesIn(() => [game.user.isGM, read()]),
    );
  const sections = [
    section(users, () => game.users.map(({ id, name, color, active }) => [id, name, text(color), active])),
    section(clock, () => game.time.worldTime),
    section(systemSettings, () => [
      shownSettings().map(({ id, namespace, key }) => [id, game.settings.get(namespace, key)]),
      game.settings.menus.size,
    ]),
    section(tours, () => game.tours.map(({ key, canStart }) => [key, canStart])),
  ];
  return h("div", { class: "panel scrollable" }, about, ...sections);
}
