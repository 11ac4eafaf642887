import type { Label } from "../../core/parts.ts";
import type { StatSource } from "../characters/character.ts";
import { isOngoing, type Mark } from "../marks/mark.ts";
import type { Power } from "../powers/power.ts";
import { chartCost } from "./purchase-chart.ts";
import type { Attribute } from "./spheres.ts";

export const GIFT_KINDS = ["power", "skill", "attribute", "advantage"] as const;
export type GiftKind = (typeof GIFT_KINDS)[number];

/** An ability to be bestowed. */
export interface Gift {
  readonly kind: GiftKind;
  /** A skill's or attribute's id. Anything that the game has no rules for is given by its name alone. */
  readonly name: string;
  readonly aps: number;
  readonly baseCost: number;
  readonly factorCost: number;
  readonly power?: Power;
  readonly permanent?: boolean;
  /** For an advantage that shifts columns: which attribute's, and how far. */
  readonly attribute?: Attribute;
  readonly shifts?: number;
}

/** What the recipient's mark holds. The mark's points are the APs. */
export type Received = Pick<Gift, "kind" | "name" | "power">;

/** What the bestower's mark holds. The mark's points are the APs not yet retaken. */
export interface Given extends Pick<Gift, "aps"> {
  readonly what: Label;
  /** The AP hero points that come back once all of it has. */
  readonly refund: number;
  /** Feet within which it can be retaken. */
  readonly range: number;
}

export const giftedAps = ({ marks }: StatSource, kind: GiftKind, name: string): number =>
  marks.reduce(
    (most, mark) =>
      isOngoing(mark) && mark.gift?.kind === kind && mark.gift.name === name
        ? Math.max(most, mark.points ?? 0)
        : most,
    0,
  );

export const giftedPowers = (marks: readonly Mark[]): Power[] =>
  marks
    .filter(isOngoing)
    .flatMap(({ id, gift, points = 0 }) =>
      gift?.power ? { ...gift.power, id, ranks: points, bestowed: true } : [],
    );

export const priceOfGift = ({ kind, aps, baseCost, factorCost, permanent }: Gift): number =>
  baseCost + (permanent && kind !== "advantage" ? chartCost(aps, factorCost) : 0);
