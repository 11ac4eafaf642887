import { lookupName } from "../../../module/rules/core/formula.ts";
import type { Power } from "../../../module/rules/model/powers/power.ts";
import { DEFAULT_GEAR } from "../../../module/rules/model/gear/gear.ts";
import { readSource } from "../../../tools/pack-files.ts";
import { homebrew } from "../builds.ts";
import { type Faces, levels, type Played, type Sketch, World } from "../world.ts";
import { type Case, checkBonus, type Probe, stage, waitsOn } from "./harness.ts";

export const NO_OPTION = "noSuchFeatOption";
export const NO_FEAT = "itemGone";

/** Levels in a class, with one hero point. */
export const as = (slug: string, count: number, more: Sketch = {}): Sketch => ({
  ...{ classes: [levels(slug, count)], health: 100, heroPoints: 1 },
  ...more,
});

/** Terms that tick an option, for one who has the feat that offers it. */
export const ticking = (feats: Power[], option: string, feat = option) =>
  feats.some(({ name }) => lookupName(name) === lookupName(feat)) ? { feats: [option] } : {};

/** A feat that is ticked in a check's dialog: it adds to one trait, and neither to it unticked nor to another. */
export const ticked = (option: string, trait: string, bonus: number, a: Sketch, other = "swim"): Case => ({
  changes: [[checkBonus(trait, { feats: [option] }, a), NO_OPTION, bonus]],
  same: [
    [checkBonus(trait, {}, a), 0],
    [checkBonus(other, {}, a), 0],
  ],
});

/** Takes the first offer of every question. */
export function accepted(played: Played, faces: Faces = {}) {
  while (waitsOn(played) !== "nobody") played.answer(0, faces);
  return played;
}

/** Uses a feat if `a` has it, and then looks at the world. */
export const after =
  (
    slug: string,
    look: (world: World, played?: Played) => unknown,
    { a = {}, b = {}, terms = { targets: ["b"] }, faces = {}, before }: Setting = {},
  ): Probe =>
  (feats) => {
    const world = stage(feats, a, b, { ally: { at: [5, 6] } });
    before?.(world);
    return look(world, feats.some(({ id }) => id === slug) ? world.use("a", slug, terms, faces) : undefined);
  };

export interface Setting {
  readonly a?: Sketch;
  readonly b?: Sketch;
  readonly terms?: object;
  readonly faces?: Faces;
  readonly before?: (world: World) => unknown;
}

export const bonusOf = (world: World, actor: string, trait: string) =>
  world.rehearse({ type: "check", actor, trait, overrule: true }).rolls[0].modifier;

export const fistsOf = (world: World, actor: string, target: string) =>
  world.rehearse({ type: "attack", actor, targets: [target], item: "unarmed", overrule: true });

export const told = (_world: World, played?: Played) =>
  played?.lines.flatMap((line) =>
    line.t === "note" && line.key !== "narration" && line.slots?.text
      ? [String(line.slots.text).slice(1)]
      : [],
  ) ?? [];

/** What `a` loses to 20 points that a Reflex save halves. */
export const blasted =
  (face: number, a: Sketch = {}, save = "reflex"): Probe =>
  (feats) => {
    const effects = [{ kind: "damage", amount: "20", onSave: "half" }];
    const world = new World({
      a: { feats, ...a },
      b: { powers: [homebrew("blast", { save, dc: "15", effects })] },
    });
    world.use("b", "blast", { targets: ["a"] }, { [save]: face });
    return 100 - world.counters("a").health;
  };

export const IN_PLATE: Sketch = {
  gear: [
    {
      ...DEFAULT_GEAR,
      ...readSource("packs/gear/plate-mail.yaml").system,
      id: "plate",
      name: "Plate",
      img: "",
      type: "armor",
      worn: true,
    },
  ],
};

/** Whether `a` may take 10 in a fight. */
export const takesTen =
  (trait: string, a: Sketch = {}): Probe =>
  (feats) =>
    stage(feats, a, { at: [20, 5] }).check("a", trait, { manner: "take10" }).rolls[0].fixed;

/** The total of a check whose 2 is rerolled as a 12. */
export const rerolled =
  (trait: string, a: Sketch = {}, again: number | number[] = 12): Probe =>
  (feats) => {
    const played = new World({ a: { feats, heroPoints: 1, ...a } }).check("a", trait, {}, { d20: 2 });
    return played.reroll("check", again, { d6: 5 }).roll().total;
  };

/** What treating a patient heals, with every die at 3. */
export const heals =
  (task: string, a: Sketch = {}, face = 20): Probe =>
  (feats) => {
    const world = new World({
      a: { feats, ...a, skills: { treatInjury: 4 } },
      b: { classes: [levels("tough", 2)], health: 100 },
    });
    world
      .set("b", { health: 50 })
      .check("a", "treatInjury", { task, targets: ["b"] }, { check: face, healing: 3 });
    return world.counters("b").health - 50;
  };
