import { notify, t } from "../../text/words.ts";
import { dependenciesOf, insertWithDependencies } from "./dependencies.ts";
import type { DraftEditor } from "./draft-editor.ts";
import { blankData, copyOf, insert, insertAfter, move, remove } from "./edits.ts";
import type { FoldState } from "./fold-state.ts";
import { titleOf } from "./labels.ts";
import { ancestryOf, type BuilderNode, fieldKey, nodeOf, subtreeOf } from "./nodes.ts";
import { nodeSchemaOf } from "./schemas.ts";

/** A press of one of the builder's buttons. */
export interface CommandContext {
  readonly editor: DraftEditor;
  readonly layout: FoldState;
  readonly key: string;
  readonly name: string;
  /** The kind of effect to add, the field to show, or the menu that a cleared field goes back to. */
  readonly value: string;
  /** Says where the focus goes next: to the first field inside this element, or else to the element. */
  readonly focus: (id: string) => void;
}

type Commands = Readonly<Record<string, (context: CommandContext) => unknown>>;

/** Shared by every builder, so that a node of one item can be pasted into another. */
export const clipboard: { node?: BuilderNode; dependencies?: readonly BuilderNode[] } = {};

const NEW_POWER = { img: "icons/svg/aura.svg", ranks: 1 };

const nodeIn = ({ editor, key }: CommandContext): BuilderNode | undefined => ancestryOf(editor.saved, key)[0];

function put(
  context: CommandContext,
  node: BuilderNode,
  edit = insert(context.key, context.name, node),
): Promise<unknown> {
  const saving = context.editor.edit(edit);
  context.layout.menu = undefined;
  context.layout.open.add(node.key);
  context.focus(`${node.key}-body`);
  return saving;
}

/** These change only what is in view, so anyone who can see the item may use them. */
export const VIEW_COMMANDS: Commands = {
  fold: ({ layout, key }) => layout.toggle(key),
  foldAll: ({ layout, editor }) => (layout.open.size ? layout.open.clear() : layout.unfoldAll(editor.saved)),
  foldTable: ({ layout }) => (layout.tableFolded = !layout.tableFolded),
  evolve: ({ layout }) => (layout.evolved = !layout.evolved),
  copy(context) {
    const node = nodeIn(context);
    if (!node) return;
    Object.assign(clipboard, { node, dependencies: dependenciesOf(context.editor.saved, node) });
    notify("info", t("builder.copied", { name: titleOf(node) }));
  },
  showMistake({ editor, layout, value, focus }) {
    const { errors } = editor.review();
    for (const node of subtreeOf(editor.saved).toReversed())
      for (const name of ["kind", ...Object.keys(nodeSchemaOf(node).fields)].toReversed()) {
        if (value ? value !== fieldKey(node, name) : !errors.has(fieldKey(node, name))) continue;
        layout.reveal(editor.saved, node.key, name);
        focus(fieldKey(node, name));
      }
  },
};

export const EDIT_COMMANDS: Commands = {
  menu({ layout, key, focus }) {
    layout.menu = layout.menu === key ? undefined : key;
    focus(`${key}-menu`);
  },
  addField({ layout, key, name, focus }) {
    layout.added.add(fieldKey({ key }, name));
    layout.menu = undefined;
    focus(fieldKey({ key }, name));
  },
  dropField(context) {
    const { editor, layout, key, name, value, focus } = context;
    const node = nodeIn(context);
    const initial = node && nodeSchemaOf(node).fields[name]?.initial;
    layout.added.delete(fieldKey({ key }, name));
    editor.type({ key, name, typed: typeof initial === "boolean" ? initial : String(initial), done: true });
    focus(`${value}-open`);
    return editor.saveValidDrafts();
  },
  add(context) {
    const holder = nodeIn(context);
    const sort = (holder && nodeSchemaOf(holder).lists[context.name]) ?? "effect";
    const isNamed = "name" in nodeSchemaOf({ sort, values: {} }).fields;
    const values =
      sort === "effect"
        ? { kind: context.value }
        : { ...(isNamed && { name: t(`entry.${sort}.one`) }), ...(sort === "carried" && NEW_POWER) };
    return put(context, nodeOf(sort, blankData(sort, values)));
  },
  paste(context) {
    const { node, dependencies = [] } = clipboard;
    const copy = node && copyOf(node);
    return copy && put(context, copy, insertWithDependencies(context.key, context.name, copy, dependencies));
  },
  duplicate(context) {
    const node = nodeIn(context);
    const copy = node && copyOf(node);
    return copy && put(context, copy, insertAfter(context.key, copy));
  },
  up: ({ editor, key }) => editor.edit(move(key, -1)),
  down: ({ editor, key }) => editor.edit(move(key, 1)),
  remove({ editor, key, focus }) {
    focus("undo");
    return editor.edit(remove(key));
  },
  undo: ({ editor }) => editor.undo(),
  discard: ({ editor }) => editor.drafts.clear(),
};
