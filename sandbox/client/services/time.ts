import type { Data } from "../../common/types.ts";
import { game } from "../state.ts";
import { Hooks } from "./hooks.ts";

export class GameTime {
  worldTime: number;

  constructor() {
    game.settings.register("core", "time", {
      scope: "world",
      type: Number,
      default: 0,
      onChange: (time: number, options, userId) => {
        const delta = time - this.worldTime;
        this.worldTime = time;
        Hooks.callAll("updateWorldTime", time, delta, options, userId);
      },
    });
    this.worldTime = game.settings.get("core", "time") as number;
  }

  /** The server runs on the same machine, so its clock is this one. */
  get serverTime(): number {
    return Date.now();
  }

  advance(seconds: number, options?: Data): Promise<number> {
    return this.set(this.worldTime + seconds, options);
  }

  async set(time: number, options?: Data): Promise<number> {
    await game.settings.set("core", "time", time, options);
    return this.worldTime;
  }
}
