import { findId } from "../rules/core/input.ts";
import { keysOf, recordOf } from "../rules/core/records.ts";
import { characterOfDoor, type Door } from "../rules/model/objects/doors.ts";
import { type Makeup, MATERIALS } from "../rules/model/objects/materials.ts";
import { SYSTEM } from "../system.ts";
import { t } from "../text/words.ts";

/** The fields of a wall that breaking it changes. */
const WRECKED = { ds: 1, move: 0, sight: 0, light: 0, sound: 0 };

/** Kept in a door's flags. */
export interface DoorRecord extends Makeup {
  readonly damage: number;
  /** What those fields held, for as long as it is broken. */
  readonly intact: Readonly<Record<string, number | null>> | null;
}

const USUAL_DOOR: DoorRecord = { material: "woodenDoor", thickness: 1, damage: 0, intact: null };

export function recordOfDoor(wall: WallDocument.Implementation): DoorRecord {
  const stored = foundry.utils.getProperty(wall._source, `flags.${SYSTEM}.door`) as
    Partial<DoorRecord> | undefined;
  const { material, thickness, damage, intact } = stored ?? {};
  return {
    material: findId(material, MATERIALS) ?? USUAL_DOOR.material,
    thickness: thickness ?? USUAL_DOOR.thickness,
    damage: damage ?? 0,
    intact: intact ?? null,
  };
}

/** A secret door is a wall like any other, until the GM makes it a door. */
export const isDoor = ({ door }: WallDocument.Implementation): boolean => door === CONST.WALL_DOOR_TYPES.DOOR;

export function doorOf(wall: WallDocument.Implementation): Door {
  const { intact, ...record } = recordOfDoor(wall);
  return {
    ...record,
    id: wall.uuid,
    name: t("door.name"),
    from: { x: wall.c[0], y: wall.c[1] },
    to: { x: wall.c[2], y: wall.c[3] },
    shut: !intact && wall.ds !== CONST.WALL_DOOR_STATES.OPEN,
  };
}

/** The update that leaves a door as described. A broken one stops nothing, even if someone shuts it again. */
export function doorUpdate(
  wall: WallDocument.Implementation,
  changes: Partial<Omit<DoorRecord, "intact">>,
): Record<string, unknown> {
  const record = { ...recordOfDoor(wall), ...changes };
  const isBroken = !characterOfDoor({ ...doorOf(wall), ...record }).counters.health;
  const intact = isBroken
    ? (record.intact ?? recordOf(keysOf(WRECKED), (field) => wall._source[field]))
    : null;
  return { ...(isBroken ? WRECKED : record.intact), flags: { [SYSTEM]: { door: { ...record, intact } } } };
}
