import { readOption } from "../../core/input.ts";
import { literalLabel, type Part } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { checkCanAct, whyCannotAct } from "../../mechanics/actions/can-act.ts";
import { rollD20 } from "../../mechanics/checks/roll.ts";
import { stabilise } from "../../mechanics/conditions/injury.ts";
import { conditionMarksOn, woundsOf } from "../../mechanics/conditions/marks.ts";
import { hasRecoveryCheck, rollRecovery } from "../../mechanics/conditions/recovery.ts";
import { easeFatigue, exertionOf } from "../../mechanics/effort/fatigue.ts";
import { dodge, spendHeroPoint } from "../../mechanics/effort/hero-points.ts";
import { endEffect, ongoingOn, removeMark, startEffectForARound } from "../../mechanics/marks/ongoing.ts";
import { SURGE_STUN } from "../../mechanics/surges/triggers.ts";
import type { Character } from "../../model/characters/character.ts";
import { isDefenseless } from "../../model/characters/defense.ts";
import { isCondition, type Mark } from "../../model/marks/mark.ts";
import type { PowerStrength } from "../../model/powers/levels.ts";
import type { Power } from "../../model/powers/power.ts";
import { readGifts } from "../../powers/ap/gift-input.ts";
import { activityOf } from "../../powers/definition/needs.ts";
import { ranksOf } from "../../powers/definition/stats.ts";
import { activatedStrength, presentStrength, strengthOfMark } from "../../powers/definition/strength.ts";
import { powerOf } from "../../powers/use/preparation.ts";

export interface HeroPointIntent extends ActorIntent {
  readonly type: "heroPoint";
  readonly use: HeroUse;
  /** The condition to recover from, or the target's running power to counter. */
  readonly mark?: string;
  /** The power to counter with. */
  readonly item?: string;
  /** A heroic feat or, for one that the GM is to play, only its name. */
  readonly feat?: Power;
  readonly text?: string;
}

/** Stunned by name, with all else that a surge's stun brings. */
function stunsOf({ marks }: Character): Mark[] {
  const stuns = marks.filter((mark) => isCondition(mark) && mark.condition === "stunned" && !mark.pinned);
  return stuns.length ? marks.filter((mark) => stuns.includes(mark) || mark.cause === SURGE_STUN) : [];
}

const powerCheckParts = ({ ranks, level }: PowerStrength): Part[] => [
  ["part.ranks", ranks],
  ["field.level", level],
];

function counter(ctx: RowContext, intent: HeroPointIntent): void {
  const { actor, targets } = intent;
  const power = powerOf(ctx, intent);
  checkCanAct(ctx, actor, activityOf(power, "free"));
  if (!ranksOf(ctx.get(actor), power)) refuse("noRanks", { power: literalLabel(power.name) });
  const strength = activatedStrength(ctx, actor, presentStrength(ctx.get(actor), power), power.innate);
  if (!strength.ranks) {
    ctx.note(actor, "failsToStart", { power: literalLabel(power.name) });
    return;
  }
  const parts = powerCheckParts(strength);
  const ours = rollD20(ctx, {
    who: actor,
    kind: "power",
    name: "counter",
    label: literalLabel(power.name),
    parts,
    withPower: true,
  });
  if (!targets.length) return;
  ctx.recordFact("countering", 1);
  ctx.recordFact("total", ours.total);
}

interface HeroRule {
  /** Whether there is anything for it to do. */
  readonly open?: (character: Character) => boolean;
  readonly spend?: (ctx: RowContext, intent: HeroPointIntent) => void;
}

const USES = {
  dodge: { open: (character) => !isDefenseless(character) },
  shakeOff: {
    open: (character) => stunsOf(character).length > 0,
    spend(ctx, { actor }) {
      for (const mark of stunsOf(ctx.get(actor))) removeMark(ctx, actor, mark);
    },
  },
  cancelFatigue: {
    open: (character) => exertionOf(character).some(({ firm }, worse) => !worse && !firm),
    spend(ctx, { actor }) {
      const [worst] = exertionOf(ctx.get(actor));
      if (worst) easeFatigue(ctx, actor, worst);
    },
  },
  recover: {
    open: ({ marks }) => marks.filter(isCondition).some(hasRecoveryCheck),
    spend(ctx, { actor, mark }) {
      const open = conditionMarksOn(ctx, actor).filter(hasRecoveryCheck);
      rollRecovery(ctx, actor, open.find(({ id }) => !mark || id === mark) ?? refuse("markGone"));
    },
  },
  stabilise: {
    open: (character) => woundsOf(character).length > 0,
    spend: (ctx, { actor }) => stabilise(ctx, actor),
  },
  feat: {
    spend(ctx, { actor, feat, text }) {
      const name = feat?.name ?? text?.trim();
      startEffectForARound(ctx, actor, {
        cause: name ? literalLabel(name) : "heroUse.feat",
        ...(feat && { img: feat.img, points: 1, gift: { kind: "advantage", name: feat.name, power: feat } }),
      });
    },
  },
  counter: { open: ({ build }) => build.powers.length > 0, spend: counter },
  inspiration: {},
  control: {},
} satisfies Record<string, HeroRule>;

export type HeroUse = keyof typeof USES;
const RULES: Readonly<Record<HeroUse, HeroRule>> = USES;

export const heroUsesOf = (character: Character): HeroUse[] =>
  whyCannotAct(character, {}) ? [] : keysOf(RULES).filter((use) => RULES[use].open?.(character) ?? true);

export const useHeroPoint: Procedure<HeroPointIntent> = {
  validate(ctx, intent) {
    const use = readOption(intent.use, "field.heroUse", keysOf(RULES));
    const character = ctx.get(intent.actor);
    if (use === "cancelFatigue" && exertionOf(character).length && !heroUsesOf(character).includes(use))
      refuse("firmFatigue");
    if (!heroUsesOf(character).includes(use))
      refuse("nothingToBuy", { name: ctx.nameOf(intent.actor), use: `heroUse.${use}` });
    const [gift] =
      (use === "feat" && intent.feat && readGifts([{ kind: "advantage", power: intent.feat }])) || [];
    return {
      ...intent,
      use,
      feat: gift?.power,
      targets: use === "counter" && intent.mark ? intent.targets.slice(0, 1) : [],
    };
  },

  heading: (_ctx, { use }) => ({ title: `heroUse.${use}` }),

  open(ctx, intent) {
    if (intent.use === "dodge") dodge(ctx, intent.actor);
    else spendHeroPoint(ctx, intent.actor, intent.use);
    RULES[intent.use].spend?.(ctx, intent);
  },

  target(ctx, intent, who) {
    const mark = ongoingOn(ctx, who).find(({ id }) => id === intent.mark);
    if (!mark?.power) refuse("markGone");
    if (!ctx.fact("countering")) return;
    const parts = powerCheckParts(
      strengthOfMark(ctx.state.character(mark.maker ?? "") ?? ctx.get(who), mark),
    );
    const held = rollD20(ctx, {
      who,
      kind: "power",
      name: "hold",
      label: mark.cause,
      parts,
      dc: ctx.fact("total"),
      opposed: true,
    }).success;
    ctx.row.result = held ? "won" : "lost";
    if (!held) endEffect(ctx, who, mark);
  },
};
