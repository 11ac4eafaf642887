import type { ModelContext } from "../../common/model.ts";
import { asData, deepClone, expandObject, getProperty, hide } from "../../common/objects.ts";
import { applyUpdate } from "../../common/operators.ts";
import { isV14, report, wrongGeneration } from "../../common/runtime.ts";
import type { Data } from "../../common/types.ts";
import { clamp } from "../../common/utils.ts";
import { canvas } from "../canvas/state.ts";
import type { Token } from "../canvas/token.ts";
import { Hooks } from "../services/hooks.ts";
import { statusEffect } from "../services/statuses.ts";
import { game, getDocumentClass } from "../state.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { DocumentContext } from "./base.ts";
import { applyChanges } from "./changes.ts";
import type { Combat } from "./combat.ts";
import { ClientDocument } from "./document.ts";
import type { EmbeddedCollection } from "./embedded.ts";
import { asKind } from "./kinds.ts";
import type { Item } from "./simple.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

const DEFAULT_ICON = "icons/svg/mystery-man.svg";

interface InitiativeOptions {
  createCombatants?: boolean;
  rerollInitiative?: boolean;
  initiativeOptions?: Data;
}

export class Actor extends ClientDocument {
  static override documentName = "Actor";

  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare statuses: Set<string>;
  declare overrides: Data;
  declare _completedPhases: Set<string>;

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: DEFAULT_ICON, texture: { src: DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  protected override _configure(context: DocumentContext): void {
    super._configure(context);
    hide(this, "statuses", new Set());
    hide(this, "overrides", {});
    hide(this, "_completedPhases", new Set());
  }

  override _initializeSource(data: Data, context?: ModelContext): Data {
    const source = super._initializeSource(data, context);
    const prototype = asData(source.prototypeToken);
    if (prototype.name === "") prototype.name = source.name;
    if (!data.img) source.img = (this.constructor as typeof Actor).getDefaultArtwork(source).img;
    return source;
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  override prepareData(): void {
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    if (isV14()) clearEffectData(this);
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (isV14()) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  applyActiveEffects(phase?: string): void {
    if (!isV14()) clearEffectData(this);
    else if (phase === undefined) wrongGeneration("applyActiveEffects() without a phase");
    else if (this._completedPhases.has(phase)) {
      report(`The effect phase "${phase}" ran twice for ${this.uuid}. Was super.prepareBaseData() skipped?`);
      return;
    } else this._completedPhases.add(phase);
    for (const effect of this.appliedEffects) for (const status of effect.statuses) this.statuses.add(status);
    applyChanges(this, isV14() ? phase : undefined);
  }

  getRollData(): unknown {
    return this.system;
  }

  /** Like Foundry's, this covers the viewed scene only. */
  getActiveTokens(linked = false, document = false): (Token | TokenDocument)[] {
    const tokens = this.getDependentTokens({ linked }).filter(({ parent }) => parent === canvas.scene);
    return document ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  getTokenDocument(data: Data = {}, context: DocumentContext = {}): Promise<TokenDocument> {
    const { randomImg, appendNumber, prependAdjective, ...prototype } = asData(this._source.prototypeToken);
    const source = applyUpdate({ ...deepClone(prototype), actorId: this.id }, expandObject(data));
    return Promise.resolve(
      asKind(new (getDocumentClass("Token"))(source, { ...context, fresh: true }), "Token"),
    );
  }

  async toggleStatusEffect(
    statusId: string,
    options: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const status = statusEffect(statusId);
    const ids = this.effects
      .filter(({ id, statuses }) =>
        status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
      )
      .map(({ id }) => id);
    if (ids.length) {
      if (!options.active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return options.active === true;
    }
    if (options.active === false) return undefined;
    const Effect = getDocumentClass("ActiveEffect") as typeof ActiveEffect;
    const effect = await Effect.fromStatusEffect(statusId);
    if (options.overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect.toObject(), { parent: this, keepId: true });
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const max = Number(getProperty(this, `system.${attribute}.max`));
    const updates = { [path]: isBar ? clamp(wanted, 0, max) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  async rollInitiative(options: InitiativeOptions = {}): Promise<Combat | null> {
    const { createCombatants = false, rerollInitiative = false, initiativeOptions } = options;
    if (!game.combat && !(game.user.isGM && canvas.scene)) return null;
    const tokens = this.getActiveTokens(false, true) as TokenDocument[];
    const Token = getDocumentClass("Token") as typeof TokenDocument;
    const combat = await Token._requireCombat();
    if (createCombatants && tokens.length) await Token.createCombatants(tokens);
    else if (createCombatants && !this.inCombat) {
      await combat.createEmbeddedDocuments("Combatant", [{ actorId: this.id }]);
    }
    const due = combat
      .getCombatantsByActor(this)
      .filter(({ initiative }) => rerollInitiative || initiative === null);
    return combat.rollInitiative(
      due.map(({ id }) => id),
      initiativeOptions,
    );
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (getProperty(this._source, "prototypeToken.texture.src") === DEFAULT_ICON) {
      this.updateSource({ "prototypeToken.texture.src": this.img });
    }
    return super._preCreate(data, options, user);
  }
}

function clearEffectData(actor: Actor): void {
  actor.overrides = {};
  actor.statuses.clear();
  actor._completedPhases.clear();
}
