import { attitudeToParty } from "../../../module/rules/mechanics/minds/sides.ts";
import { holdOn, ordersOn } from "../../../module/rules/model/minds/hold.ts";
import { homebrew, refusal, type Sketch, World } from "../world.ts";

export const npc = (x: number, more: Sketch = {}): Sketch => ({ powerLevel: 3, at: [x, 5], ...more });

/** The hero stands 10 feet from the foe, whose pal is beside it, and the hero's friend on its other side. */
export const scene = (hero: Sketch = {}, foe: Sketch = {}) =>
  new World({
    hero: { at: [8, 5], ...hero },
    friend: { at: [10, 6] },
    foe: npc(10, foe),
    pal: npc(11),
  });

export function held(condition: string, hero: Sketch = {}, foe: Sketch = {}) {
  const grip = homebrew("grip", { provokes: false, effects: [{ kind: "condition", condition, tied: true }] });
  const world = scene({ powers: [grip], ...hero }, foe);
  world.use("hero", "grip", { targets: ["foe"] });
  return world;
}

export const order = (world: World, course, subject?: string, victim = "foe") =>
  world.play({ type: "order", actor: "hero", course, targets: subject ? [victim, subject] : [victim] });
export const swing = (world: World, target: string, terms = {}) =>
  refusal(() => world.attack("foe", target, terms));
export const picked = { orderedBy: "hero" };
export const marchOf = (world: World, away: boolean, subject = "hero") =>
  world.play({ type: "march", actor: "foe", targets: [subject], away, ...picked });
export const attitude = (world: World, who = "foe") => attitudeToParty(world.asked, world.get(who), -1);
export const courses = (world: World, who: string) => ordersOn(world.get(who)).map(({ course }) => course);
export const controllerOf = (world: World, who: string) => holdOn(world.get(who))?.mark.controller;
