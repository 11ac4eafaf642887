import { amountOf } from "../../core/formula.ts";
import { oneOf, whole } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { HOUR } from "../../core/measures.ts";
import { named } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import { type Reason, Refusal, refuse } from "../../core/refusal.ts";
import type { Acting, Procedure } from "../../engine/procedure.ts";
import type { Play } from "../../engine/row-context.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { type Manner, MANNERS, readDc } from "../../mechanics/checks/attempt.ts";
import { fillConverter } from "../../mechanics/energy/converters.ts";
import { burst, damageGear, stopPowersOf } from "../../mechanics/gear/breakage.ts";
import { burnFuel, fuelLeft, misfit } from "../../mechanics/gear/engines.ts";
import { acquire, refresh, repair, worksOn } from "../../mechanics/gear/making.ts";
import { addStock, gearOf, tune } from "../../mechanics/gear/updates.ts";
import { purchase } from "../../mechanics/gear/wealth.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import { type Gear, type GearType, hitPointsLeft, isWorking, ofType } from "../../model/gear/gear.ts";
import { fuelDc, graftDc, improvementDc, priceParts, purchaseDc } from "../../model/gear/prices.ts";
import { mismatch, NATURES } from "../../model/gear/special-effects.ts";
import { LOCATIONS } from "../../model/gear/tables.ts";

/** Something done with a piece of gear. A target is whoever is handed it, or gives it energy. */
export interface GearIntent extends Acting {
  readonly type: "gear";
  readonly op: Handling;
  readonly item: string;
  /** A place on the body, or the item that it is joined to. Empty takes it off, or parts them. */
  readonly to?: string;
  readonly manner?: Manner;
  readonly dc?: number;
  /** Damage, which may be dice, or the energy to draw. */
  readonly amount?: string;
  readonly life?: boolean;
}

interface Way {
  readonly offered: (gear: Gear) => boolean;
  readonly run: (play: Play, who: string, gear: Gear, intent: GearIntent) => void;
}

/** Parts cost what the finished thing would sell for. A fetish's price is that of its materials already. */
const PARTS_DISCOUNT = -3;

const is =
  (...types: GearType[]) =>
  (gear: Gear): boolean =>
    !gear.planned && types.includes(gear.type);

const moveAction = (play: Play, who: string): void =>
  takeAction(play, who, { takes: "move", needs: ["hands"] });

function check(reason: Reason | undefined): void {
  if (reason) throw new Refusal(reason);
}

function join(play: Play, who: string, gear: Gear, { to = "" }: GearIntent): void {
  const others = ofType(play.get(who), gear.type === "charge" ? "device" : "engine");
  const other = to ? (others.find(({ id }) => id === to) ?? refuse("itemGone")) : undefined;
  if (other) check(gear.type === "charge" ? mismatch(other, gear) : mismatch(gear, other));
  moveAction(play, who);
  tune(play, who, gear.id, { joined: to });
  play.note(who, other ? `joined.${gear.type}` : "parted", {
    item: named(gear.name),
    other: named(other?.name ?? ""),
  });
}

function wearEngine(play: Play, who: string, engine: Gear, { to }: GearIntent): void {
  const location = to ? oneOf(to, "field.location", keysOf(LOCATIONS)) : "";
  if (location) check(misfit(play.get(who), engine, location));
  moveAction(play, who);
  tune(play, who, engine.id, { location });
  play.note(who, location ? "wears" : "takesOff", {
    item: named(engine.name),
    ...(location && { place: `location.${location}` }),
  });
}

/** A device goes with the charges that are loaded in it, and leaves its engine behind. */
function hand(play: Play, who: string, gear: Gear, { targets: [to] }: GearIntent): void {
  if (!to || to === who) refuse("noTarget");
  checkReach(play, who, [to], "touch");
  moveAction(play, who);
  stopPowersOf(play, who, gear.id);
  const boxes = ofType(play.get(who), "charge").filter(({ joined }) => joined === gear.id);
  const as = play.stage.newId();
  for (const one of [gear, ...boxes]) {
    tune(play, who, one.id, { joined: one === gear ? "" : as, location: "", worn: false });
    play.change(who, { t: "hand", item: one.id, from: who, to, as: one === gear ? as : play.stage.newId() });
  }
  play.note(who, "hands", { item: named(gear.name), name: play.nameOf(to) });
}

const WAYS = {
  buy: {
    offered: ({ planned }) => planned,
    run(play, who, gear, { manner }) {
      if (purchase(play, who, priceParts(gear), manner)) acquire(play, who, gear, false);
    },
  },
  craft: {
    offered: ({ planned }) => planned,
    run(play, who, gear, { manner, dc }) {
      const parts = [
        ...priceParts(gear),
        ["part.parts", gear.type === "fetish" ? 0 : PARTS_DISCOUNT] as const,
      ];
      if (
        purchase(play, who, parts, manner) &&
        worksOn(play, who, gear, "craft", readDc(dc) ?? purchaseDc(gear), { manner })
      )
        acquire(play, who, gear, true);
    },
  },
  start: {
    offered: (gear) => is("engine")(gear) && gear.since === null && isWorking(gear),
    run(play, who, engine) {
      if (!engine.fuel) refuse("noFuel", { item: named(engine.name) });
      tune(play, who, engine.id, { since: play.get(who).now[0] });
      play.note(who, "starts", { item: named(engine.name), seconds: engine.fuel });
    },
  },
  stop: {
    offered: (gear) => is("engine")(gear) && gear.since !== null,
    run(play, who, engine) {
      const [time] = play.get(who).now;
      burnFuel(play, who, engine.id, time, true);
      play.note(who, "stops", { item: named(engine.name), seconds: fuelLeft(engine, time) });
    },
  },
  wear: { offered: is("engine"), run: wearEngine },
  refuel: {
    offered: is("engine"),
    run(play, who, engine, { manner }) {
      if (!purchase(play, who, [["field.fuelCost", fuelDc(engine)]], manner)) return;
      const [time] = play.get(who).now;
      burnFuel(play, who, engine.id, time, !fuelLeft(engine, time));
      addStock(play, who, engine.id, "fuel", HOUR);
      play.note(who, "refuels", { item: named(engine.name), seconds: HOUR });
    },
  },
  connect: { offered: is("device"), run: join },
  load: { offered: (gear) => is("charge")(gear) && gear.count > 0, run: join },
  don: {
    offered: is("armor"),
    run(play, who, { id, name, worn }) {
      takeAction(play, who, { takes: "full", needs: ["hands"] });
      for (const suit of ofType(play.get(who), "armor"))
        tune(play, who, suit.id, { worn: suit.id === id && !worn });
      play.note(who, worn ? "takesOff" : "dons", { item: named(name) });
    },
  },
  draw: {
    offered: (gear) => is("converter")(gear) && isWorking(gear),
    run(play, who, converter, { targets: [donor], amount, life }) {
      takeAction(play, who, { takes: "standard", needs: ["hands"] });
      fillConverter(play, who, converter.id, {
        donor: donor ?? refuse("noDonor"),
        life,
        energy: whole(amount, "part.energy", 1, LIMITS.amount),
      });
    },
  },
  refresh: { offered: (gear) => is("fetish")(gear) && gear.count > 0, run: refresh },
  repair: {
    offered: (gear) => is("device", "engine", "fetish")(gear) && (gear.jammed || gear.damage > 0),
    run: repair,
  },
  graft: {
    offered: (gear) => is("device")(gear) && !gear.grafted && NATURES[gear.specialEffect].graft !== undefined,
    run(play, who, device, { manner }) {
      if (!purchase(play, who, [["gear.graft", graftDc(device)]], manner)) return;
      tune(play, who, device.id, { grafted: true });
      play.note(who, "grafted", { item: named(device.name) });
    },
  },
  improve: {
    offered: (gear) => is("device")(gear) && gear.grafted && NATURES[gear.specialEffect].graft === "open",
    run(play, who, device, { manner }) {
      if (purchase(play, who, [["gear.improve", improvementDc(device)]], manner))
        play.note(who, "improved", { item: named(device.name) });
    },
  },
  hand: { offered: ({ planned, grafted }) => !planned && !grafted, run: hand },
  damage: {
    offered: (gear) =>
      is("device", "engine", "fetish", "charge", "converter")(gear) && hitPointsLeft(gear) > 0,
    run(play, who, { id }, { amount = "" }) {
      const rolled = play.rollAmount("gearDamage", amountOf(amount, {}), { label: "part.damage" });
      damageGear(play, who, id, whole(rolled, "field.amount", 1, LIMITS.amount));
    },
  },
  detonate: {
    offered: (gear) =>
      is("charge", "converter")(gear) && hitPointsLeft(gear) > 0 && gear.count + gear.stored > 0,
    run(play, who, gear) {
      takeAction(play, who, { takes: "standard", needs: ["hands"] });
      addStock(play, who, gear.id, "damage", hitPointsLeft(gear));
      burst(play, who, gear);
    },
  },
} satisfies Record<string, Way>;

export type Handling = keyof typeof WAYS;

export const HANDLINGS = keysOf(WAYS);

export const handlingsOf = (gear: Gear): Handling[] => HANDLINGS.filter((op) => WAYS[op].offered(gear));

export const handleGear: Procedure<GearIntent> = {
  settle(play, intent) {
    const op = oneOf(intent.op, "field.action", HANDLINGS);
    const gear = gearOf(play, intent.actor, intent.item);
    if (!WAYS[op].offered(gear)) refuse("notWithThat", { op: `gear.${op}`, item: named(gear.name) });
    const targets = op === "hand" || op === "draw" ? intent.targets : [];
    if (targets.length > 1) refuse("tooManyTargets", { power: `gear.${op}`, most: 1, given: targets.length });
    return { ...intent, op, targets, manner: oneOf(intent.manner ?? "roll", "field.manner", MANNERS) };
  },

  heading(play, { actor, item }) {
    const { name, img } = gearOf(play, actor, item);
    return { title: named(name), img };
  },

  open(play, intent) {
    const way: Way = WAYS[intent.op];
    way.run(play, intent.actor, gearOf(play, intent.actor, intent.item), intent);
  },
};
