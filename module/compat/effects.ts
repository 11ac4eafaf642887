import { asV14, isV14 } from "./generation.ts";

const { TypeDataModel } = foundry.abstract;

/** v14 wants an effect's subtype built on a model of its own, which carries `changes`. */
const v14Model = asV14<{ ActiveEffectTypeDataModel?: typeof TypeDataModel }>(
  foundry.data,
).ActiveEffectTypeDataModel;

export const EffectModel: typeof TypeDataModel = v14Model ?? TypeDataModel;

export const coreEffectFields = (): object => v14Model?.defineSchema() ?? {};

const [NEVER, ALWAYS] = [0, 2];

/** On v14 a status alone no longer puts an icon on the token. */
export const iconFields = (shown: boolean): object => (isV14() ? { showIcon: shown ? ALWAYS : NEVER } : {});

/** v13 draws the effects that are temporary. v14 has `showIcon` for that, and sees to the expiry of temporary ones. */
export const iconNeedsTemporary = (): boolean => !isV14();

export const isShownOnToken = (effect: ActiveEffect.Implementation): boolean =>
  isV14() ? asV14<{ showIcon: number }>(effect).showIcon === ALWAYS : effect.isTemporary;
