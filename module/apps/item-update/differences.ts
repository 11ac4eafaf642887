import { entriesAt, isRecord } from "../../migrations/copies/design.ts";
import type { StoredSystem } from "../../migrations/step.ts";
import { deepEqual } from "../../rules/core/records.ts";
import { hasText, t } from "../../text/words.ts";
import { plainDescription } from "../browser/catalog.ts";
import { labelOf } from "../builder/labels.ts";

/** One thing that would change. A side is empty where there is nothing. */
export interface Difference {
  readonly what: string;
  readonly before: string;
  readonly after: string;
}

const UNLABELLED = ["effects", "powers", "evolutions", "choices", "options"];

const stringIn = (value: unknown): string => (typeof value === "string" ? value : "");

function titleOf({ kind, name, id }: StoredSystem): string {
  const isEffect = id === undefined && hasText(`kind.${stringIn(kind)}`);
  if (!isEffect) return stringIn(name) || stringIn(id);
  const detail = stringIn(name);
  return detail
    ? t("update.effectNamed", { kind: t(`kind.${stringIn(kind)}`), name: detail })
    : t(`kind.${stringIn(kind)}`);
}

function shown(key: string, value: unknown): string {
  if (key === "description") return plainDescription(stringIn(value));
  if (typeof value === "boolean") return t(value ? "builder.yes" : "builder.no");
  if (Array.isArray(value)) return value.filter(isRecord).map(titleOf).join(", ");
  return typeof value === "number" ? String(value) : stringIn(value);
}

/** An entry of a list, in one line. */
const summaryOf = (entry: StoredSystem): string =>
  Object.entries(entry)
    .filter(([key, value]) => value && shown(key, value) && !["kind", "id", "name", "img"].includes(key))
    .map(([key, value]) =>
      t("update.fieldIs", { field: labelOf(stringIn(entry.kind), key), value: shown(key, value) }),
    )
    .join("; ") || titleOf(entry);

const row = (trail: readonly string[], before: string, after: string): Difference[] =>
  before === after ? [] : [{ what: trail.join(" › "), before, after }];

/** Effects have no ids, so each is paired with an equal one if there is one, and otherwise with the next of its kind. */
function pairsOf(before: StoredSystem[], after: StoredSystem[]): Map<StoredSystem, StoredSystem> {
  const pairs = new Map<StoredSystem, StoredSystem>();
  const isAlike = (a: StoredSystem, b: StoredSystem): boolean =>
    a.id === b.id && (a.id !== undefined || titleOf(a) === titleOf(b));
  for (const matches of [deepEqual, isAlike])
    for (const now of after.filter((one) => !pairs.has(one))) {
      const old = before.find((one) => ![...pairs.values()].includes(one) && matches(one, now));
      if (old) pairs.set(now, old);
    }
  return pairs;
}

function listDifferences(before: StoredSystem[], after: StoredSystem[], trail: string[]): Difference[] {
  const pairs = pairsOf(before, after);
  const kept = after.flatMap((now) => pairs.get(now) ?? []);
  const isReordered = before.filter((old) => kept.includes(old)).some((old, index) => old !== kept[index]);
  return [
    ...before.flatMap((old) => (kept.includes(old) ? [] : row([...trail, titleOf(old)], summaryOf(old), ""))),
    ...after.flatMap((now) => {
      const [old, at] = [pairs.get(now), [...trail, titleOf(now)]];
      return old ? differencesBetween(old, now, stringIn(now.kind), at) : row(at, "", summaryOf(now));
    }),
    ...(isReordered ? row([...trail, t("update.order")], shown("", before), shown("", after)) : []),
  ];
}

/** What differs between two stored items, field by field. `owner` picks the fields' labels. */
export function differencesBetween(
  before: StoredSystem,
  after: StoredSystem,
  owner: string,
  trail: string[] = [],
): Difference[] {
  return Object.keys({ ...before, ...after }).flatMap((key) => {
    const [old, now] = [before[key], after[key]];
    if (deepEqual(old, now)) return [];
    const at = [...trail, hasText(`update.field.${key}`) ? t(`update.field.${key}`) : labelOf(owner, key)];
    if (Array.isArray(old) || Array.isArray(now))
      // An entry's own title says enough, unless its list is one of several that an effect has.
      return listDifferences(
        entriesAt(before, key),
        entriesAt(after, key),
        UNLABELLED.includes(key) ? trail : at,
      );
    if (isRecord(old) && isRecord(now)) return differencesBetween(old, now, owner, at);
    return row(at, shown(key, old), shown(key, now));
  });
}
