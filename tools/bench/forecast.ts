import type { Measure } from "./measure.ts";
import { browser } from "./rig.ts";

const [FIGHTS, CORES] = [1000, 2];

/** Of every process of the browser, since the work is in workers. */
async function cpuSeconds(): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.reduce((seconds, { cpuTime }) => seconds + cpuTime, 0);
}

const STARTER = `game.scenes.getName("Boarders!")`;

export const forecastSpeed: Measure = {
  name: "Forecast of the starter encounter, on two cores",
  async take(rig) {
    const { page } = await rig.join(await rig.host());
    await page.evaluate(`{
      Object.defineProperty(navigator, "hardwareConcurrency", { value: ${CORES} });
      const link = document.body.appendChild(document.createElement("a"));
      link.dataset.osEncounter = "boarders";
      link.click();
    }`);
    await page.waitForFunction(`${STARTER}?.active`);
    const secondsFor = async (fights: number): Promise<number> => {
      const before = await cpuSeconds();
      await page.evaluate(`game.system.api.forecast({
        sides: [1, -1].map((side) => ${STARTER}.tokens.filter(({ disposition }) => disposition === side)),
        fights: ${fights},
      }).then(() => null)`);
      return ((await cpuSeconds()) - before) / CORES;
    };
    const first = await secondsFor(CORES);
    const all = await secondsFor(FIGHTS);
    return [
      { of: "first figures", shown: `${first.toFixed(1)} s`, value: first, most: 1 },
      { of: `${FIGHTS} fights`, shown: `${all.toFixed(0)} s`, value: all, most: 20 },
    ];
  },
};
