import { counterAt, dataOf } from "../data/actors.ts";
import { lootOf } from "../data/loot.ts";
import { markOf } from "../data/marker.ts";
import { baseRollData, rollData, type RollData } from "../data/roll-data.ts";
import { isConditionId } from "../rules/model/conditions/table.ts";
import { isCondition } from "../rules/model/marks/mark.ts";
import { iconPath } from "../system.ts";
import { delegates } from "./delegates.ts";
import { resizeTokens, tokenSizeIn } from "./token-size.ts";

export class OpenSkyActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  declare private isDerived: boolean;

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.isDerived = false;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.isDerived = true;
  }

  override getRollData(): RollData {
    const data = dataOf(this);
    if (!data) return { ...super.getRollData() };
    return this.isDerived ? rollData(data) : baseRollData(data);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!data.prototypeToken?.width) this.updateSource({ prototypeToken: tokenSizeIn(data) ?? {} });
    if (data.prototypeToken) return;
    const hero = (this.type as string) === "character";
    const { OWNER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
    const friendly = {
      actorLink: true,
      disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
      sight: { enabled: true },
    };
    // Foundry turns a token to face the way that it is dragged, which suits no portrait.
    const usual = { displayBars: OWNER, displayName: HOVER, lockRotation: true };
    this.updateSource({ prototypeToken: { ...usual, ...(hero && friendly) } });
    if (!lootOf(this)) return;
    const img = data.img ?? iconPath("types/loot");
    const disposition = CONST.TOKEN_DISPOSITIONS.NEUTRAL;
    this.updateSource({ img, prototypeToken: { actorLink: true, disposition, texture: { src: img } } });
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const size = tokenSizeIn(changed);
    const isResized = foundry.utils.getProperty(changed, "system.size") !== dataOf(this)?.size;
    if (size && isResized && !this.isToken) changed.prototypeToken = { ...size, ...changed.prototypeToken };
    return super._preUpdate(changed, options, user);
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const size = tokenSizeIn(changed);
    if (size && userId === game.userId && !this.pack) void resizeTokens(this, size);
  }

  /** A token's bar changes a counter by a difference, in its turn, so that no hit which is under way is lost. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const counter = counterAt(this, attribute);
    if (!counter) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await delegates.changeCounter?.(this, counter, isDelta ? { by: value } : { to: value });
    return this;
  }

  /** Conditions go through the rules, so that one set by a macro or by the tracker has its consequences. */
  override async toggleStatusEffect(
    statusId: string,
    options?: Actor.ToggleStatusEffectOptions,
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    if (!dataOf(this) || !isConditionId(statusId)) return super.toggleStatusEffect(statusId, options);
    const held = (): boolean =>
      dataOf(this)?.stats.marks.some((mark) => isCondition(mark) && mark.condition === statusId) ?? false;
    const had = held();
    const active = options?.active ?? !had;
    if (active === had) return had || undefined;
    await delegates.toggleCondition?.(this, statusId, active);
    if (held() === had) return undefined;
    return (
      active &&
      this.effects.find((effect) => markOf(effect) !== undefined && [...effect.statuses][0] === statusId)
    );
  }
}
