import { DISPOSITIONS } from "../../common/constants.ts";
import { applyDelta } from "../../common/delta.ts";
import { NumberField } from "../../common/fields/scalars.ts";
import { DataModel } from "../../common/model.ts";
import { asData, deepClone, getProperty, hide, isObject, records, text } from "../../common/objects.ts";
import { replacement } from "../../common/operators.ts";
import type { Data, ElevatedPoint, Point } from "../../common/types.ts";
import { canvas } from "../canvas/state.ts";
import type { Token } from "../canvas/token.ts";
import { Hooks } from "../services/hooks.ts";
import { game, getDocumentClass } from "../state.ts";
import type { Actor } from "./actor.ts";
import type { DocumentContext } from "./base.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { ClientDocument } from "./document.ts";
import { asKind } from "./kinds.ts";
import { movedTo, planMovement } from "./movement.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

import type { LightData } from "./scene.ts";
import { type ModeSetting, prepareModes } from "./token-modes.ts";

/** How long prepared x and y stay behind the source, as they do while Foundry animates a move. */
const ANIMATION_MS = 250;

type Placement = Partial<ElevatedPoint & { width: number; height: number }>;
type Waypoint = Partial<ElevatedPoint> & { action?: string };

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

export class TokenDocument extends ClientDocument {
  static override documentName = "Token";

  declare parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare delta: Data | null;
  declare movementAction: string | null;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare rotation: number;
  declare alpha: number;
  declare light: LightData;
  declare sight: { enabled: boolean; range: number | null; angle: number };
  declare detectionModes: (ModeSetting & { id: string })[] | Record<string, ModeSetting>;
  declare texture: { src: string | null };
  declare bar1: { attribute?: string | null };
  declare bar2: { attribute?: string | null };
  declare _synthetic: Actor | null;
  declare _lag: Point | null;

  static async _requireCombat(): Promise<Combat> {
    const data = { scene: game.scenes.current?.id, active: true };
    return game.combat ?? ((await getDocumentClass("Combat").create(data)) as Combat);
  }

  static async createCombatants(
    tokens: TokenDocument[],
    options: { combat?: Combat } = {},
  ): Promise<unknown[]> {
    const combat = options.combat ?? (await this._requireCombat());
    const data = tokens
      .filter((token) => !combat.getCombatantsByToken(token).length)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
    return combat.createEmbeddedDocuments("Combatant", data);
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    if (!this._synthetic) {
      // Kept before it is prepared, since preparation may come back here through `actor.token`.
      const context = { parent: this, unprepared: true };
      this._synthetic = asKind(
        new (getDocumentClass("Actor"))(syntheticSource(this, base), context),
        "Actor",
      );
      this._synthetic._safePrepareData();
    }
    return this._synthetic;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get object(): Token | null {
    return (this.parent === canvas.scene ? canvas.tokens?.get(this.id) : undefined) ?? null;
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get movementHistory(): Data[] {
    return records(this._source._movementHistory);
  }

  _inferMovementAction(): string {
    return "walk";
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get isSecret(): boolean {
    return this.disposition === DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  protected override _configure(context: DocumentContext): void {
    super._configure(context);
    hide(this, "_synthetic", null);
    hide(this, "_lag", null);
  }

  override prepareBaseData(): void {
    this.name ||= text(this.actor?.name);
    if (this.bar1.attribute === undefined) this.bar1.attribute = game.system.primaryTokenAttribute ?? null;
    if (this.bar2.attribute === undefined) this.bar2.attribute = game.system.secondaryTokenAttribute ?? null;
    Object.assign(this, this._lag);
    this.sight.range ??= Infinity;
    this._prepareDetectionModes();
    this._equipDelta();
  }

  /** Foundry's delta is a document. Here it is plain data, with an `update` that goes through the token. */
  _equipDelta(): void {
    if (!this.delta) return;
    hide(this.delta, "update", async (data: Data, { recursive = true, ...options }: Data = {}) => {
      const replaced = Object.entries(data).map(([key, value]) => replacement(key, value));
      const delta: unknown = recursive ? data : Object.assign({}, ...replaced);
      return (await this.update({ delta }, options)) && this.delta;
    });
  }

  _prepareDetectionModes(): void {
    prepareModes(this);
  }

  override _commit(diff: Data): void {
    if ("x" in diff || "y" in diff) {
      const lag = (this._lag = { x: this.x, y: this.y });
      setTimeout(() => {
        if (this._lag === lag) Object.assign(this, { x: this._source.x, y: this._source.y, _lag: null });
      }, ANIMATION_MS);
    }
    super._commit(diff);
    if ("actorId" in diff || "actorLink" in diff) this._synthetic = null;
    else if ("delta" in diff) this._refreshActor(true);
  }

  _takeDelta(delta: Data): void {
    this._source.delta = delta;
    this.delta = deepClone(delta);
    this._equipDelta();
    this._refreshActor(false);
  }

  /** Rebuilds the synthetic actor in place, so that references to it and to its items stay good. */
  _refreshActor(render: boolean): void {
    const base = this.baseActor;
    if (!base) this._synthetic?._closeApps();
    if (!base || !this._synthetic) return;
    this._synthetic._adopt(syntheticSource(this, base));
    this._synthetic.reset();
    if (render) this._synthetic.render();
  }

  override _closeApps(): void {
    super._closeApps();
    this._synthetic?._closeApps();
  }

  getSize({ width = this.width, height = this.height }: Placement = {}): { width: number; height: number } {
    const { x, y } = this.parent?.grid._extent({ x: width, y: height }) ?? {
      x: width * 100,
      y: height * 100,
    };
    return { width: x, height: y };
  }

  getCenterPoint(data: Placement = {}): Required<ElevatedPoint> {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getBarAttribute(barName: "bar1" | "bar2", options: { alternative?: string } = {}): BarAttribute | null {
    const attribute = options.alternative ?? this[barName].attribute;
    if (!attribute) return null;
    const system = this.actor?.system;
    const data = getProperty(system, attribute);
    const isBar = isObject(data) && "value" in data && "max" in data;
    const path = isBar ? `${attribute}.value` : attribute;
    const editable = !(system instanceof DataModel) || system.schema.getField(path) instanceof NumberField;
    if (isBar) return { type: "bar", attribute, value: Number(data.value), max: Number(data.max), editable };
    return typeof data === "number" ? { type: "value", attribute, value: data, editable } : null;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (active) await (this.constructor as typeof TokenDocument).createCombatants([this]);
    else await this.combatant?.delete();
    return this.inCombat;
  }

  /** Resolves to whether the token got all the way: a wall cuts the move short. */
  async move(
    waypoints: Waypoint | Waypoint[],
    { method, constrainOptions, ...options }: Data = {},
  ): Promise<boolean> {
    const movement = { [this.id]: { waypoints: [waypoints].flat(), method, constrainOptions } };
    const stopped = planMovement(this, {}, { movement })?.constrained;
    return (await this.update({}, { ...options, movement })) !== undefined && !stopped;
  }

  async clearMovementHistory(): Promise<void> {
    if (this.movementHistory.length) await this.update({ _movementHistory: [] });
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    const movement = planMovement(this, changes, options);
    for (const key of ["x", "y", "elevation"]) Reflect.deleteProperty(changes, key);
    if (movement && Hooks.call("preMoveToken", this, movement, options)) {
      Object.assign(changes, movedTo(movement));
      options._movement = { ...asData(options._movement), [this.id]: movement };
    }
    return super._preUpdate(changes, options, user);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const movement = asData(options._movement)[this.id];
    if (movement) Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (userId !== game.userId) return;
    for (const combat of game.combats)
      for (const each of combat.getCombatantsByToken(this)) void each.delete();
  }
}

function syntheticSource(token: TokenDocument, base: Actor): Data {
  return applyDelta(base._source, asData(token._source.delta));
}
