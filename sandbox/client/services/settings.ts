import { DataField } from "../../common/fields/base.ts";
import { DataModel, type ModelClass } from "../../common/model.ts";
import { deepClone } from "../../common/objects.ts";
import { isV14, wrongGeneration } from "../../common/runtime.ts";
import type { Data } from "../../common/types.ts";
import { ApplicationV2 } from "../apps/application.ts";
import { announce, game, getDocumentClass } from "../state.ts";

export interface SettingConfig {
  id: string;
  namespace: string;
  key: string;
  scope: "client" | "user" | "world";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Data;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?(value: unknown, options: Data, userId?: string): void;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) {
    const cleaned = type.clean(value);
    const failure = type.validate(cleaned);
    if (failure) throw failure;
    return cleaned;
  }
  if (value === null || value === undefined) return value;
  if (type === String || type === Number || type === Boolean)
    return (type as (value: unknown) => unknown)(value);
  const isModel = typeof type === "function" && type.prototype instanceof DataModel;
  return isModel ? new (type as ModelClass)(value as Data) : deepClone(value);
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();
  /** Stored world and user settings by key, which are needed before any document exists. */
  readonly #stored = new Map<string, Data>();

  constructor(stored: Data[]) {
    for (const source of stored) this.#remember(source);
  }

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    const id = `${namespace}.${key}`;
    this.settings.set(id, { scope: "client", ...config, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    if (!(config.type.prototype instanceof ApplicationV2))
      throw new Error("A menu's type must be an application class");
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const json =
      config.scope === "client" ? localStorage.getItem(config.id) : this.#stored.get(config.id)?.value;
    return cast(config, typeof json === "string" ? JSON.parse(json) : config.default);
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const config = this.#config(namespace, key);
    const json = JSON.stringify(cast(config, value) ?? null);
    if (config.scope === "client") {
      const changed = localStorage.getItem(config.id) !== json;
      localStorage.setItem(config.id, json);
      if (changed) config.onChange?.(this.get(namespace, key), options);
      announce();
    } else {
      const Setting = getDocumentClass("Setting");
      const stored = this.#stored.get(config.id);
      const user = config.scope === "user" ? game.userId : null;
      if (stored) await Setting.updateDocuments([{ _id: stored._id, value: json }], options);
      else await Setting.create({ key: config.id, value: json, user }, options);
    }
    return this.get(namespace, key);
  }

  /** Called on every page when a Setting document is written. */
  _onStored(source: Data, options: Data, userId: string): void {
    if (!this.#remember(source)) return;
    const config = this.settings.get(source.key as string);
    config?.onChange?.(this.get(config.namespace, config.key), options, userId);
  }

  #remember(source: Data): boolean {
    const applies = !source.user || source.user === game.userId;
    if (applies) this.#stored.set(source.key as string, source);
    return applies;
  }

  #config(namespace: string, key: string): SettingConfig {
    const id = `${namespace}.${key}`;
    if (id === "core.rollMode" && isV14()) wrongGeneration(`The setting ${id}`);
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }
}
