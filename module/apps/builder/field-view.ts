import { findId } from "../../rules/core/input.ts";
import type { Reason } from "../../rules/core/refusal.ts";
import { reasonText } from "../../text/words.ts";
import { byLabel, choicesOf, type Choice } from "../forms/controls.ts";
import { blueprintOf, type Spec } from "./blueprints.ts";
import { commonIn } from "./common.ts";
import { hintOf, isSet, labelOf, textIn, valueText } from "./labels.ts";
import type { Layout } from "./layout.ts";
import { slotOf, valuesOf, type Piece } from "./pieces.ts";
import { quoteChoices } from "./suggestions.ts";
import type { Draft } from "./workbench.ts";

export type Trail = readonly [Piece, ...Piece[]];

/** What every part of the builder is drawn from. */
export interface Drawing {
  readonly editing: boolean;
  readonly layout: Layout;
  readonly drafts: ReadonlyMap<string, Draft>;
  readonly mistakes: ReadonlyMap<string, Reason>;
  readonly clipboard?: Piece;
  /** The names on offer, for the field that is being typed in. */
  readonly offer?: { readonly slot: string; readonly words: readonly Choice[]; readonly active: number };
}

const PROSE = ["text", "narration"];
const LONG_FORMULA = 20;
const LONG_LIST = 12;

function optionsOf(trail: Trail, spec: Spec, text: string): object[] | undefined {
  if (spec.type !== "option") return undefined;
  const listed = choicesOf(spec.labels, spec.options);
  const all = [...(listed.length > LONG_LIST ? byLabel(listed) : listed), ...quoteChoices(trail)];
  const picked = findId(
    text,
    all.map(({ value }) => value),
  );
  return [
    // A value that is none of them must not be lost to the first.
    ...(picked === undefined ? [{ value: text, label: text, picked: true }] : []),
    ...all.map((one) => ({ ...one, picked: one.value === picked })),
  ];
}

function fieldView(trail: Trail, name: string, spec: Spec, optional: boolean, drawing: Drawing): object {
  const [piece] = trail;
  const [slot, { owner }] = [slotOf(piece, name), blueprintOf(piece)];
  const [draft, mistake] = [drawing.drafts.get(slot), drawing.mistakes.get(slot)];
  const text = String(draft?.typed ?? textIn(piece, name));
  const offer = drawing.offer?.slot === slot ? drawing.offer : undefined;
  const prose = spec.type === "text" && PROSE.includes(name);
  return {
    ...{ slot, name, text, optional, prose, key: piece.key, type: spec.type },
    ...{ label: labelOf(owner, name), hint: hintOf(owner, name), reading: valueText(spec, text) },
    wide: prose || (spec.type !== "option" && text.length > LONG_FORMULA),
    ticked: text === "true",
    options: drawing.editing ? optionsOf(trail, spec, text) : undefined,
    // Half a name is no mistake while it can still be finished.
    mistake: !offer && mistake && reasonText(mistake),
    words: offer?.words.map((word, index) => ({ ...word, index, active: index === offer.active })),
    active: offer && offer.active >= 0 ? `${slot}-word-${offer.active}` : undefined,
  };
}

/**
 * The fields among `names` that are in view: those that are common, set or asked for. The rest, and the `lists` that
 * are out of view, wait in a menu.
 */
export function fieldsView(
  trail: Trail,
  key: string,
  names: readonly string[],
  lists: readonly string[],
  drawing: Drawing,
): object {
  const [piece] = trail;
  const { editing, layout, drafts, mistakes } = drawing;
  const blueprint = blueprintOf(piece);
  const common = commonIn(blueprint, valuesOf(piece));
  const isShown = (name: string): boolean => {
    const slot = slotOf(piece, name);
    if (isSet(piece, name) || mistakes.has(slot)) return true;
    if (!editing) return common.includes(name) && textIn(piece, name) !== "";
    return common.includes(name) || layout.added.has(slot) || drafts.has(slot);
  };
  const rank = (name: string): number => (name === "name" && common[0] === name ? 0 : 1);
  const fields = names
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((name) => {
      const spec = blueprint.fields[name];
      return spec && isShown(name) ? fieldView(trail, name, spec, !common.includes(name), drawing) : [];
    });
  const more = editing ? [...names.filter((name) => !isShown(name)), ...lists] : [];
  const [{ owner }, menu] = [blueprint, `${key}-more`];
  return {
    ...{ fields, menu },
    more: more.length > 0 && {
      key: piece.key,
      entries:
        layout.menu === menu &&
        more.map((name) => ({ name, label: labelOf(owner, name), hint: hintOf(owner, name) })),
    },
  };
}
