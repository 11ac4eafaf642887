import { doorOf, type DoorRecord, doorUpdate, recordOfDoor } from "../../play/doors.ts";
import { mapOf } from "../../play/map.ts";
import { findId } from "../../rules/core/input.ts";
import { keysOf } from "../../rules/core/records.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { centreOf } from "../../rules/model/map/map.ts";
import { characterOfDoor } from "../../rules/model/objects/doors.ts";
import {
  DOORS,
  isSubstance,
  MATERIALS,
  sturdinessOf,
  SUBSTANCES,
} from "../../rules/model/objects/materials.ts";
import { t } from "../../text/words.ts";
import { doorChoice } from "./aiming.ts";
import { choicesOf, type FormValues, numberControl, numberIn, selectControl } from "./controls.ts";
import { openForm } from "./live-form.ts";

/** Lets the GM say what a door is made of, and mend it. Doors are listed from the selected token, or the map's middle. */
export function openDoors(): Promise<unknown> {
  const scene = canvas.scene ?? refuse("noDoors");
  const map = mapOf(scene);
  const selected = canvas.tokens?.controlled[0]?.document.uuid;
  const token = map.tokens.find(({ id }) => id === selected);
  const from = token ? centreOf(token) : { x: map.extent.x / 2, y: map.extent.y / 2, elevation: 0 };
  const doors = (map.doors ?? []).map((door) => doorChoice(map, door, from)).sort((a, b) => a.feet - b.feet);
  if (!doors.length) refuse("noDoors");
  const wallIn = ({ door }: FormValues): WallDocument.Implementation =>
    scene.walls.find(({ uuid }) => uuid === (door ?? doors[0]?.value)) ?? refuse("gone");
  // Each door has controls of its own, so that they show its values.
  const named = (values: FormValues, field: string): string => `${field}-${wallIn(values).id ?? ""}`;
  const changesIn = (values: FormValues): Omit<DoorRecord, "intact"> => {
    const stored = recordOfDoor(wallIn(values));
    return {
      material: findId(values[named(values, "material")], MATERIALS) ?? stored.material,
      thickness: numberIn(values[named(values, "thickness")]) ?? stored.thickness,
      damage: numberIn(values[named(values, "damage")]) ?? 0,
    };
  };
  return openForm({
    title: t("tool.doors"),
    confirm: t("door.save"),
    sections(values) {
      const { material, thickness, damage } = recordOfDoor(wallIn(values));
      const hint = token ? t("door.fromToken", { name: token.name }) : t("door.fromMiddle");
      const materials = choicesOf("material", [...keysOf(DOORS), ...keysOf(SUBSTANCES)]);
      const controls = [
        selectControl("door", doors, undefined, { label: t("door.name"), hint }),
        selectControl(named(values, "material"), materials, material, { label: t("door.material") }),
        isSubstance(changesIn(values).material) &&
          numberControl(named(values, "thickness"), thickness, {
            label: t("door.thickness"),
            min: 1,
            max: 1000,
          }),
        numberControl(named(values, "damage"), damage, { label: t("door.damage"), min: 0 }),
      ];
      return [{ id: "door", controls }];
    },
    preview(values) {
      const { build, counters } = characterOfDoor({ ...doorOf(wallIn(values)), ...changesIn(values) });
      return {
        figures: [
          { label: t("door.hardness"), value: String(build.modifiers?.hardness?.value ?? 0) },
          { label: t("counter.hitPoints"), value: `${counters.health} / ${build.healthOverride ?? 0}` },
          { label: t("door.breakDc"), value: String(sturdinessOf(build)?.breakDc ?? "—") },
        ],
      };
    },
    async submit(values) {
      const wall = wallIn(values);
      await wall.update(doorUpdate(wall, changesIn(values)));
      return true;
    },
  });
}
