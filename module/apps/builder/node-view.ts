import type { Effect } from "../../rules/core/fields.ts";
import { KIND_IDS } from "../../rules/powers/runtime/run-effects.ts";
import { hasText, reasonText, t } from "../../text/words.ts";
import { commonFields } from "./common-fields.ts";
import { type Ancestry, fieldsView, type RenderState } from "./field-view.ts";
import { groupKey } from "./fold-state.ts";
import { listLabel, summarizeFields, summaryOf, titleOf } from "./labels.ts";
import { type BuilderNode, fieldKey, subtreeOf, valuesOf } from "./nodes.ts";
import { isPower, nodeSchemaOf, type NodeType } from "./schemas.ts";

const ICONS: Readonly<Record<string, string>> = {
  ...{ nature: "fa-tag", learning: "fa-graduation-cap", cost: "fa-hourglass-half", aim: "fa-crosshairs" },
  ...{ rolls: "fa-dice-d20", power: "fa-wand-sparkles", choice: "fa-code-branch", option: "fa-circle-dot" },
  ...{ evolution: "fa-dna", damage: "fa-burst", resource: "fa-heart-pulse", condition: "fa-head-side-virus" },
  ...{
    modifier: "fa-plus-minus",
    drain: "fa-droplet",
    pool: "fa-shield-halved",
    grant: "fa-gift",
    scan: "fa-satellite-dish",
  },
  ...{ move: "fa-up-down-left-right", zone: "fa-draw-polygon", summon: "fa-cubes", roll: "fa-dice-d20" },
  ...{ trigger: "fa-bolt", negate: "fa-ban", invoke: "fa-wand-sparkles", patch: "fa-screwdriver-wrench" },
  ...{
    tell: "fa-comment",
    group: "fa-layer-group",
    bestow: "fa-hand-holding-heart",
    ap: "fa-gauge-high",
    bonus: "fa-sliders",
  },
  count: "fa-hashtag",
  gear: "fa-toolbox",
  object: "fa-box",
  control: "fa-hand-point-right",
  turn: "fa-person-running",
  if: "fa-code-fork",
  block: "fa-puzzle-piece",
  namedBlock: "fa-puzzle-piece",
  value: "fa-square-root-variable",
};

const iconOf = (id: string): string => ICONS[id] ?? "fa-star";

/** A patch does nothing inside an effect that runs later, and a weapon has neither an envelope nor blocks. */
function kindsFor(ancestry: Ancestry): Effect["kind"][] {
  const inPower = ancestry.some(({ sort }) => isPower(sort));
  const isTop = ancestry.every((node) => node.sort !== "effect" || nodeSchemaOf(node).owner === "if");
  return KIND_IDS.filter((kind) => (kind === "patch" ? inPower && isTop : kind !== "block" || inPower));
}

const kindsView = (ancestry: Ancestry): object[] =>
  kindsFor(ancestry).map((kind) => ({
    ...{ kind, label: t(`kind.${kind}`), icon: iconOf(kind) },
    hint: hasText(`kindText.${kind}`) ? t(`kindText.${kind}`) : undefined,
  }));

function listView(ancestry: Ancestry, name: string, sort: NodeType, state: RenderState): object {
  const [node] = ancestry;
  const { layout, clipboard } = state;
  const [slot, list] = [fieldKey(node, name), node.lists[name] ?? []];
  return {
    ...{ slot, name, sort, key: node.key, label: listLabel(node, name) },
    empty: ancestry.length === 1 && t(`builder.empty.${sort}`),
    adding: t(`entry.${sort}.add`),
    kinds: layout.menu === slot && kindsView(ancestry),
    paste: clipboard?.sort === sort && t("builder.paste", { name: titleOf(clipboard) }),
    cards: list.map((inner, index) => ({
      ...cardView([inner, ...ancestry], state),
      tools: { first: index === 0, last: index === list.length - 1 },
    })),
  };
}

function groupView(ancestry: Ancestry, group: string, names: readonly string[], state: RenderState): object {
  const [node] = ancestry;
  const key = groupKey(node, group);
  const faults = names
    .map((name) => fieldKey(node, name))
    .filter((slot) => state.errors.has(slot) || state.misspellings.has(slot)).length;
  return {
    ...{ key, faults, title: t(`envelope.${group}`), icon: iconOf(group), sort: "group" },
    gist: summarizeFields(node, names),
    body: state.layout.open.has(key) && fieldsView(ancestry, key, names, [], state),
  };
}

/** What is inside a node: its own fields, its groups of fields and its lists. */
export function bodyView(ancestry: Ancestry, state: RenderState): object {
  const [node] = ancestry;
  const schema = nodeSchemaOf(node);
  const { fields, groups, lists } = schema;
  const common = commonFields(schema, valuesOf(node));
  const grouped = Object.values(groups).flat();
  const isShown = (name: string): boolean =>
    Boolean(node.lists[name]?.length) ||
    (state.editing ? common.includes(name) || state.layout.added.has(fieldKey(node, name)) : isMain(name));
  const isMain = (name: string): boolean => ancestry.length === 1 && name === Object.keys(lists)[0];
  const loose = Object.keys(fields).filter((name) => !grouped.includes(name));
  const unknown = state.errors.get(fieldKey(node, "kind"));
  return {
    ...fieldsView(
      ancestry,
      node.key,
      loose,
      Object.keys(lists).filter((name) => !isShown(name)),
      state,
    ),
    unknown: node.sort === "effect" && unknown && reasonText(unknown),
    groups: Object.entries(groups).map(([group, names]) => groupView(ancestry, group, names, state)),
    lists: Object.entries(lists).flatMap(([name, sort]) =>
      isShown(name) ? listView(ancestry, name, sort, state) : [],
    ),
  };
}

function errorCount(node: BuilderNode, { errors, misspellings }: RenderState): number {
  const slots = [...errors.keys(), ...misspellings.keys()];
  const keys = slots.length ? subtreeOf(node).map(({ key }) => key) : [];
  return slots.filter((slot) => keys.some((key) => slot.startsWith(key))).length;
}

function cardView(ancestry: Ancestry, state: RenderState): object {
  const [node] = ancestry;
  const { key, sort } = node;
  return {
    ...{ key, sort, title: titleOf(node), icon: iconOf(nodeSchemaOf(node).owner) },
    gist: summaryOf(node),
    faults: errorCount(node, state),
    body: state.layout.open.has(key) && bodyView(ancestry, state),
  };
}
