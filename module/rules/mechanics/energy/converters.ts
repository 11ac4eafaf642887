import { DAY } from "../../core/measures.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { addHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { historyOf } from "../../model/characters/history.ts";
import type { Check } from "../../model/checks/check.ts";
import type { Gear } from "../../model/gear/gear.ts";
import { isOngoing } from "../../model/marks/mark.ts";
import { isSentient } from "../../model/telepathy/minds.ts";
import { rollD20, rollSave } from "../checks/roll.ts";
import { die } from "../conditions/death.ts";
import { isDead } from "../conditions/marks.ts";
import { addStock, gearOf, updateGear } from "../gear/updates.ts";
import { settleVitals } from "../harm/vitals.ts";
import { checkReach } from "../map/reach.ts";
import { startEffect } from "../marks/ongoing.ts";

const FADES_DAILY = 4;
export const HEALTH_PER_ENERGY = 2;
export const ENERGY_PER_HIT_POINT = 4;

/** Draws from unwilling, sentient donors that make a habit of it. */
const PERSISTENT = 3;
const URGE = "cause.urge";

const daysSince = ({ since }: Gear, time: number): number =>
  Math.max(0, Math.floor((time - (since ?? time)) / DAY));

export const storedIn = (converter: Gear, time: number): number =>
  Math.max(0, Math.min(converter.stored, converter.capacity) - FADES_DAILY * daysSince(converter, time));

/** Takes off what has faded, and then adds `energy`, as far as there is room. */
export function storeEnergy(ctx: RowContext, who: string, id: string, energy: number): void {
  const converter = gearOf(ctx, who, id);
  const [time] = ctx.get(who).now;
  const held = storedIn(converter, time);
  addStock(ctx, who, id, "stored", held - converter.stored);
  updateGear(ctx, who, id, {
    since: held && converter.since !== null ? converter.since + daysSince(converter, time) * DAY : time,
  });
  addStock(ctx, who, id, "stored", Math.min(energy, Math.max(0, converter.capacity - held)));
}

export const isCorrupted = (character: Character): boolean =>
  historyOf(character, "forced").length >= PERSISTENT;

export const hasUrge = ({ marks }: Character): boolean =>
  marks.some((mark) => isOngoing(mark) && mark.cause === URGE);

function sacrifice(ctx: RowContext, who: string, donor: string): void {
  die(ctx, donor, { cause: "cause.sacrifice" });
  if (!isSentient(ctx.get(donor))) return;
  addHistory(ctx, who, { what: "sacrificed" });
  const dc = 10 + historyOf(ctx.get(who), "sacrificed").length;
  if (hasUrge(ctx.get(who)) || rollSave(ctx, who, "will", { name: "urge", label: URGE, dc }).success) return;
  startEffect(ctx, who, { cause: URGE, pinned: true });
}

export interface Donation {
  readonly donor: string;
  readonly energy: number;
  /** From hit points, and not Health. */
  readonly life?: boolean;
  /** The power check by which it is taken from one who is unwilling. */
  readonly force?: Check;
}

/** Nothing is taken from a character as a gift until its player has agreed. */
export function consents(ctx: RowContext, donor: string): boolean {
  const agrees = ctx.ask("consent", donor) === "give";
  if (!agrees) ctx.note(donor, "withholds");
  return agrees;
}

export function checkDonor(ctx: RowContext, who: string, donor: string): void {
  if (donor === who) refuse("ownDonor");
  checkReach(ctx, who, [donor], "touch");
  if (isDead(ctx.get(donor))) refuse("donorSpent", { name: ctx.nameOf(donor) });
}

/** Takes from a donor, and returns the energy that comes of it, which may be more than was asked, or none. */
export function drawFrom(ctx: RowContext, who: string, { donor, energy, life, force }: Donation): number {
  checkDonor(ctx, who, donor);
  const counter = life ? "hitPoints" : "health";
  const points = life ? Math.ceil(energy / ENERGY_PER_HIT_POINT) : energy * HEALTH_PER_ENERGY;
  const { counters, build } = ctx.get(donor);
  // Nobody gives their last hit point willingly.
  if (build.construct || points > counters[counter] - Number(Boolean(life) && !force)) {
    if (build.construct ?? build.powerLevel === null) refuse("donorSpent", { name: ctx.nameOf(donor) });
    // A refusal would let a player read an NPC's Health off the dialog.
    ctx.note(donor, "tooLittleToGive");
    return 0;
  }
  if (
    force
      ? rollSave(ctx, donor, "will", { dc: rollD20(ctx, force).total, versus: who }).success
      : !consents(ctx, donor)
  )
    return 0;
  ctx.changeCounter(donor, counter, -points);
  if (force && isSentient(ctx.get(donor)) && !isCorrupted(ctx.get(who))) {
    addHistory(ctx, who, { what: "forced" });
    if (isCorrupted(ctx.get(who))) ctx.secretNote(who, "corrupted");
  }
  if (life && !ctx.get(donor).counters.hitPoints) sacrifice(ctx, who, donor);
  settleVitals(ctx, donor);
  return life ? points * ENERGY_PER_HIT_POINT : energy;
}

export function fillConverter(ctx: RowContext, who: string, id: string, gift: Donation): void {
  const converter = gearOf(ctx, who, id);
  const item = literalLabel(converter.name);
  const room = converter.capacity - storedIn(converter, ctx.get(who).now[0]);
  if (gift.energy > room) refuse("noRoom", { item, room: Math.max(0, room) });
  const energy = Math.min(room, drawFrom(ctx, who, gift));
  if (!energy) return;
  storeEnergy(ctx, who, id, energy);
  ctx.note(who, "stores", { item, energy });
}
