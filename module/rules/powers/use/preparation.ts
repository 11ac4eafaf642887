import { readInteger } from "../../core/input.ts";
import { literalLabel } from "../../core/parts.ts";
import { Refusal, refuse } from "../../core/refusal.ts";
import type { ActorIntent, CardHeading } from "../../engine/procedure.ts";
import { RowContext } from "../../engine/row-context.ts";
import { type Effort, levelsOf, RANKS_PER_LEVEL } from "../../mechanics/effort/effort.ts";
import { readSource } from "../../mechanics/energy/paying.ts";
import { usualSource } from "../../mechanics/energy/sources.ts";
import type { Gift } from "../../model/ap/gift.ts";
import type { Tactics } from "../../model/ap/tactics.ts";
import type { Circumstances } from "../../model/checks/circumstances.ts";
import type { EnergySource } from "../../model/gear/energy-source.ts";
import { findGear } from "../../model/gear/gear.ts";
import type { Picks } from "../../model/powers/choices.ts";
import type { PowerStrength } from "../../model/powers/levels.ts";
import { findPower, isAggressive, isRanked, type Power } from "../../model/powers/power.ts";
import type { Contact } from "../../model/telepathy/minds.ts";
import { whyUnlearned } from "../advancement/ranks.ts";
import { type PreparedPower, preparePower } from "../definition/prepared.ts";
import { checkPower, fullStrength, powerError } from "../definition/stats.ts";
import type { Aim } from "./aim.ts";
import { feltBy } from "./felt.ts";

export interface PowerIntent extends ActorIntent, Circumstances, Omit<Aim, "targets"> {
  readonly type: "power";
  readonly item: string;
  /** Full level when left out. */
  readonly level?: number;
  readonly picks?: Picks;
  readonly effort?: Effort;
  readonly contact?: Contact;
  readonly tactics?: Tactics;
  readonly gifts?: readonly Gift[];
  /** It takes a Concentration check in place of provoking. */
  readonly defensively?: boolean;
  /** The usual one when left out. On a card, that is Health. */
  readonly source?: EnergySource;
}

type Chosen = Pick<PowerIntent, "actor" | "item" | "level" | "picks" | "effort" | "source">;

export const powerOf = (ctx: RowContext, { actor, item }: { actor: string; item?: string }): Power =>
  findPower(ctx.get(actor).build, item) ?? refuse("itemGone");

export function strengthOf(ctx: RowContext, intent: Chosen): PowerStrength {
  const user = ctx.get(intent.actor);
  const power = powerOf(ctx, intent);
  const fault = powerError(power);
  if (fault) throw new Refusal(fault);
  if (!fullStrength(user, power).ranks) refuse("noRanks", { power: literalLabel(power.name) });
  const effort = levelsOf(intent.effort);
  if (!isRanked(power) && effort) refuse("noEffortOn", { power: literalLabel(power.name) });
  const { ranks, level } = fullStrength(user, power, RANKS_PER_LEVEL * effort);
  const unlearned = level === 1 && whyUnlearned(user, power, ranks);
  if (unlearned) ctx.forbid(unlearned.key, unlearned.slots);
  const charge = intent.source?.kind === "charge" ? findGear(user, intent.source.item) : undefined;
  if (charge && effort) refuse("presetCharge", { item: literalLabel(charge.name) });
  return {
    ranks,
    level: charge
      ? Math.min(charge.level, level)
      : readInteger(intent.level ?? level, "field.level", 1, level),
  };
}

/** Fills in the choices whose options depend on the user: another power of theirs, one that they have felt, or a form. */
function withUsualPicks(ctx: RowContext, { actor, picks }: Chosen, power: Power): Picks | undefined {
  const user = ctx.get(actor);
  const usual = (style: string): string | undefined => {
    if (style === "felt") return feltBy(user)[0];
    if (style !== "power") return style === "form" ? power.forms[0]?.name : undefined;
    const others = user.build.powers.filter(({ id }) => id !== power.id);
    return (others.find(isAggressive) ?? others[0])?.id;
  };
  const open = power.choices.filter(({ when, style, id }) => when === "use" && usual(style) && !picks?.[id]);
  for (const { style, id } of power.choices)
    if (style === "felt" && picks?.[id] && !feltBy(user).includes(String(picks[id]))) refuse("notFelt");
  return open.length
    ? { ...picks, ...Object.fromEntries(open.map(({ id, style }) => [id, usual(style)])) }
    : picks;
}

interface PreparedUse {
  readonly prepared: PreparedPower;
  readonly strength: PowerStrength;
  /** What the card keeps of the choices, with nothing left to a default that may change. */
  readonly terms: Pick<PowerIntent, "picks" | "source" | "level">;
}

/** Settles a power's choices, source and level. */
export function prepareUse(ctx: RowContext, asked: Chosen): PreparedUse {
  const user = ctx.get(asked.actor);
  const learned = powerOf(ctx, asked);
  const picks = withUsualPicks(ctx, asked, learned);
  const chosen = asked.source && readSource(user, learned, asked.source);
  const wanted = strengthOf(ctx, chosen ? { ...asked, source: chosen } : asked);
  const source =
    chosen ?? usualSource(user, learned, preparePower(user, learned, wanted, picks).scope.cost ?? 0);
  // A charge that is picked by default sets the level too.
  const strength = !chosen && source.kind === "charge" ? strengthOf(ctx, { ...asked, source }) : wanted;
  const prepared = preparePower(user, learned, strength, picks);
  checkPower(prepared);
  return {
    prepared,
    strength,
    terms: { picks, source: source.kind === "health" ? undefined : source, level: strength.level },
  };
}

export function headingOfPower(ctx: RowContext, intent: Chosen): CardHeading {
  const { name, img } = powerOf(ctx, intent);
  return { title: literalLabel(name), img };
}
