import { coreEffectFields, EffectModel, iconFields } from "../compat/effects.ts";
import { isVeiled } from "../rules/core/parts.ts";
import { withFields } from "../rules/engine/apply.ts";
import { senseLostTo } from "../rules/model/conditions/summary.ts";
import { conditionOf, isConditionId, withParts } from "../rules/model/conditions/table.ts";
import { belongsToAUse } from "../rules/model/marks/copies.ts";
import { type ConditionMark, isCondition, isOngoing, type Mark } from "../rules/model/marks/mark.ts";
import { iconPath } from "../system.ts";
import { sentence, textOf } from "../text/words.ts";
import { textField, type TextSchema } from "./fields.ts";

type Schema = { mark: foundry.data.fields.ObjectField; bearer: TextSchema };

export interface StoredMarker {
  readonly mark?: object;
  /** The character that it was put on. A copy of that character has another id. */
  readonly bearer?: string;
}

/** The rules' id for an actor. Unlinked tokens share their base actor's id, so each goes by its token. */
export const idOf = (actor: Actor.Implementation): string => (actor.token ?? actor).uuid;

export const storedMark = (id: string | null, { mark }: StoredMarker): Mark | undefined =>
  mark && ("condition" in mark || "cause" in mark) ? withFields(mark as Mark, { id }) : undefined;

export const isCopied = (who: string, mark: Mark, bearer: string | undefined): boolean =>
  Boolean(bearer) && bearer !== who && belongsToAUse(mark);

/** An unlinked token shows every effect of its base actor. */
const isInherited = ({ id, parent }: ActiveEffect.Implementation): boolean =>
  parent instanceof Actor && (parent.token?.baseActor?.effects.has(id ?? "") ?? false);

/** An ActiveEffect that stands for one mark. It has no changes and no duration: the rules supply both. */
export class MarkerData extends EffectModel<Schema, ActiveEffect.Implementation> {
  static override defineSchema(): Schema {
    return { ...coreEffectFields(), mark: new foundry.data.fields.ObjectField(), bearer: textField() };
  }

  /** A copy has no part in the original's running powers, and nor has a token in its base actor's. */
  get isSuppressed(): boolean {
    const { parent: effect } = this;
    const mark = storedMark(effect.id, this);
    if (!mark || !(effect.parent instanceof Actor)) return false;
    if (isInherited(effect)) return isOngoing(mark) || belongsToAUse(mark);
    return isCopied(idOf(effect.parent), mark, this.bearer);
  }
}

const CAUSE_ICONS: Readonly<Record<string, string>> = {
  "cause.surge": "marks/surge",
  "cause.stress": "marks/stress",
  "cause.effort": "marks/effort",
};

export const conditionIcon = (id: string): string =>
  iconPath(isConditionId(id) ? `conditions/${id}` : "marks/complex");

/** The icon of the combat action that a label names, if it names one. */
export function combatActionIcon(label: string): string | undefined {
  const [group, id = ""] = label.split(".");
  return group === "combatAction" ? iconPath(`actions/${id}`) : undefined;
}

/** The icon that a mark puts on a token, if it is worth one. */
export function tokenIconOf(mark: Mark): string | undefined {
  if (isCondition(mark)) return conditionIcon(mark.condition);
  // A construct's token is the power's picture already.
  if (mark.holder ?? isVeiled(mark.cause)) return undefined;
  const icon = mark.improvised ? "marks/running" : CAUSE_ICONS[mark.cause];
  return mark.img ?? (icon ? iconPath(icon) : combatActionIcon(mark.cause));
}

export const iconOf = (mark: Mark): string =>
  tokenIconOf(mark) ??
  (isCondition(mark) || isVeiled(mark.cause) ? undefined : mark.img) ??
  iconPath("marks/running");

export function nameOf(mark: Mark): string {
  if (isCondition(mark)) return textOf(conditionOf(mark).label);
  const { cause, training } = mark;
  return training
    ? sentence("study.trainingFor", { power: training.name, level: `level.${training.level}` })
    : textOf(cause);
}

/** Foundry blinds a token that has `unaware`, which losing some other sense than sight should not do. */
function statusesOf(mark: ConditionMark): string[] {
  const lost = senseLostTo(mark);
  if (lost === "all" || lost === "sight") return [...new Set(withParts(conditionOf(mark)))];
  return lost === "hearing" ? ["deafened"] : [];
}

/** An effect's data for a mark. Updates merge, so fields that the earlier mark had and this one lacks are nulled. */
export function markerSource(bearer: string, mark: Mark, earlier?: Mark): Record<string, unknown> {
  const gone = Object.fromEntries(Object.keys(earlier ?? {}).map((key) => [key, null]));
  const { id, ...stored } = { ...gone, ...mark };
  return {
    _id: id,
    name: nameOf(mark),
    img: iconOf(mark),
    statuses: isCondition(mark) ? statusesOf(mark) : [],
    system: { mark: stored, bearer },
    ...(!earlier && { type: "marker", transfer: false, ...iconFields(tokenIconOf(mark) !== undefined) }),
    ...(isCondition(mark) && mark.condition === "dead" && { flags: { core: { overlay: true } } }),
  };
}

export const markOf = ({ id, system }: ActiveEffect.Implementation): Mark | undefined =>
  system instanceof MarkerData ? storedMark(id, system) : undefined;

/** A base actor's condition holds for its tokens until the base actor recovers. Their own time leaves it alone. */
function asInherited(mark: Mark): Mark {
  const untimed = { ends: null, next: null, deathCheck: null, since: null };
  return withFields(mark, { ...untimed, pinned: true, foreign: true });
}

/** Our own marks, and a fixed one for each status that any other effect gives. */
export function marksOf(actor: Actor.Implementation): Mark[] {
  return [...actor.allApplicableEffects()].flatMap((effect): Mark[] => {
    if (!effect.active) return [];
    const own = effect.parent === actor ? markOf(effect) : undefined;
    if (own) return [isInherited(effect) ? asInherited(own) : own];
    return [...effect.statuses]
      .filter(isConditionId)
      .map((condition) => ({ id: effect.id ?? "", condition, pinned: true, foreign: true }));
  });
}
