import { findId } from "../../rules/core/input.ts";
import type { Reason } from "../../rules/core/refusal.ts";
import { reasonText, t } from "../../text/words.ts";
import {
  byLabel,
  checkboxControl,
  type Choice,
  choicesOf,
  type Control,
  selectControl,
  textControl,
} from "../forms/controls.ts";
import { commonFields } from "./common-fields.ts";
import type { FieldDraft } from "./draft-editor.ts";
import type { FoldState } from "./fold-state.ts";
import { fieldText, hintOf, isSet, labelOf, valueText } from "./labels.ts";
import { type BuilderNode, fieldKey, valuesOf } from "./nodes.ts";
import { type FieldSpec, nodeSchemaOf } from "./schemas.ts";
import { choiceReferenceOptions } from "./suggestions.ts";
import { blockIds } from "./validation.ts";

export type Ancestry = readonly [BuilderNode, ...BuilderNode[]];

/** What every part of the builder is drawn from. */
export interface RenderState {
  readonly editing: boolean;
  readonly layout: FoldState;
  readonly drafts: ReadonlyMap<string, FieldDraft>;
  readonly errors: ReadonlyMap<string, Reason>;
  readonly misspellings: ReadonlyMap<string, Reason>;
  readonly clipboard?: BuilderNode;
  /** The names on offer, for the field that is being typed in. */
  readonly offer?: { readonly slot: string; readonly words: readonly Choice[]; readonly active: number };
}

const PROSE = ["text", "narration"];
const LONG_FORMULA = 20;
const LONG_LIST = 12;

const isProse = (name: string, spec: FieldSpec): boolean => spec.type === "text" && PROSE.includes(name);

/** What a field can be picked from, if it is a list. */
function choicesFor(ancestry: Ancestry, name: string, spec: FieldSpec): Choice[] | undefined {
  if (name === "name" && nodeSchemaOf(ancestry[0]).owner === "block")
    return blockIds(ancestry).map((value) => ({ value, label: value }));
  if (spec.type !== "option") return undefined;
  const listed = choicesOf(spec.labels, spec.options);
  return [
    ...(spec.initial ? [] : [{ value: "", label: t("builder.unchanged") }]),
    ...(listed.length > LONG_LIST ? byLabel(listed) : listed),
    ...choiceReferenceOptions(ancestry),
  ];
}

function controlFor(ancestry: Ancestry, name: string, spec: FieldSpec, text: string, label: string): Control {
  if (spec.type === "flag") return checkboxControl(name, text === "true", { label });
  const choices = choicesFor(ancestry, name, spec);
  if (!choices)
    return { ...textControl(name, text, { label }), ...(isProse(name, spec) && { type: "textarea" }) };
  const picked = findId(
    text,
    choices.map(({ value }) => value),
  );
  // A value that is none of them must not be lost to the first.
  const options = picked === undefined ? [{ value: text, label: text }, ...choices] : choices;
  return selectControl(name, options, picked ?? text, { label });
}

function fieldView(
  ancestry: Ancestry,
  name: string,
  spec: FieldSpec,
  optional: boolean,
  state: RenderState,
): object {
  const [node] = ancestry;
  const [slot, { owner }] = [fieldKey(node, name), nodeSchemaOf(node)];
  const [draft, mistake] = [state.drafts.get(slot), state.errors.get(slot)];
  const misspelling = state.misspellings.get(slot);
  const text = String(draft?.typed ?? fieldText(node, name));
  const offer = state.offer?.slot === slot ? state.offer : undefined;
  const label = labelOf(owner, name);
  return {
    ...{ slot, name, optional, key: node.key, type: spec.type },
    ...{ label, hint: hintOf(owner, name), reading: valueText(spec, text) },
    wide: isProse(name, spec) || (spec.type !== "option" && text.length > LONG_FORMULA),
    control: state.editing && controlFor(ancestry, name, spec, text, label),
    // Half a name is no mistake while it can still be finished.
    mistake: !offer && mistake && reasonText(mistake),
    misspelling: !offer && !mistake && misspelling && reasonText(misspelling),
    words: offer?.words.map((word, index) => ({ ...word, index, active: index === offer.active })),
    active: offer && offer.active >= 0 ? `${slot}-word-${offer.active}` : undefined,
  };
}

/**
 * The fields among `names` that are in view: those that are common, set or asked for. The rest, and the `lists` that
 * are out of view, wait in a menu.
 */
export function fieldsView(
  ancestry: Ancestry,
  key: string,
  names: readonly string[],
  lists: readonly string[],
  state: RenderState,
): object {
  const [node] = ancestry;
  const { editing, layout, drafts, errors } = state;
  const schema = nodeSchemaOf(node);
  const common = commonFields(schema, valuesOf(node));
  const isShown = (name: string): boolean => {
    const slot = fieldKey(node, name);
    if (isSet(node, name) || errors.has(slot)) return true;
    if (!editing) return common.includes(name) && fieldText(node, name) !== "";
    return common.includes(name) || layout.added.has(slot) || drafts.has(slot);
  };
  const rank = (name: string): number => (name === "name" && common[0] === name ? 0 : 1);
  const fields = names
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((name) => {
      const spec = schema.fields[name];
      return spec && isShown(name) ? fieldView(ancestry, name, spec, !common.includes(name), state) : [];
    });
  const more = editing ? [...names.filter((name) => !isShown(name)), ...lists] : [];
  const [{ owner }, menu] = [schema, `${key}-more`];
  return {
    ...{ fields, menu },
    more: more.length > 0 && {
      key: node.key,
      entries:
        layout.menu === menu &&
        more.map((name) => ({ name, label: labelOf(owner, name), hint: hintOf(owner, name) })),
    },
  };
}
