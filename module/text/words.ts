import { DAY, HOUR, MINUTE, ROUND, WEEK } from "../rules/core/measures.ts";
import { type Label, literalText, shownLabel } from "../rules/core/parts.ts";
import type { Reason, Slots } from "../rules/core/refusal.ts";
import type { TaskTime } from "../rules/model/actions/action.ts";

const PREFIX = "OS.";

/** `{points_rank}` stands for the slot `points` counted in the unit `rank`: "1 rank", or "2 ranks". */
const COUNTED_SLOT = /\{(\w+)_(\w+)\}/g;

/** A text from the language file, with its slots filled in as given. */
export function t(key: string, slots: Readonly<Record<string, string | number>> = {}): string {
  const texts = Object.fromEntries(Object.entries(slots).map(([name, value]) => [name, String(value)]));
  for (const [, name = "", unit = ""] of game.i18n.localize(PREFIX + key).matchAll(COUNTED_SLOT))
    texts[`${name}_${unit}`] = counted(`unit.${unit}`, texts[name] ?? "");
  return game.i18n.format(PREFIX + key, texts);
}

export const hasText = (key: string): boolean => game.i18n.has(PREFIX + key);

export function textOf(label: Label): string {
  const shown = shownLabel(label);
  return literalText(shown) ?? t(shown);
}

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const counted = (key: string, count: number | string): string =>
  t(`${key}.${String(count) === "1" ? "one" : "many"}`, { count });

export const feetText = (feet: number): string => t("unit.feet", { count: feet });

const UNITS = [
  ["week", WEEK],
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
  ["round", ROUND],
] as const;

export function timeText(seconds: number): string {
  const fits = ([unit, length]: (typeof UNITS)[number]): boolean =>
    seconds >= length && (seconds % length === 0 || (unit !== "round" && seconds >= 2 * length));
  const [unit, length] = UNITS.find(fits) ?? ["second", 1];
  return counted(`unit.${unit}`, Math.round((10 * seconds) / length) / 10);
}

export const takesText = (takes: TaskTime): string =>
  typeof takes === "number" ? timeText(takes) : t(`action.${takes}`);

export const listText = (items: readonly string[]): string =>
  new Intl.ListFormat(game.i18n.lang).format(items);

function slotText(name: string, value: Slots[string]): string {
  if (typeof value === "string") return textOf(value);
  if (name === "seconds") return timeText(value);
  return /feet$/i.test(name) ? feetText(value) : String(value);
}

/** One of the rules' sentences, as plain text. */
export const sentence = (key: string, slots: Slots = {}): string =>
  t(key, Object.fromEntries(Object.entries(slots).map(([name, value]) => [name, slotText(name, value)])));

export const reasonText = ({ key, slots }: Reason): string => sentence(`refusal.${key}`, slots);

/** Notifications are HTML, and only the values of their slots are escaped. */
/** Shows an instruction for as long as `action` takes. */
export async function prompting<T>(text: string, action: () => Promise<T>): Promise<T> {
  const shown = ui.notifications.info(`${PREFIX}plain`, {
    format: { text },
    console: false,
    permanent: true,
  });
  try {
    return await action();
  } finally {
    ui.notifications.remove(shown);
  }
}

export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](`${PREFIX}plain`, { format: { text }, console: false });
}
