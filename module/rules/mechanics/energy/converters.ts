import { DAY } from "../../core/measures.ts";
import { named } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { remember } from "../../engine/history.ts";
import type { Play } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { deedsOf } from "../../model/characters/history.ts";
import type { Check } from "../../model/checks/check.ts";
import type { Gear } from "../../model/gear/gear.ts";
import { isRunning } from "../../model/marks/mark.ts";
import { isSentient } from "../../model/telepathy/minds.ts";
import { roll, rollSave } from "../checks/roll.ts";
import { die } from "../conditions/death.ts";
import { isDead } from "../conditions/marks.ts";
import { addStock, gearOf, tune } from "../gear/updates.ts";
import { settleVitals } from "../harm/vitals.ts";
import { checkReach } from "../map/reach.ts";
import { start } from "../marks/ongoing.ts";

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
export function store(play: Play, who: string, id: string, energy: number): void {
  const [converter, [time]] = [gearOf(play, who, id), play.get(who).now];
  const held = storedIn(converter, time);
  addStock(play, who, id, "stored", held - converter.stored);
  tune(play, who, id, {
    since: held && converter.since !== null ? converter.since + daysSince(converter, time) * DAY : time,
  });
  addStock(play, who, id, "stored", Math.min(energy, Math.max(0, converter.capacity - held)));
}

export const isCorrupted = (character: Character): boolean =>
  deedsOf(character, "forced").length >= PERSISTENT;

export const hasUrge = ({ marks }: Character): boolean =>
  marks.some((mark) => isRunning(mark) && mark.cause === URGE);

function sacrifice(play: Play, who: string, donor: string): void {
  die(play, donor, { cause: "cause.sacrifice" });
  if (!isSentient(play.get(donor))) return;
  remember(play, who, { what: "sacrificed" });
  const dc = 10 + deedsOf(play.get(who), "sacrificed").length;
  if (hasUrge(play.get(who)) || rollSave(play, who, "will", { name: "urge", label: URGE, dc }).success)
    return;
  start(play, who, { cause: URGE, pinned: true });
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
export function consents(play: Play, donor: string): boolean {
  const agrees = play.ask("consent", donor) === "give";
  if (!agrees) play.note(donor, "withholds");
  return agrees;
}

export function checkDonor(play: Play, who: string, donor: string): void {
  if (donor === who) refuse("ownDonor");
  checkReach(play, who, [donor], "touch");
  if (isDead(play.get(donor))) refuse("donorSpent", { name: play.nameOf(donor) });
}

/** Takes from a donor, and returns the energy that comes of it, which may be more than was asked, or none. */
export function drawFrom(play: Play, who: string, { donor, energy, life, force }: Donation): number {
  checkDonor(play, who, donor);
  const counter = life ? "hitPoints" : "health";
  const points = life ? Math.ceil(energy / ENERGY_PER_HIT_POINT) : energy * HEALTH_PER_ENERGY;
  const { counters, build } = play.get(donor);
  // Nobody gives their last hit point willingly.
  if (build.construct || points > counters[counter] - Number(life && !force))
    refuse("donorSpent", { name: play.nameOf(donor) });
  if (
    force
      ? rollSave(play, donor, "will", { dc: roll(play, force).total, versus: who }).success
      : !consents(play, donor)
  )
    return 0;
  play.count(donor, counter, -points);
  if (force && isSentient(play.get(donor)) && !isCorrupted(play.get(who))) {
    remember(play, who, { what: "forced" });
    if (isCorrupted(play.get(who))) play.secretNote(who, "corrupted");
  }
  if (life && !play.get(donor).counters.hitPoints) sacrifice(play, who, donor);
  settleVitals(play, donor);
  return life ? points * ENERGY_PER_HIT_POINT : energy;
}

export function fillConverter(play: Play, who: string, id: string, gift: Donation): void {
  const converter = gearOf(play, who, id);
  const [item, room] = [
    named(converter.name),
    converter.capacity - storedIn(converter, play.get(who).now[0]),
  ];
  if (gift.energy > room) refuse("noRoom", { item, room: Math.max(0, room) });
  const energy = Math.min(room, drawFrom(play, who, gift));
  if (!energy) return;
  store(play, who, id, energy);
  play.note(who, "stores", { item, energy });
}
