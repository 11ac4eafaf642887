import { diceOf } from "../../core/formula.ts";
import { readInteger, readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { type Part, total, withoutZeros } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { EffectContext } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { boostsOn, boostWith } from "../../model/characters/conditional-boosts.ts";
import { defenseParts, isDefenseless, isFlatFooted } from "../../model/characters/defense.ts";
import { attackBonusParts, type AttackProfile, tagsOfProfile } from "../../model/checks/attack-profile.ts";
import type { Check } from "../../model/checks/check.ts";
import { type Circumstances, type Style, STYLES } from "../../model/checks/circumstances.ts";
import { tagScope } from "../../model/checks/occasion.ts";
import { SITUATION_IDS, SITUATIONS } from "../../model/checks/situations.ts";
import type { Position } from "../../model/map/map.ts";
import { feetMoved } from "../actions/walking.ts";
import { dodge } from "../effort/hero-points.ts";
import { coverPart, COVERS } from "../map/cover.ts";
import { gapBetween, gapTo } from "../map/reach.ts";
import { defenseOfAim, readCalledShot } from "../objects/called-shots.ts";
import { situationParts } from "../positions/situations.ts";
import { blurParts, perceive } from "../senses/perception.ts";
import { TOTAL_CONCEALMENT } from "../senses/sighting.ts";
import { feintAgainst } from "./feint.ts";
import { occasionOf } from "./occasions.ts";
import { rollD20 } from "./roll.ts";

export const dodgeChoice = (rowKey: string): string => `${rowKey}-dodge`;

const PER_INCREMENT = -2;
const LEAST_INCREMENT = 5;

/** One attack on one target. */
export interface Attack extends AttackProfile, Pick<Check, "withPower" | "surged"> {
  /** Who rolls. */
  readonly who: string;
  /** Whose token it comes from, if that is a construct which they direct. */
  readonly from?: string;
  readonly target: string;
  readonly circumstances?: Circumstances;
}

function checkStyle(
  ctx: RowContext,
  who: string,
  targets: readonly string[],
  typed: unknown = "normal",
): Style {
  const style = readOption(typed, "field.style", STYLES);
  for (const target of style === "normal" ? [] : targets) {
    const slots = { target: ctx.nameOf(target), style: `style.${style}` };
    if (!isDefenseless(ctx.get(target))) refuse("notDefenseless", slots);
    if (style !== "routine" && gapBetween(ctx, who, target)?.close === false) refuse("notClose", slots);
  }
  return style;
}

export function readCircumstances(
  ctx: RowContext,
  who: string,
  targets: readonly string[],
  asked: Circumstances,
): Circumstances {
  const { bonus, style, cover, concealment } = asked;
  const read = {
    bonus: readInteger(bonus ?? 0, "part.situation", -LIMITS.bonus, LIMITS.bonus) || undefined,
    style: style && checkStyle(ctx, who, targets, style),
    cover: cover === undefined ? undefined : readInteger(cover, "stat.cover", 0, COVERS.length - 1),
    concealment: readInteger(concealment ?? 0, "stat.concealment", 0, TOTAL_CONCEALMENT) || undefined,
  };
  return Object.assign(read, readCalledShot(ctx, who, targets, asked));
}

function rangePenalty(
  attacker: Character,
  { melee, increment, freeIncrements = 0 }: AttackProfile,
  feet = 0,
): Part {
  if (melee || !increment || increment < 0) return ["part.range", 0];
  const step = Math.max(
    Math.min(increment, LEAST_INCREMENT),
    increment + total(boostsTo(attacker, "increment")),
  );
  return ["part.range", PER_INCREMENT * Math.max(0, Math.floor(feet / step) - freeIncrements)];
}

/** What `using(name)` finds of an attack before it is rolled. */
export const attackTags = (ctx: RowContext, attack: Pick<Attack, "who" | "melee" | "tags">): string[] => [
  ...tagsOfProfile(attack),
  ...(ctx.doing.get(attack.who)?.tags ?? []),
];

/** The target's Defense, and all that `using(name)` finds of the attack. */
function defenseAgainst(
  ctx: RowContext,
  attack: Attack,
  situations: readonly Part[],
): { dcParts: Part[]; tags: string[] } {
  const { who, from = who, target, melee, touch, ignoresArmor, ignoresCover = 0, circumstances } = attack;
  const attacker = ctx.get(who);
  const defender = ctx.get(target);
  const own = attackTags(ctx, attack);
  const noticed = situations.length
    ? SITUATION_IDS.filter((id) => situations.some(([label]) => label === SITUATIONS[id]))
    : [];
  const flatFooted = noticed.includes("unseen") || defender.fight?.flatFooted;
  const cover = coverPart(ctx, from, target, "defense", {
    called: circumstances?.cover,
    ignored: ignoresCover + boostWith(attacker, "ignoresCover", own),
  });
  const tags = [...own, ...noticed];
  if (isFlatFooted(defender, flatFooted)) tags.push("flatFooted");
  if (cover[1]) tags.push("cover");
  if (feetMoved(attacker)) tags.push("moved");
  const parts = defenseParts(defender, {
    against: melee ? "melee" : "ranged",
    attacker: from,
    dodgeDeniedBy: feintAgainst(attacker, target),
    touch,
    ignoresArmor,
    flatFooted,
    occasion: occasionOf(ctx, target, tags, from),
  });
  return { dcParts: withoutZeros(defenseOfAim(defender, [...parts, cover], circumstances)), tags };
}

/** One who may roll a miss chance again misses only if both rolls do. */
const afterRerolls = (chance: number, rerolls: number): number =>
  chance && Math.round(100 * (chance / 100) ** (1 + Math.max(0, rerolls)));

/**
 * Builds every d20 attack roll: the attacker's bonus, range, the target's Defense, cover and concealment.
 * What bears on other rolls as well, such as conditions, is added by the rulebook's steps.
 */
export function buildAttack(ctx: RowContext, attack: Attack): Check {
  const { who, from = who, target, melee, touch, withPower, surged } = attack;
  const { bonus = 0, style, concealment } = attack.circumstances ?? {};
  const attacker = ctx.get(who);
  const gap = gapBetween(ctx, from, target);
  const situations = situationParts(ctx, attack);
  const { dcParts, tags } = defenseAgainst(ctx, attack, situations);
  const occasion = occasionOf(ctx, who, tags, target);
  const rerolls = total(boostsOn(attacker, "missReroll", occasion));
  return {
    tags,
    who,
    kind: "attack",
    name: "attack",
    label: touch ? "roll.touchAttack" : "roll.attack",
    parts: [
      ...attackBonusParts(attacker, attack, occasion, target),
      ["part.situation", bonus],
      rangePenalty(attacker, attack, gap?.feet),
      ...situations,
      ...(melee ? [] : blurParts(ctx, who, target)),
    ],
    dc: total(dcParts),
    dcParts,
    dcOf: target,
    attack: { target, melee, close: gap?.close ?? melee },
    fixed: style === "routine" ? 10 : undefined,
    missChance: afterRerolls(perceive(ctx, who, target, concealment).missChance, rerolls) || undefined,
    versus: target,
    withPower,
    surged,
  };
}

const PLACE_DEFENSE = 10;

/** Rolls against a fixed Defense, as of a square or an area, which neither dodges nor suffers critical hits. */
export function rollAttackOnPlace(
  ctx: RowContext,
  attack: Omit<Attack, "target">,
  place?: Position,
): boolean {
  const { who, circumstances } = attack;
  const attacker = ctx.get(who);
  const tags = attackTags(ctx, attack);
  const distance = place && gapTo(ctx, who, [place])?.feet;
  const parts: Part[] = [
    ...attackBonusParts(attacker, attack, () => ({ ...tagScope(tags), distance: distance ?? 0 })),
    ["part.situation", circumstances?.bonus ?? 0],
    rangePenalty(attacker, attack, distance),
  ];
  const check = { who, kind: "attack", name: "attack", label: "roll.attack", tags, parts } as const;
  return rollD20(ctx, { ...check, dc: PLACE_DEFENSE }).success;
}

export function isConcealed(ctx: RowContext, who: string, chance = 0): boolean {
  const missed =
    chance > 0 &&
    ctx.rollAmount(ctx.uniqueName("concealment"), diceOf(1, 100), { label: "roll.concealment" }) <= chance;
  if (missed) ctx.note(who, "concealed", { chance });
  return missed;
}

export type AttackHit = EffectContext["hit"] & Pick<Check, "tags"> & { readonly total: number };

/** Rolls to hit. Undefined on a miss; otherwise what kind of hit it was. */
export function rollAttack(ctx: RowContext, attack: Attack): AttackHit | undefined {
  const { who, target } = attack;
  const style = attack.circumstances?.style;

  if (target === ctx.row.who && ctx.card.choices[dodgeChoice(ctx.row.key)] && ctx.isFirst("dodge"))
    dodge(ctx, target);
  // The steps before a roll add to its terms, so the confirming roll gets a copy of its own.
  const check = buildAttack(ctx, attack);
  const { tags = [] } = check;
  const widened = total(boostsOn(ctx.get(who), "threatRange", occasionOf(ctx, who, tags, target)));
  const threat = Math.min(
    20,
    ((attack.threat ?? 0) || 20) - widened + total(boostsTo(ctx.get(target), "threat")),
  );
  const confirming = {
    ...check,
    parts: [...check.parts],
    name: "confirm",
    label: "roll.confirm",
    missChance: undefined,
  };
  const { success, natural = 0, total: rolled } = rollD20(ctx, check);
  ctx.row.result = "miss";
  if (!success || isConcealed(ctx, who, check.missChance)) return undefined;

  const finishing = style === "finish" || style === "kill" ? style : undefined;
  const critical =
    finishing !== undefined ||
    (natural >= threat &&
      !attack.harmless &&
      (boostWith(ctx.get(who), "confirms", tags) > 0 || rollD20(ctx, confirming).success));
  ctx.row.result = critical ? "critical" : "hit";
  return { critical, finishing, total: rolled, tags };
}
