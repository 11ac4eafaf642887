import { dataOf } from "../../data/actors.ts";
import { actorWith } from "../../play/identity.ts";
import { type CardOption, optionsOf } from "../../rules/cards/options.ts";
import { mayChoose } from "../../rules/cards/rights.ts";
import type { Row } from "../../rules/engine/outcome.ts";
import { isCondition } from "../../rules/model/marks/mark.ts";
import { type HeroUse, heroUsesOf } from "../../rules/procedures/effort/hero-point.ts";
import { counted, t, textOf } from "../../text/words.ts";
import type { Viewer } from "./viewer.ts";

export interface Button {
  readonly action: string;
  readonly label: string;
  readonly icon?: string;
  readonly row?: string;
  readonly name?: string;
  readonly value?: string | number;
  readonly primary?: boolean;
}

const HERO_ICON = "fa-star";

const hasHeroPoint = (who: string): boolean =>
  (dataOf(actorWith(who, "system.heroPoints"))?.heroPoints.value ?? 0) > 0;

function buttonsFor({ kind, name, values, who, offers }: CardOption): Button[] {
  if (offers && (kind === "opportunity" || kind === "retarget"))
    return [...offers.map((offer) => t("option.strike", { name: textOf(offer) })), t("option.letPass")].map(
      (label, value) => ({
        ...{ action: "choose", name, value, label },
        ...(value < offers.length && { icon: "fa-hand-fist", primary: !value }),
      }),
    );
  if (offers && kind === "item")
    return [...offers.map(textOf), t("form.none")].map((label, value) => ({
      action: "choose",
      name,
      value,
      label,
    }));
  if (offers)
    return [...offers.map(textOf), t("option.noReaction")].map((label, value) => ({
      ...{ action: "choose", name, value, label },
      ...(value < offers.length && { icon: "fa-shield-halved", primary: true }),
    }));
  if (kind === "lastDitch")
    return values.map((_, value) => ({
      ...{ action: "choose", name, value, primary: value === values.length - 1 },
      label: value ? t("option.cancelRaps", { raps: counted("unit.rap", value) }) : t("option.takeIt"),
    }));
  if (kind === "check")
    return [{ action: "answer", name, label: t("option.check"), icon: "fa-dice-d20", primary: true }];
  const heroic = kind === "reroll" || kind === "dodge";
  if (heroic && !hasHeroPoint(who)) return [];
  return values.map((value, index) => ({
    action: "choose",
    name,
    value: index,
    label: t(values.length > 1 ? `option.${kind}.${String(value)}` : `option.${kind}`),
    icon: heroic || value === "spend" ? HERO_ICON : undefined,
    primary: values.length > 1 && !index,
  }));
}

/** The choices on a row that this user may make, each with its kind. */
export const choiceButtons = (row: Row, viewer: Viewer): { kind: CardOption["kind"]; button: Button }[] =>
  optionsOf(viewer.card, row)
    .filter((option) => mayChoose(option, viewer))
    .flatMap((option) => buttonsFor(option).map((button) => ({ kind: option.kind, button })));

/** Hero point uses against what a row has imposed, for as long as there is something for them to do. */
function heroPointButtons(row: Row, viewer: Viewer): Button[] {
  if (!viewer.owns(row.who) || !hasHeroPoint(row.who)) return [];
  const uses = row.changes.flatMap((change): HeroUse | [] => {
    if (change.t !== "mark" || change.by < 0 || change.who || !isCondition(change.mark)) return [];
    const { condition, held, firm } = change.mark;
    if (held === "exertion") return firm ? [] : "cancelFatigue";
    if (condition === "stunned") return "shakeOff";
    return ["wounded", "critical", "dying"].includes(condition) ? "stabilise" : [];
  });
  const isOpen = (use: HeroUse): boolean =>
    viewer.isNow(row.who, (hero) => hero.counters.heroPoints > 0 && heroUsesOf(hero).includes(use));
  return [...new Set(uses)].filter(isOpen).map((use) => ({
    action: "heroPoint",
    row: row.key,
    value: use,
    label: t(`heroUse.${use}`),
    icon: HERO_ICON,
  }));
}

/** What a row leads on to, each as a card of its own. */
export function followUpButtons(row: Row, viewer: Viewer): Button[] {
  if (row.state !== "applied") return [];
  const noticeDc = row.lines
    .map((line) => (line.t === "note" ? line.slots?.noticeDc : undefined))
    .find((dc) => dc !== undefined);
  const forGm: Button[] = [];
  if (noticeDc !== undefined)
    forGm.push({ action: "inspect", value: noticeDc, label: t("card.inspect"), icon: "fa-eye" });
  if (viewer.card.intent.type === "surgeCall" && viewer.isSurgePending(viewer.card.intent))
    forGm.push(
      { action: "rollSurge", label: t("card.rollSurge"), icon: "fa-dice", primary: true },
      { action: "pickSurge", label: t("card.pickSurge"), icon: "fa-sliders" },
    );
  return [...heroPointButtons(row, viewer), ...(viewer.gm ? forGm : [])];
}
