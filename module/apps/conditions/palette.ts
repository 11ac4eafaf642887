import { conditionIcon } from "../../data/marker.ts";
import { campaign } from "../../data/settings.ts";
import { reportingRefusals } from "../../play/asking.ts";
import { keysOf } from "../../rules/core/records.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { WEAKENABLE } from "../../rules/mechanics/conditions/marks.ts";
import type { StatSource } from "../../rules/model/characters/character.ts";
import { conditionSummary, SENSES } from "../../rules/model/conditions/summary.ts";
import {
  type Condition,
  conditionOf,
  CONDITIONS,
  FAMILIES,
  type Tree,
  TREE_IDS,
  TREES,
} from "../../rules/model/conditions/table.ts";
import { isCondition } from "../../rules/model/marks/mark.ts";
import type { ConditionEdit } from "../../rules/procedures/conditions/by-hand.ts";
import { isImposed } from "../../rules/procedures/conditions/imposed.ts";
import { t, textOf } from "../../text/words.ts";
import { closestTo } from "../clicks.ts";
import { byLabel, choicesOf, selectControl, textIn } from "../forms/controls.ts";
import { openImpose } from "../forms/gm.ts";
import { characterAt, openIntentForm, submitOrOverrule, titleFor } from "../forms/intent-form.ts";
import { conditionTip } from "./explain.ts";

interface PaletteEntry {
  readonly id: string;
  readonly name: string;
  readonly img: string;
  readonly tip: string;
  readonly active: boolean;
  readonly stacks?: number;
}

export interface Palette {
  readonly trees: readonly { id: Tree; name: string; tier: number; swatches: PaletteEntry[] }[];
  readonly families: readonly { name: string; stacking: boolean; swatches: PaletteEntry[] }[];
}

export function paletteOf(stats: StatSource): Palette {
  const conditions = conditionSummary(stats);
  const swatch = (condition: Condition): PaletteEntry => {
    const { id, label, tree, tier, family } = condition;
    const name = textOf(label);
    const active = tree ? conditions.tier(tree) === tier : conditions.causes(id).length > 0;
    const stacks = family === "stacking" ? conditions.stacks(id as keyof typeof CONDITIONS) : undefined;
    return { id, name, active, stacks, img: conditionIcon(id), tip: conditionTip(condition) };
  };
  const own = campaign().complexConditions.map((complex) => conditionOf({ condition: complex.id, complex }));
  return {
    trees: TREE_IDS.map((id) => ({
      id,
      name: t(`tree.${id}`),
      tier: conditions.tier(id),
      swatches: TREES[id].map((one) => swatch(CONDITIONS[one])),
    })),
    families: keysOf(FAMILIES).map((family) => ({
      name: t(`family.${family}`),
      stacking: family === "stacking",
      swatches: [...FAMILIES[family].map((id) => CONDITIONS[id]), ...(family === "complex" ? own : [])].map(
        swatch,
      ),
    })),
  };
}

export function submitConditionEdit(who: string, setting: ConditionEdit): Promise<unknown> {
  const character = characterAt(who);
  const ended = character.marks.find(({ id }) => setting.op === "end" && id === setting.mark);
  // Ending these is the GM's everyday work, so it needs no second click.
  const overrule = game.user.isGM && ended && !ended.pinned && isImposed(character, ended);
  return submitOrOverrule({ type: "set", targets: [who], setting, ...(overrule && { overrule }) });
}

/** Weakened and Unaware need to be told which trait or sense. */
function askDetail(who: string, condition: "weakened" | "unaware"): Promise<unknown> {
  const { ownSkills, powers } = characterAt(who).build;
  const own = [...ownSkills, ...powers].map(({ id, name }) => ({ value: id, label: name }));
  const control =
    condition === "unaware"
      ? selectControl("sense", choicesOf("sense", SENSES))
      : selectControl("trait", [...byLabel(choicesOf("stat", WEAKENABLE)), ...own], "str");
  return openIntentForm({
    title: titleFor(t(`condition.${condition}`), who),
    sections: () => [{ id: "detail", controls: [control] }],
    intent: (values) => ({
      type: "set",
      targets: [who],
      setting: { op: "add", condition, detail: textIn(values[control.name]) },
    }),
  });
}

function click(who: string, { tree, step, condition = "" }: DOMStringMap, down: boolean): Promise<unknown> {
  const character = characterAt(who);
  const { tree: own = tree as Tree | undefined, tier, family } = conditionOf({ condition });
  if (own) {
    const current = conditionSummary(character).tier(own);
    const wanted = step ? current + Number(step) : down ? current - 1 : tier === current ? 0 : tier;
    return submitConditionEdit(who, { op: "tier", tree: own, tier: Math.max(0, Math.min(4, wanted)) });
  }
  const held = character.marks.some((mark) => isCondition(mark) && mark.condition === condition);
  if (down || step) return submitConditionEdit(who, { op: "lower", condition });
  if (held && family !== "stacking") return submitConditionEdit(who, { op: "clear", condition });
  if (condition === "pushed") return game.user.isGM ? openImpose(condition, who) : refuse("gmOnly");
  return condition === "weakened" || condition === "unaware"
    ? askDetail(who, condition)
    : submitConditionEdit(who, { op: "add", condition });
}

let clicks: Promise<unknown> = Promise.resolve();

/** A click sets or adds, and a right click steps down. Each waits for the last, so that quick clicks all count. */
export function listenToPalette(element: HTMLElement, who: string): void {
  const handle = (event: MouseEvent): void => {
    const button = closestTo(event, ".os-palette button");
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    const next = (): Promise<unknown> =>
      reportingRefusals(() => click(who, button.dataset, event.type === "contextmenu"));
    clicks = clicks.then(next, next);
  };
  element.addEventListener("click", handle);
  element.addEventListener("contextmenu", handle);
}
