import { readFields, text } from "../../core/fields.ts";
import { findId, readInteger, readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { Refusal, refuse } from "../../core/refusal.ts";
import { type Gift, GIFT_KINDS } from "../../model/ap/gift.ts";
import { ATTRIBUTES, SPHERE_IDS, SPHERES } from "../../model/ap/spheres.ts";
import { MOST_SHIFTS } from "../../model/ap/tactics.ts";
import { SKILL_IDS } from "../../model/characters/skills.ts";
import type { Power } from "../../model/powers/power.ts";
import { readPower } from "../../model/powers/reading.ts";
import { powerError } from "../definition/stats.ts";
import { apPriceOf } from "./price.ts";

/** The Base and Factor Cost of what has no price of its own, until the user enters another. */
export function usualCostsOf({
  kind,
  name,
}: Pick<Gift, "kind" | "name">): Pick<Gift, "baseCost" | "factorCost"> {
  if (kind === "attribute")
    return { baseCost: 5, factorCost: SPHERE_IDS.some((sphere) => SPHERES[sphere][0] === name) ? 7 : 6 };
  return kind === "power"
    ? { baseCost: 25, factorCost: 3 }
    : { baseCost: kind === "skill" ? 5 : 10, factorCost: 2 };
}

export const MOST_GIFTS = 20;
const MOST_APS = 100;
const LONGEST_NAME = 80;

/** A power is given as a thing apart, tied to no attribute, skill or device. */
function soundPower(stored: Power): Power {
  const read = readPower({ ...stored });
  const power = { ...read, id: "", ranksFrom: "", ap: read.ap && { ...read.ap, linked: false } };
  const fault = powerError(power);
  if (fault) throw new Refusal(fault);
  return power;
}

function readGift(asked: Partial<Gift>): Gift {
  const kind = readOption(asked.kind, "field.giftKind", GIFT_KINDS);
  // An advantage may be a feat, which then works for its recipient.
  const suits = kind === (asked.power?.feat ? "advantage" : "power");
  const power = suits && asked.power ? soundPower(asked.power) : undefined;
  const typed =
    readFields({ name: text() }, { name: power?.name ?? asked.name })
      .name.trim()
      .slice(0, LONGEST_NAME) || refuse("noName");
  const name =
    kind === "attribute"
      ? readOption(typed, "field.attribute", ATTRIBUTES)
      : (kind === "skill" && findId(typed, SKILL_IDS)) || typed;
  const usual = usualCostsOf({ kind, name });
  const { baseCost = usual.baseCost, factorCost = usual.factorCost } =
    kind === "attribute" ? usual : ((power && apPriceOf(undefined, power)) ?? asked);
  const shifts = kind === "advantage" ? readInteger(asked.shifts ?? 0, "field.shifts", 0, MOST_SHIFTS) : 0;
  return {
    ...{ kind, name, power },
    aps: kind === "advantage" ? 1 : readInteger(asked.aps, "field.aps", 1, MOST_APS),
    baseCost: readInteger(baseCost, "field.baseCost", 0, LIMITS.amount),
    factorCost: readInteger(factorCost, "field.factorCost", 1, LIMITS.bonus),
    ...(asked.permanent === true && { permanent: true }),
    ...(shifts > 0 && { shifts, attribute: readOption(asked.attribute, "field.attribute", ATTRIBUTES) }),
  };
}

/** Gifts as a dialog or a macro listed them, each with its true price. */
export function readGifts(asked: readonly Partial<Gift>[] | undefined): Gift[] | undefined {
  if (asked && !(asked.length <= MOST_GIFTS)) refuse("giftLimit", { max: MOST_GIFTS });
  return asked?.length ? asked.map(readGift) : undefined;
}
