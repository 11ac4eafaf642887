import { KIND_IDS } from "../../rules/powers/runtime/run-effects.ts";
import { hasText, reasonText, t } from "../../text/words.ts";
import { blueprintOf, isEvolution, isPower, type Sort } from "./blueprints.ts";
import { commonIn } from "./common.ts";
import { type Drawing, fieldsView, type Trail } from "./field-view.ts";
import { gistOf, listLabel, summaryOf, titleOf } from "./labels.ts";
import { groupKey } from "./layout.ts";
import { type Piece, slotOf, valuesOf, within } from "./pieces.ts";

const ICONS: Readonly<Record<string, string>> = {
  ...{ nature: "fa-tag", learning: "fa-graduation-cap", cost: "fa-hourglass-half", aim: "fa-crosshairs" },
  ...{ rolls: "fa-dice-d20", power: "fa-wand-sparkles", choice: "fa-code-branch", option: "fa-circle-dot" },
  ...{ evolution: "fa-dna", damage: "fa-burst", resource: "fa-heart-pulse", condition: "fa-head-side-virus" },
  ...{ modifier: "fa-plus-minus", drain: "fa-droplet", pool: "fa-shield-halved", grant: "fa-gift" },
  ...{ move: "fa-up-down-left-right", zone: "fa-draw-polygon", summon: "fa-cubes", roll: "fa-dice-d20" },
  ...{ trigger: "fa-bolt", negate: "fa-ban", invoke: "fa-wand-sparkles", patch: "fa-screwdriver-wrench" },
  ...{
    tell: "fa-comment",
    group: "fa-layer-group",
    bestow: "fa-hand-holding-heart",
    ap: "fa-gauge-high",
    bonus: "fa-sliders",
  },
};

const iconOf = (id: string): string => ICONS[id] ?? "fa-star";

/** A patch does nothing inside another effect, or on a weapon. */
const kindsView = ({ sort }: Piece): object[] =>
  KIND_IDS.filter((kind) => kind !== "patch" || isPower(sort) || isEvolution(sort)).map((kind) => ({
    ...{ kind, label: t(`kind.${kind}`), icon: iconOf(kind) },
    hint: hasText(`kindText.${kind}`) ? t(`kindText.${kind}`) : undefined,
  }));

function listView(trail: Trail, name: string, sort: Sort, drawing: Drawing): object {
  const [piece] = trail;
  const { layout, clipboard } = drawing;
  const [slot, list] = [slotOf(piece, name), piece.lists[name] ?? []];
  return {
    ...{ slot, name, sort, key: piece.key, label: listLabel(piece, name) },
    empty: trail.length === 1 && t(`builder.empty.${sort}`),
    adding: t(`entry.${sort}.add`),
    kinds: layout.menu === slot && kindsView(piece),
    paste: clipboard?.sort === sort && t("builder.paste", { name: titleOf(clipboard) }),
    cards: list.map((inner, index) => ({
      ...cardView([inner, ...trail], drawing),
      tools: { first: index === 0, last: index === list.length - 1 },
    })),
  };
}

function groupView(trail: Trail, group: string, names: readonly string[], drawing: Drawing): object {
  const [piece] = trail;
  const key = groupKey(piece, group);
  const faults = names.filter((name) => drawing.mistakes.has(slotOf(piece, name))).length;
  return {
    ...{ key, faults, title: t(`envelope.${group}`), icon: iconOf(group), sort: "group" },
    gist: gistOf(piece, names),
    body: drawing.layout.open.has(key) && fieldsView(trail, key, names, [], drawing),
  };
}

/** What is inside a piece: its own fields, its groups of fields and its lists. */
export function bodyView(trail: Trail, drawing: Drawing): object {
  const [piece] = trail;
  const blueprint = blueprintOf(piece);
  const { fields, groups, lists } = blueprint;
  const common = commonIn(blueprint, valuesOf(piece));
  const grouped = Object.values(groups).flat();
  const isShown = (name: string): boolean =>
    Boolean(piece.lists[name]?.length) ||
    (drawing.editing ? common.includes(name) || drawing.layout.added.has(slotOf(piece, name)) : isMain(name));
  const isMain = (name: string): boolean => trail.length === 1 && name === Object.keys(lists)[0];
  const loose = Object.keys(fields).filter((name) => !grouped.includes(name));
  const unknown = drawing.mistakes.get(slotOf(piece, "kind"));
  return {
    ...fieldsView(
      trail,
      piece.key,
      loose,
      Object.keys(lists).filter((name) => !isShown(name)),
      drawing,
    ),
    unknown: piece.sort === "effect" && unknown && reasonText(unknown),
    groups: Object.entries(groups).map(([group, names]) => groupView(trail, group, names, drawing)),
    lists: Object.entries(lists).flatMap(([name, sort]) =>
      isShown(name) ? listView(trail, name, sort, drawing) : [],
    ),
  };
}

function faultsIn(piece: Piece, { mistakes }: Drawing): number {
  const keys = mistakes.size ? within(piece).map(({ key }) => key) : [];
  return [...mistakes.keys()].filter((slot) => keys.some((key) => slot.startsWith(key))).length;
}

function cardView(trail: Trail, drawing: Drawing): object {
  const [piece] = trail;
  const { key, sort } = piece;
  return {
    ...{ key, sort, title: titleOf(piece), icon: iconOf(blueprintOf(piece).owner) },
    gist: summaryOf(piece),
    faults: faultsIn(piece, drawing),
    body: drawing.layout.open.has(key) && bodyView(trail, drawing),
  };
}
