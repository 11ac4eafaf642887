import { DEFAULT_GEAR, findGear, type Gear } from "../../../module/rules/model/gear/gear.ts";
import { type Sketch, weapon, type World } from "../world.ts";

/** Weapons of the pack, each with the piece of gear that counts its shots. */
export function armed(slugs: string[], more: Gear[] = [], state: Partial<Gear> = {}): Sketch {
  const weapons = slugs.map((slug) => weapon(slug));
  const gear = weapons.map(({ id, name }): Gear => ({
    ...DEFAULT_GEAR,
    id,
    name,
    img: "",
    type: "weapon",
    ...state,
  }));
  return { weapons, gear: [...gear, ...more] };
}

export const rounds = (ammunition: string, count: number, id = "rounds"): Gear => ({
  ...{ ...DEFAULT_GEAR, id, name: id, img: "", type: "ammunition" },
  ammunition,
  count,
});

export const held = (world: World, id: string) => findGear(world.get("a"), id)!;

export const lost = (world: World, who: string) => 100 - world.counters(who).health;
