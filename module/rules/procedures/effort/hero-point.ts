import { oneOf } from "../../core/input.ts";
import { named, type Part } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import type { Acting, Procedure } from "../../engine/procedure.ts";
import type { Play } from "../../engine/row-context.ts";
import { roll } from "../../mechanics/checks/roll.ts";
import { stabilise } from "../../mechanics/conditions/injury.ts";
import { conditionsOn, woundsOf } from "../../mechanics/conditions/marks.ts";
import { hasRecoveryCheck, rollRecovery } from "../../mechanics/conditions/recovery.ts";
import { easeFatigue, exertionOf } from "../../mechanics/effort/fatigue.ts";
import { dodge, spendHeroPoint } from "../../mechanics/effort/hero-points.ts";
import { end, removeMark, runningOn, startForARound } from "../../mechanics/marks/ongoing.ts";
import { SURGE_STUN } from "../../mechanics/surges/triggers.ts";
import type { Character } from "../../model/characters/character.ts";
import { afflictionsOf } from "../../model/conditions/summary.ts";
import { isCondition, type Mark } from "../../model/marks/mark.ts";
import type { Strength } from "../../model/powers/levels.ts";
import { fullStrength } from "../../powers/definition/stats.ts";
import { powerOf } from "../../powers/use/preparation.ts";

export interface HeroPointIntent extends Acting {
  readonly type: "heroPoint";
  readonly use: HeroUse;
  /** The condition to recover from, or the target's running power to counter. */
  readonly mark?: string;
  /** The power to counter with. */
  readonly item?: string;
  /** The name of a heroic feat. */
  readonly text?: string;
}

/** Stunned by name, with all else that a surge's stun brings. */
function stunsOf({ marks }: Character): Mark[] {
  const stuns = marks.filter((mark) => isCondition(mark) && mark.condition === "stunned" && !mark.pinned);
  return stuns.length ? marks.filter((mark) => stuns.includes(mark) || mark.cause === SURGE_STUN) : [];
}

const powerCheckParts = ({ ranks, level }: Strength): Part[] => [
  ["part.ranks", ranks],
  ["field.level", level],
];

function counter(play: Play, intent: HeroPointIntent): void {
  const { actor, targets } = intent;
  const power = powerOf(play, intent);
  const parts = powerCheckParts(fullStrength(play.get(actor), power));
  const ours = roll(play, {
    who: actor,
    kind: "power",
    name: "counter",
    label: named(power.name),
    parts,
    withPower: true,
  });
  if (targets.length) play.record("total", ours.total);
}

interface HeroRule {
  /** Whether there is anything for it to do. */
  readonly open?: (character: Character) => boolean;
  readonly spend?: (play: Play, intent: HeroPointIntent) => void;
}

const USES = {
  dodge: {},
  shakeOff: {
    open: (character) => stunsOf(character).length > 0,
    spend(play, { actor }) {
      for (const mark of stunsOf(play.get(actor))) removeMark(play, actor, mark);
    },
  },
  cancelFatigue: {
    open: (character) => exertionOf(character).some(({ firm }, worse) => !worse && !firm),
    spend(play, { actor }) {
      const [worst] = exertionOf(play.get(actor));
      if (worst) easeFatigue(play, actor, worst);
    },
  },
  recover: {
    open: ({ marks }) => marks.filter(isCondition).some(hasRecoveryCheck),
    spend(play, { actor, mark }) {
      const open = conditionsOn(play, actor).filter(hasRecoveryCheck);
      rollRecovery(play, actor, open.find(({ id }) => !mark || id === mark) ?? refuse("markGone"));
    },
  },
  stabilise: {
    open: (character) => woundsOf(character).length > 0,
    spend: (play, { actor }) => stabilise(play, actor),
  },
  feat: {
    spend: (play, { actor, text }) =>
      startForARound(play, actor, { cause: text?.trim() ? named(text.trim()) : "heroUse.feat" }),
  },
  counter: { open: ({ build }) => build.powers.length > 0, spend: counter },
  inspiration: {},
  control: {},
} satisfies Record<string, HeroRule>;

export type HeroUse = keyof typeof USES;
const RULES: Readonly<Record<HeroUse, HeroRule>> = USES;

export const heroUsesOf = (character: Character): HeroUse[] =>
  afflictionsOf(character).has("dead")
    ? []
    : keysOf(RULES).filter((use) => RULES[use].open?.(character) ?? true);

export const useHeroPoint: Procedure<HeroPointIntent> = {
  settle(play, intent) {
    const use = oneOf(intent.use, "field.heroUse", keysOf(RULES));
    const character = play.get(intent.actor);
    if (use === "cancelFatigue" && exertionOf(character).length && !heroUsesOf(character).includes(use))
      refuse("firmFatigue");
    if (!heroUsesOf(character).includes(use))
      refuse("nothingToBuy", { name: play.nameOf(intent.actor), use: `heroUse.${use}` });
    return { ...intent, use, targets: use === "counter" && intent.mark ? intent.targets.slice(0, 1) : [] };
  },

  heading: (_play, { use }) => ({ title: `heroUse.${use}` }),

  open(play, intent) {
    if (intent.use === "dodge") dodge(play, intent.actor);
    else spendHeroPoint(play, intent.actor, intent.use);
    RULES[intent.use].spend?.(play, intent);
  },

  target(play, intent, who) {
    const mark = runningOn(play, who).find(({ id }) => id === intent.mark);
    if (!mark?.power) refuse("markGone");
    const parts = powerCheckParts(mark.power);
    const held = roll(play, {
      who,
      kind: "power",
      name: "hold",
      label: mark.cause,
      parts,
      dc: play.fact("total"),
      opposed: true,
    }).success;
    play.row.result = held ? "won" : "lost";
    if (!held) end(play, who, mark);
  },
};
