import { perceive } from "../../../module/rules/mechanics/senses/perception.ts";
import { BRIGHT, type Lighting, type LightSource } from "../../../module/rules/model/senses/lighting.ts";
import { corner } from "../grid.ts";
import { homebrew, type Played, spot, World } from "../world.ts";

/** A world whose scene has token vision on. */
export class LitWorld extends World {
  lighting: Lighting | undefined = { ambient: BRIGHT, sources: [] };

  override get map() {
    const map = super.map;
    return map && { ...map, lighting: this.lighting };
  }

  sees(who: string, subject: string) {
    return perceive(this.asked, who, subject);
  }

  /** Drags a token through some squares on its own turn. */
  drag(actor: string, ...squares: [number, number][]) {
    const way = [this.square(actor), ...squares].map(([x, y]) => ({ ...corner(x, y), elevation: 0 }));
    this.pieces.set(actor, { ...this.pieces.get(actor)!, ...way.at(-1) });
    return this.play({ type: "move", actor, way });
  }
}

export const lamp = (x: number, y: number, terms: Partial<LightSource>): LightSource => ({
  ...spot(x, y),
  ...{ bright: 0, dim: 0, angle: 360, ...terms },
});

/** A power that grants something just by being known. */
export const granting = (what: string, name: string, amount = "") =>
  homebrew(`${what}${name}`, {
    reach: "self",
    effects: [{ kind: "grant", passive: true, what, name, amount }],
  });

export const FOE = { powerLevel: 5 };
export const PLAINLY = { aware: true, located: true, sensed: true, missChance: 0 };
export const UNPLACED = { located: false, sensed: false, missChance: 50 };

/** The slots of each note of one kind. */
export const notesOf = (played: Played, key: string) =>
  played.lines.flatMap((line) => (line.t === "note" && line.key === key ? [line.slots] : []));
