import { MOST_POWERS } from "../../data/gear.ts";
import { LIMITS } from "../../rules/core/limits.ts";
import { type Reason, refuse } from "../../rules/core/refusal.ts";
import { blueprintOf, isEvolution, isPower, type Sort, type Stored } from "./blueprints.ts";
import { idFault, idFor, idOf, isOwnId, namersIn, rename } from "./ids.ts";
import { type Piece, pieceOf, storedOf, trailTo, valuesOf, within } from "./pieces.ts";

/** A change to the pieces, made in place on a copy of them. */
export type Edit = (root: Piece) => void;

function trailIn(root: Piece, key: string): [Piece, ...Piece[]] {
  const [piece, ...outer] = trailTo(root, key);
  return [piece ?? refuse("pieceGone"), ...outer];
}

const powerOf = (trail: readonly Piece[]): Piece | undefined => trail.find(({ sort }) => isPower(sort));

/** Whether a field already says what was typed. */
export const holds = (piece: Piece, name: string, typed: string | boolean): boolean =>
  String(typed).trim() === String(valuesOf(piece)[name]).trim();

/** Puts what was typed into a field. An id that cannot be used is left out, and the reason is returned. */
export function setField(
  root: Piece,
  key: string,
  name: string,
  typed: string | boolean,
): Reason | undefined {
  const trail = trailIn(root, key);
  const [[piece], power] = [trail, powerOf(trail)];
  const spec = blueprintOf(piece).fields[name];
  const text = String(typed).trim();
  if (!spec || holds(piece, name, typed)) return undefined;
  if (name === "id" && power) {
    const fault = idFault(power, piece, text);
    // What reads an id that another also has may mean the other.
    if (!fault) rename(piece, text, isOwnId(power, piece, idOf(piece)) ? within(power) : []);
    return fault;
  }
  const value =
    spec.type === "flag" ? typed : spec.type === "count" && /^\d+$/.test(text) ? Number(text) : text;
  if (piece.sort === "effect" && value === spec.initial) Reflect.deleteProperty(piece.values, name);
  else piece.values[name] = value;
  // An id follows the first name that is given. After that, words picked by `$id` and macros may rely on it.
  if (name === "name" && power && namersIn(power).includes(piece) && isUnnamed(piece))
    rename(piece, idFor(power, piece, text), within(power));
  // A patch of a list starts at the list's first entry.
  const { value: patched } = blueprintOf(piece).fields;
  if (name === "field" && patched?.type === "option" && !piece.values.value)
    piece.values.value = patched.options[0];
  return undefined;
}

const isUnnamed = (piece: Piece): boolean => new RegExp(`^${piece.sort}\\d*$`).test(idOf(piece));

/** A new effect stores only its kind. Anything else is stored whole, as its data model would fill it in. */
export function blank(sort: Sort, values: Stored): Stored {
  const piece = pieceOf(sort, values);
  if (sort === "effect") return values;
  const lists = Object.keys(blueprintOf(piece).lists).map((name) => [name, []] as const);
  return { ...valuesOf(piece), ...Object.fromEntries(lists), ...values };
}

const depthOf = (piece: Piece): number =>
  Number(piece.sort === "effect") + Math.max(0, ...Object.values(piece.lists).flat().map(depthOf));

/** Puts a piece into a list, under ids that nothing else has. */
export const insert =
  (key: string, list: string, piece: Piece, index = Infinity): Edit =>
  (root) => {
    const trail = trailIn(root, key);
    const entries = (trail[0].lists[list] ??= []);
    Reflect.deleteProperty(trail[0].values, list);
    entries.splice(index, 0, piece);
    if (depthOf(root) > LIMITS.effectNesting) refuse("effectNesting", { max: LIMITS.effectNesting });
    if (entries.length > LIMITS.effects) refuse("listFull", { max: LIMITS.effects });
    if (piece.sort === "carried") {
      if (entries.length > MOST_POWERS) refuse("listFull", { max: MOST_POWERS });
      piece.values.id = foundry.utils.randomID();
    }
    const power = powerOf(trail);
    if (!power) return;
    for (const namer of namersIn(piece))
      if (!isOwnId(power, namer, idOf(namer)))
        rename(namer, idFor(power, namer, spaced(idOf(namer))), within(piece));
  };

const spaced = (id: string): string => id.replace(/\d+$/, "").replace(/[A-Z]/g, " $&");

/** Where a piece is: its list, and its place there. */
function placeOf(root: Piece, key: string): { holder: Piece; name: string; list: Piece[]; index: number } {
  const [piece, holder] = trailIn(root, key);
  const [name, list] = Object.entries(holder?.lists ?? {}).find(([, one]) => one.includes(piece)) ?? [];
  return holder && name && list ? { holder, name, list, index: list.indexOf(piece) } : refuse("pieceGone");
}

/** A copy with keys of its own. A copy of an evolution has not been bought. */
export function copyOf(piece: Piece): Piece {
  return pieceOf(piece.sort, { ...storedOf(piece), ...(isEvolution(piece.sort) && { taken: 0 }) });
}

export const insertAfter =
  (key: string, piece: Piece): Edit =>
  (root) => {
    const { holder, name, index } = placeOf(root, key);
    insert(holder.key, name, piece, index + 1)(root);
  };

export const remove =
  (key: string): Edit =>
  (root) => {
    const { list, index } = placeOf(root, key);
    list.splice(index, 1);
  };

export const move =
  (key: string, by: number): Edit =>
  (root) => {
    const { list, index } = placeOf(root, key);
    list.splice(Math.max(0, index + by), 0, ...list.splice(index, 1));
  };
