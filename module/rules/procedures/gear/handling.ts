import { amountOf } from "../../core/formula.ts";
import { findId, readInteger, readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { HOUR } from "../../core/measures.ts";
import { literalLabel } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import { type Reason, Refusal, refuse } from "../../core/refusal.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { type Manner, MANNERS, readDc } from "../../mechanics/checks/attempt.ts";
import { fillConverter } from "../../mechanics/energy/converters.ts";
import { carriedItem, reachFor } from "../../mechanics/gear/access.ts";
import { reload } from "../../mechanics/gear/ammunition.ts";
import { burst, damageGear } from "../../mechanics/gear/breakage.ts";
import { checkCanPickUp } from "../../mechanics/gear/dropped-places.ts";
import { pickUpItem } from "../../mechanics/gear/dropping.ts";
import { burnFuel, fuelLeft, misfit } from "../../mechanics/gear/engines.ts";
import { acquire, refresh, repair, worksOn } from "../../mechanics/gear/making.ts";
import { itemSlots, moveItem, splitStack } from "../../mechanics/gear/moving-items.ts";
import { sell } from "../../mechanics/gear/selling.ts";
import { addStock, gearOf, updateGear } from "../../mechanics/gear/updates.ts";
import { purchase } from "../../mechanics/gear/wealth.ts";
import { provokeAttacks } from "../../mechanics/positions/opportunity.ts";
import { type Gear, type GearType, hitPointsLeft, isWorking, ofType } from "../../model/gear/gear.ts";
import { isFused } from "../../model/gear/holdings.ts";
import { isShop } from "../../model/gear/loot.ts";
import { fuelDc, graftDc, improvementDc, priceParts, purchaseDc } from "../../model/gear/prices.ts";
import { mismatch, SPECIAL_EFFECT_RULES } from "../../model/gear/special-effects.ts";
import { isStack } from "../../model/gear/stacks.ts";
import { LOCATIONS } from "../../model/gear/tables.ts";

/** Something done with a piece of gear. A target is whoever is handed it, or gives it energy. */
export interface GearIntent extends ActorIntent {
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
  /** How many of a stack. */
  readonly count?: number;
  /** A sale is on the black market. */
  readonly illegal?: boolean;
}

interface Way {
  readonly offered: (gear: Gear) => boolean;
  readonly run: (ctx: RowContext, who: string, gear: Gear, intent: GearIntent) => void;
}

/** Parts cost what the finished thing would sell for. A fetish's price is that of its materials already. */
const PARTS_DISCOUNT = -3;

const is =
  (...types: GearType[]) =>
  (gear: Gear): boolean =>
    !gear.planned && types.includes(gear.type);

const moveAction = (ctx: RowContext, who: string): void =>
  takeAction(ctx, who, { takes: "move", needs: ["hands"] });

function check(reason: Reason | undefined): void {
  if (reason) throw new Refusal(reason);
}

function join(ctx: RowContext, who: string, gear: Gear, { to = "" }: GearIntent): void {
  const others = ofType(ctx.get(who), gear.type === "charge" ? "device" : "engine");
  const other = to ? (others.find(({ id }) => id === to) ?? refuse("itemGone")) : undefined;
  if (other) check(gear.type === "charge" ? mismatch(other, gear) : mismatch(gear, other));
  moveAction(ctx, who);
  if (other && gear.type === "charge" && provokeAttacks(ctx, who, { needs: ["hands"] }).stopped) return;
  updateGear(ctx, who, gear.id, { joined: to });
  ctx.note(who, other ? `joined.${gear.type}` : "parted", {
    item: literalLabel(gear.name),
    other: literalLabel(other?.name ?? ""),
  });
}

function wearEngine(ctx: RowContext, who: string, engine: Gear, { to }: GearIntent): void {
  const location = to ? readOption(to, "field.location", keysOf(LOCATIONS)) : "";
  if (location) check(misfit(ctx.get(who), engine, location));
  moveAction(ctx, who);
  updateGear(ctx, who, engine.id, { location });
  ctx.note(who, location ? "wears" : "takesOff", {
    item: literalLabel(engine.name),
    ...(location && { place: `location.${location}` }),
  });
}

function hand(ctx: RowContext, who: string, { id }: Gear, { targets: [to], count }: GearIntent): void {
  if (!to || to === who) refuse("noTarget");
  const gear = carriedItem(ctx, who, id);
  const name = ctx.nameOf(to);
  if (isShop(ctx.get(to)) && !ctx.get(who).build.loot) refuse("sellInstead", { name });
  checkCanPickUp(ctx, who, who, id);
  reachFor(ctx, who, to);
  moveItem(ctx, who, to, id, count);
  ctx.note(who, "hands", { ...itemSlots(gear, count), name });
}

const isLoose = ({ planned, grafted }: Gear): boolean => !planned && !grafted;

const WAYS = {
  buy: {
    offered: ({ planned }) => planned,
    run(ctx, who, gear, { manner }) {
      if (purchase(ctx, who, priceParts(gear), manner)) acquire(ctx, who, gear, false);
    },
  },
  craft: {
    offered: ({ planned }) => planned,
    run(ctx, who, gear, { manner, dc }) {
      const parts = [
        ...priceParts(gear),
        ["part.parts", gear.type === "fetish" ? 0 : PARTS_DISCOUNT] as const,
      ];
      if (
        purchase(ctx, who, parts, manner) &&
        worksOn(ctx, who, gear, "craft", readDc(dc) ?? purchaseDc(gear), { manner })
      )
        acquire(ctx, who, gear, true);
    },
  },
  start: {
    offered: (gear) => is("engine")(gear) && gear.since === null && isWorking(gear),
    run(ctx, who, engine) {
      if (!engine.fuel) refuse("noFuel", { item: literalLabel(engine.name) });
      updateGear(ctx, who, engine.id, { since: ctx.get(who).now[0] });
      ctx.note(who, "starts", { item: literalLabel(engine.name), seconds: engine.fuel });
    },
  },
  stop: {
    offered: (gear) => is("engine")(gear) && gear.since !== null,
    run(ctx, who, engine) {
      const [time] = ctx.get(who).now;
      burnFuel(ctx, who, engine.id, time, true);
      ctx.note(who, "stops", { item: literalLabel(engine.name), seconds: fuelLeft(engine, time) });
    },
  },
  wear: { offered: is("engine"), run: wearEngine },
  refuel: {
    offered: is("engine"),
    run(ctx, who, engine, { manner }) {
      if (!purchase(ctx, who, [["field.fuelCost", fuelDc(engine)]], manner)) return;
      const [time] = ctx.get(who).now;
      burnFuel(ctx, who, engine.id, time, !fuelLeft(engine, time));
      addStock(ctx, who, engine.id, "fuel", HOUR);
      ctx.note(who, "refuels", { item: literalLabel(engine.name), seconds: HOUR });
    },
  },
  pickUp: {
    offered: ({ dropped }) => dropped,
    run(ctx, who, { id }) {
      checkCanPickUp(ctx, who, who, id);
      moveAction(ctx, who);
      ctx.note(who, "takes", { action: "action.move" });
      if (!provokeAttacks(ctx, who).stopped) pickUpItem(ctx, who, id);
    },
  },
  connect: { offered: is("device"), run: join },
  load: { offered: (gear) => is("charge")(gear) && gear.count > 0, run: join },
  reload: { offered: is("weapon"), run: reload },
  don: {
    offered: is("armor"),
    run(ctx, who, { id, name, worn }) {
      takeAction(ctx, who, { takes: "full", needs: ["hands"] });
      for (const suit of ofType(ctx.get(who), "armor"))
        updateGear(ctx, who, suit.id, { worn: suit.id === id && !worn });
      ctx.note(who, worn ? "takesOff" : "dons", { item: literalLabel(name) });
    },
  },
  use: {
    offered: (gear) => is("equipment")(gear) && gear.wearable && (gear.count > 0 || gear.worn),
    run(ctx, who, { id, name, worn }) {
      moveAction(ctx, who);
      updateGear(ctx, who, id, { worn: !worn });
      ctx.note(who, worn ? "stows" : "putsToUse", { item: literalLabel(name) });
    },
  },
  draw: {
    offered: (gear) => is("converter")(gear) && isWorking(gear),
    run(ctx, who, converter, { targets: [donor], amount, life }) {
      takeAction(ctx, who, { takes: "standard", needs: ["hands"] });
      fillConverter(ctx, who, converter.id, {
        donor: donor ?? refuse("noDonor"),
        life,
        energy: readInteger(amount, "part.energy", 1, LIMITS.amount),
      });
    },
  },
  refresh: { offered: (gear) => is("fetish")(gear) && gear.count > 0, run: refresh },
  repair: {
    offered: (gear) =>
      is("device", "engine", "fetish", "weapon", "armor")(gear) && (gear.jammed || gear.damage > 0),
    run: repair,
  },
  graft: {
    offered: (gear) =>
      is("device")(gear) && !gear.grafted && SPECIAL_EFFECT_RULES[gear.specialEffect].graft !== undefined,
    run(ctx, who, device, { manner }) {
      if (!purchase(ctx, who, [["gear.graft", graftDc(device)]], manner)) return;
      updateGear(ctx, who, device.id, { grafted: true });
      ctx.note(who, "grafted", { item: literalLabel(device.name) });
    },
  },
  improve: {
    offered: (gear) =>
      is("device")(gear) && gear.grafted && SPECIAL_EFFECT_RULES[gear.specialEffect].graft === "open",
    run(ctx, who, device, { manner }) {
      if (purchase(ctx, who, [["gear.improve", improvementDc(device)]], manner))
        ctx.note(who, "improved", { item: literalLabel(device.name) });
    },
  },
  hand: { offered: isLoose, run: hand },
  split: {
    offered: (gear) => isLoose(gear) && isStack(gear) && gear.count > 1,
    run(ctx, who, gear, intent) {
      const count = readInteger(intent.count, "field.quantity", 1, gear.count - 1);
      splitStack(ctx, who, gear.id, count);
      ctx.note(who, "splits", itemSlots(gear, count));
    },
  },
  sell: {
    offered: isLoose,
    run(ctx, who, { id }, { targets: [shop], illegal }) {
      if (shop && !isShop(ctx.get(shop))) refuse("notAShop", { name: ctx.nameOf(shop) });
      if (shop) reachFor(ctx, who, shop);
      sell(ctx, who, carriedItem(ctx, who, id), { shop, illegal });
    },
  },
  damage: {
    offered: (gear) =>
      is("device", "engine", "fetish", "charge", "converter")(gear) && hitPointsLeft(gear) > 0,
    run(ctx, who, { id }, { amount = "" }) {
      const rolled = ctx.rollAmount("gearDamage", amountOf(amount, {}), { label: "part.damage" });
      damageGear(ctx, who, id, readInteger(rolled, "field.amount", 1, LIMITS.amount));
    },
  },
  detonate: {
    offered: (gear) =>
      is("charge", "converter")(gear) && hitPointsLeft(gear) > 0 && gear.count + gear.stored > 0,
    run(ctx, who, gear) {
      takeAction(ctx, who, { takes: "standard", needs: ["hands"] });
      addStock(ctx, who, gear.id, "damage", hitPointsLeft(gear));
      burst(ctx, who, gear);
    },
  },
} satisfies Record<string, Way>;

export type Handling = keyof typeof WAYS;

export const HANDLINGS = keysOf(WAYS);

export const handlingsOf = (gear: Gear): Handling[] => HANDLINGS.filter((op) => WAYS[op].offered(gear));

export const handleGear: Procedure<GearIntent> = {
  undoesWhole: ({ op }) => findId(op, ["hand", "split", "sell"]) !== undefined,
  validate(ctx, intent) {
    const op = readOption(intent.op, "field.action", HANDLINGS);
    const gear = gearOf(ctx, intent.actor, intent.item);
    if (!WAYS[op].offered(gear) || (op === "hand" && isFused(ctx.get(intent.actor), gear.id)))
      refuse("notWithThat", { op: `gear.${op}`, item: literalLabel(gear.name) });
    const targets = op === "hand" || op === "draw" || op === "sell" ? intent.targets : [];
    if (targets.length > 1) refuse("tooManyTargets", { power: `gear.${op}`, most: 1, given: targets.length });
    return { ...intent, op, targets, manner: readOption(intent.manner ?? "roll", "field.manner", MANNERS) };
  },

  heading(ctx, { actor, item, op }) {
    const { name, img } = gearOf(ctx, actor, item);
    return { title: literalLabel(name), verb: `gear.${op}`, img };
  },

  open(ctx, intent) {
    const way: Way = WAYS[intent.op];
    way.run(ctx, intent.actor, gearOf(ctx, intent.actor, intent.item), intent);
  },
};
