import { text } from "../../common/objects.ts";
import { CONFIG } from "../state.ts";

interface Detectable {
  document: { hasStatusEffect(id: string): boolean };
}

const TYPES = { SIGHT: 0, SOUND: 1, MOVE: 2, OTHER: 3 };

const hasSpecial = ({ document }: Detectable, status: "BLIND" | "INVISIBLE"): boolean =>
  document.hasStatusEffect(text(CONFIG.specialStatusEffects[status]));

export class DetectionMode {
  static readonly DETECTION_TYPES = TYPES;
  id = "";
  type = TYPES.SIGHT;
  walls = true;
  angle = true;

  constructor(data: { id: string; type?: number; walls?: boolean; angle?: boolean }) {
    Object.assign(this, data);
  }

  /** Judges the state of the two, and not their places. */
  _canDetect(source: { object: Detectable }, target: Detectable): boolean {
    return (
      this.type !== TYPES.SIGHT || !(hasSpecial(source.object, "BLIND") || hasSpecial(target, "INVISIBLE"))
    );
  }
}

export const coreDetectionModes = (): Record<string, DetectionMode> => ({
  lightPerception: new DetectionMode({ id: "lightPerception" }),
  basicSight: new DetectionMode({ id: "basicSight" }),
  senseAll: new DetectionMode({ id: "senseAll", type: TYPES.OTHER, walls: false, angle: false }),
});
