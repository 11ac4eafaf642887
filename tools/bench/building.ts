import { FIRST_LEVEL, follow, LATER_LEVELS } from "./hero-route.ts";
import type { Figure, Measure } from "./measure.ts";

export const heroClicks = (mostAtFirst: number, mostLater: number): Measure => ({
  name: "Clicks to build a hero",
  onlyCounts: true,
  async take(rig) {
    const gm = await rig.join(await rig.host());
    await gm.page.evaluate(
      `Actor.implementation.create({ name: "Wren", type: "character" }).then(({ sheet }) => void sheet.render({ force: true }))`,
    );
    const counts: number[] = [];
    for (const clicks of [FIRST_LEVEL, ...LATER_LEVELS]) {
      await follow(gm.page, clicks);
      // An option is picked without the pointer, where a player would click twice.
      const lists = clicks.filter((click) => typeof click !== "string").length;
      counts.push((await gm.call("takeClicks")) + 2 * lists);
    }
    const figure = (of: string, value: number, most: number): Figure => ({
      of,
      shown: String(value),
      value,
      most,
    });
    const [first = NaN, ...later] = counts;
    return [
      figure("level 1", first, mostAtFirst),
      figure("the most of levels 2 to 6", Math.max(...later), mostLater),
    ];
  },
});
