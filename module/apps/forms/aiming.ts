import { isDoor } from "../../play/doors.ts";
import { actorOf, sceneOf, tokenOf } from "../../play/identity.ts";
import { mapOf } from "../../play/map.ts";
import { ongoingOf } from "../../rules/model/characters/boosts.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { AIMS } from "../../rules/model/checks/called-shots.ts";
import type { Circumstances } from "../../rules/model/checks/circumstances.ts";
import { exposedGear } from "../../rules/model/gear/holdings.ts";
import { bearing } from "../../rules/model/map/area.ts";
import { type BattleMap, centreOf, type Position } from "../../rules/model/map/map.ts";
import { hasClearLine } from "../../rules/model/map/walls.ts";
import { type Door, facesOf } from "../../rules/model/objects/doors.ts";
import { isInanimate } from "../../rules/model/objects/materials.ts";
import { feetText, t } from "../../text/words.ts";
import {
  type Choice,
  choicesOf,
  type Control,
  type FormValues,
  orNone,
  selectControl,
  textIn,
} from "./controls.ts";
import { characterAt, targetedCharacters } from "./intent-form.ts";

const MOST_DOORS = 6;

/** A door as seen from a point: how far it is, and which way. */
export function doorChoice(map: BattleMap, door: Door, from: Position): Choice & { feet: number } {
  const middle = { x: (door.from.x + door.to.x) / 2, y: (door.from.y + door.to.y) / 2 };
  const feet = Math.max(5, Math.round(map.measure(from, middle)));
  const way = t(`compass.${(45 * Math.round(bearing(from, middle) / 45) + 360) % 360}`);
  return { value: door.id, feet, label: t("door.at", { feet: feetText(feet), way }) };
}

/** The nearest shut doors that a character has a clear line to. Foundry lets nobody target a wall, so dialogs list them. */
export function doorsBefore(who: string): Choice[] {
  const actor = actorOf(who);
  const scene = sceneOf(actor);
  if (!actor || !scene?.walls.some(isDoor)) return [];
  const map = mapOf(scene, tokenOf(actor, scene));
  const [here] = map.tokens.filter((token) => token.who === who).map(centreOf);
  if (!here) return [];
  return (map.doors ?? [])
    .filter(({ shut }) => shut)
    .map((door) => ({ door, ...doorChoice(map, door, here) }))
    .sort((a, b) => a.feet - b.feet)
    .slice(0, 4 * MOST_DOORS)
    .filter(({ door }) => hasClearLine(map, [here], facesOf(map, door).map(centreOf), "sight"))
    .slice(0, MOST_DOORS)
    .map(({ value, label }) => ({ value, label }));
}

const ITEM = "item:";

function aimsAt(target: Character): Choice[] {
  const armor = ongoingOf(target).find(({ pool }) => pool?.layer === "armor")?.pool;
  const body = isInanimate(target.build) ? [] : ["legs", "arm"];
  const suit = armor?.weakPoint ? ["weakPoint", "armor"] : [];
  return [
    ...choicesOf("aimAt", [...body, ...suit, "through"]),
    ...exposedGear(target).map(({ id, name }) => ({
      value: ITEM + id,
      label: t("form.theirItem", { item: name }),
    })),
  ];
}

/** With a target, its parts and gear. With none, the doors nearby. */
export function aimControl(who: string): Control | false {
  const [target, ...others] = targetedCharacters();
  const choices = target ? (others.length ? [] : aimsAt(characterAt(target))) : doorsBefore(who);
  return (
    choices.length > 0 && selectControl("aimAt", orNone(target ? "form.wholeTarget" : "form.none", choices))
  );
}

const isDoorId = (value: string): boolean => value.includes(".Wall.");

/** The door that has been picked, or else whoever is targeted. */
export function targetsIn({ aimAt }: FormValues): string[] {
  const value = textIn(aimAt) ?? "";
  return isDoorId(value) ? [value] : targetedCharacters();
}

export function calledShotIn({ aimAt }: FormValues): Circumstances {
  const value = textIn(aimAt) ?? "";
  if (value.startsWith(ITEM)) return { aimItem: value.slice(ITEM.length) };
  return { aimAt: AIMS.find((aim) => aim === value) };
}
