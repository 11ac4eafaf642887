import { deepClone, getProperty } from "../../common/objects.ts";
import { isV14, notImplemented } from "../../common/runtime.ts";
import { divide } from "../../common/strict.ts";
import type { Data } from "../../common/types.ts";
import { upgradeEffect } from "../../common/upgrade.ts";
import { statusEffect } from "../services/statuses.ts";
import { game } from "../state.ts";
import type { DocumentContext } from "./base.ts";
import { ClientDocument } from "./document.ts";
import type { User } from "./user.ts";

export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect";

  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;
  declare showIcon: number | undefined;

  static override migrateData(source: Data): Data {
    if (isV14()) upgradeEffect(source);
    return super.migrateData(source);
  }

  static async fromStatusEffect(statusId: string, options: DocumentContext = {}): Promise<ActiveEffect> {
    const { id, hud, order, ...data } = deepClone(statusEffect(statusId));
    const statuses = [...new Set([id, ...(data.statuses ?? [])])];
    if (statuses.length > 1 && !data._id)
      throw new Error(`The status "${id}" implies others, so it needs an _id`);
    const Effect = this.implementation as typeof ActiveEffect;
    return Effect._fromStatusEffect(id, { ...data, name: game.i18n.localize(data.name), statuses }, options);
  }

  static _fromStatusEffect(_statusId: string, data: Data, options: DocumentContext): Promise<ActiveEffect> {
    return Promise.resolve(new this(data, { ...options, fresh: true }));
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): ClientDocument | null {
    const onItem = this.parent?.documentName === "Item";
    return onItem && this.transfer ? (this.parent?.parent ?? null) : this.parent;
  }

  get isTemporary(): boolean {
    const { value, seconds, rounds, turns } = this.duration;
    return isV14() ? Number.isFinite(value) : [seconds, rounds, turns, this.statuses.size].some(Boolean);
  }

  override prepareBaseData(): void {
    if (isV14()) this.duration.value ??= Infinity;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    // v14 tracks whatever calls itself temporary, and may end it although it has no duration.
    const expires = isV14() && (this.isTemporary || Boolean(this.duration.expiry));
    if (expires) notImplemented("The expiry of core effect durations");
    return super._preCreate(data, options, user);
  }
}

divide(ActiveEffect.prototype, "ActiveEffect#", { v13: ["changes", "apply"] });

export function showsIcon(effect: ActiveEffect): boolean {
  return isV14()
    ? effect.showIcon === 2 || (effect.showIcon === 1 && effect.isTemporary)
    : effect.isTemporary;
}
