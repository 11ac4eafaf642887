import { diceFormula, flag, formula, option, text, type Values } from "../../core/fields.ts";
import { amountOf, isBlank, valueOf } from "../../core/formula.ts";
import { findId } from "../../core/input.ts";
import { MINUTE } from "../../core/measures.ts";
import { literalLabel } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import type { EffectContext } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { SHOTS } from "../../mechanics/gear/bonds.ts";
import { stopPowersOf } from "../../mechanics/gear/breakage.ts";
import { dropItem } from "../../mechanics/gear/dropping.ts";
import { burnFuel, fuelLeft } from "../../mechanics/gear/engines.ts";
import { moveItem } from "../../mechanics/gear/moving-items.ts";
import { addStock, updateGear } from "../../mechanics/gear/updates.ts";
import type { Character } from "../../model/characters/character.ts";
import { sizesLarger } from "../../model/characters/traits.ts";
import { canBeReloaded, roundsReady } from "../../model/gear/ammunition.ts";
import { findGear, type Gear, hitPointsLeft, isWorking } from "../../model/gear/gear.ts";
import { holdingsOf, isFused, sizeOfItem } from "../../model/gear/holdings.ts";
import { implantLimit } from "../../model/gear/implants.ts";
import { boxOf } from "../../model/gear/prices.ts";
import { FISTS, type Weapon } from "../../model/gear/weapon.ts";
import { withCount } from "../../model/marks/counts.ts";
import { draftFor, ROUNDS } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";

export const GEAR_FIELDS = {
  op: option("gearOp", ["charge", "fuse", "graft", "ungraft", "imbue", "take", "fetch"]),
  types: text(),
  sizeStep: formula(),
  amount: diceFormula("1"),
  required: flag(),
  ...ROUNDS,
};

interface Work {
  readonly effectCtx: EffectContext;
  readonly amount: number;
  readonly rounds: string;
}

interface GearOp {
  readonly suits: (holder: Character, gear: Gear) => boolean;
  readonly run: (ctx: RowContext, gear: Gear, work: Work) => void;
}

/** The shots that are imbued in a weapon whose ammunition is not counted, or that has more ready. */
const MOST_SHOTS = 20;

const weaponBehind = ({ build }: Character, { id }: Gear): Weapon | undefined =>
  build.weapons.find((weapon) => weapon.id === id);

/** How many charges, rounds or minutes of running an item has room for. */
function roomIn(holder: Character, gear: Gear): number {
  if (gear.type === "engine") return Infinity;
  if (gear.type === "charge") return boxOf(gear) - gear.count;
  if (gear.type === "ammunition") return gear.perBox - gear.count;
  const weapon = weaponBehind(holder, gear);
  return weapon && canBeReloaded(holder, weapon) ? gear.spent : 0;
}

const isFitting = (holder: Character, gear: Gear): boolean =>
  holdingsOf(holder).some(({ id }) => id === gear.id) && isWorking(gear);

function takeFrom(ctx: RowContext, gear: Gear, { effectCtx: { user, target } }: Work): string {
  const id = moveItem(ctx, target, user, gear.id);
  ctx.note(user, "takesWeapon", { item: literalLabel(gear.name) });
  return id;
}

const OPS: Readonly<Record<Values<typeof GEAR_FIELDS>["op"], GearOp>> = {
  charge: {
    suits: (holder, gear) => hitPointsLeft(gear) > 0 && roomIn(holder, gear) > 0,
    run(ctx, gear, { effectCtx: { target }, amount }) {
      const { id, type, name } = gear;
      const holder = ctx.get(target);
      const item = literalLabel(name);
      const made = Math.min(amount, roomIn(holder, gear));
      if (type === "engine") {
        burnFuel(ctx, target, id, holder.now[0], !fuelLeft(gear, holder.now[0]));
        addStock(ctx, target, id, "fuel", made * MINUTE);
        ctx.note(target, "fuelled", { item, seconds: made * MINUTE });
        return;
      }
      addStock(ctx, target, id, type === "weapon" ? "spent" : "count", type === "weapon" ? -made : made);
      ctx.note(target, "charged", { item, made });
    },
  },
  fuse: {
    suits: isFitting,
    run(ctx, { id, name }, { effectCtx, rounds }) {
      const mark = draftFor(ctx, effectCtx, rounds);
      mark.grants = [...(mark.grants ?? []), { what: "fused", name, item: id }];
      ctx.note(effectCtx.target, "fused", { item: literalLabel(name) });
    },
  },
  graft: {
    suits: isFitting,
    run(ctx, { id, name }, { effectCtx: { target } }) {
      updateGear(ctx, target, id, { grafted: true });
      const holder = ctx.get(target);
      const count = (holder.gear ?? []).filter(({ grafted }) => grafted).length;
      ctx.secretNote(target, "implanted", {
        item: literalLabel(name),
        grafts: count,
        most: implantLimit(holder),
      });
    },
  },
  ungraft: {
    suits: (_, { grafted }) => grafted,
    run(ctx, { id, name }, { effectCtx: { target } }) {
      stopPowersOf(ctx, target, id);
      updateGear(ctx, target, id, { grafted: false, jammed: true });
      ctx.note(target, "comesOut", { item: literalLabel(name) });
    },
  },
  imbue: {
    suits(holder, gear) {
      const weapon = weaponBehind(holder, gear);
      return weapon?.handling === "fired" && roundsReady(holder, weapon) > 0;
    },
    run(ctx, gear, { effectCtx, rounds }) {
      const holder = ctx.get(effectCtx.target);
      const value = Math.min(MOST_SHOTS, roundsReady(holder, weaponBehind(holder, gear) ?? FISTS));
      const mark = draftFor(ctx, effectCtx, rounds);
      mark.weapon = gear.id;
      mark.counts = withCount(mark.counts, { name: SHOTS, value, most: value });
      ctx.note(holder.id, "imbued", { item: literalLabel(gear.name), shots: value });
    },
  },
  take: { suits: isFitting, run: takeFrom },
  fetch: {
    suits: isFitting,
    run: (ctx, gear, work) => dropItem(ctx, work.effectCtx.user, takeFrom(ctx, gear, work)),
  },
};

/** A weapon is sized by who wields it, which is a step above its size as an object. Charges go by their device. */
function stepOf(holder: Character, gear: Gear, op: string): number {
  const sized = findGear(holder, gear.type === "charge" ? gear.joined : gear.id);
  if (!sized || sized.type === "ammunition") return -Infinity;
  return (
    sizesLarger(sizeOfItem(holder, sized), "medium") - Number(sized.type === "weapon" && op === "charge")
  );
}

/** `types` lists the item types that will do. With `fused` or `grafted` among them, the item or its device must be so. */
function isOfTypes(holder: Character, gear: Gear, types: string): boolean {
  const listed = types.split(",").filter((type) => !isBlank(type));
  const host = findGear(holder, gear.type === "charge" ? gear.joined : gear.id);
  const states = { fused: host && isFused(holder, host.id), grafted: host?.grafted };
  const kinds = listed.filter((type) => !findId(type, keysOf(states)));
  return (
    keysOf(states).every(
      (state) => states[state] === true || !listed.some((type) => findId(type, [state])),
    ) &&
    (!kinds.length || kinds.some((type) => findId(type, [gear.type])))
  );
}

/** Works on one of the target's items. The user is asked which, if several would do. */
export const gearEffect = effectKind({
  fields: GEAR_FIELDS,
  run(ctx, { op, types, sizeStep: step, amount, required, rounds }, effectCtx) {
    const { user, target, scope, results } = effectCtx;
    const holder = ctx.get(target);
    const largest = isBlank(step) ? Infinity : valueOf(step, scope);
    const items = (holder.gear ?? []).filter(
      (gear) =>
        !gear.planned &&
        OPS[op].suits(holder, gear) &&
        isOfTypes(holder, gear, types) &&
        stepOf(holder, gear, op) <= largest,
    );
    const offers = items.map(({ name }) => literalLabel(name));
    const gear =
      items[items.length > 1 && !ctx.rules.isPreview ? Number(ctx.ask("item", user, { offers })) : 0];
    results.variables.found = Number(gear !== undefined);
    if (!gear) {
      if (required && !items.length) ctx.forbid("noSuitableItem", { name: ctx.nameOf(target) });
      ctx.note(target, "noSuitableItem");
      return;
    }
    const rolled = ctx.rollAmount(ctx.uniqueName("gear"), amountOf(amount, scope));
    OPS[op].run(ctx, gear, { effectCtx, rounds, amount: Math.max(0, rolled) });
  },
});
