import type { Attribute } from "../../../module/rules/model/ap/spheres.ts";
import { homebrew, power, type Sketch } from "../world.ts";

/** Someone with AP powers, given as slug and APs, who is never asked about Last Ditch Defense unless they have points. */
export const hero = (
  powers: Record<string, number | [aps: number, changes: object]>,
  attributes: Partial<Record<Attribute, number>> = {},
  sketch: Sketch = {},
): Sketch => ({
  powers: Object.entries(powers).map(([slug, aps]) =>
    Array.isArray(aps) ? power(slug, aps[0], { ...aps[1] }) : power(slug, aps),
  ),
  attributes,
  ...sketch,
});

export const taking = (...ids: string[]) => ({
  taken: Object.fromEntries(ids.map((id) => [id, ids.filter((one) => one === id).length])),
});

/** Two unequal d10s that come to a total from 3 to 19. */
export const thrown = (total: number) => ({ d10: total > 11 ? [10, total - 10] : [total - 1, 1] });

/** A power that deals a fixed amount, with no roll. */
export const hitFor = (amount: number, more: object = {}) =>
  homebrew("hit", { effects: [{ kind: "damage", amount: String(amount), damageType: "slashing", ...more }] });
