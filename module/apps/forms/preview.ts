import { dryRun } from "../../play/dice.ts";
import type { JobRequest } from "../../play/job.ts";
import { oddsOfAction } from "../../rules/model/ap/action-result.ts";
import type { Card } from "../../rules/cards/card.ts";
import { type Odds, oddsOf } from "../../rules/cards/odds.ts";
import { total } from "../../rules/core/parts.ts";
import { orRefusal, Refusal } from "../../rules/core/refusal.ts";
import { type ActionLine, isTargetRow, OPENING, type Row } from "../../rules/engine/outcome.ts";
import { counted, reasonText, sentence, signed, t, textOf } from "../../text/words.ts";
import { valueView } from "../card/action.ts";
import { Viewer } from "../card/viewer.ts";
import { type PartView, partViews } from "../breakdown.ts";

export interface Preview {
  readonly figures?: readonly PartView[];
  readonly refusal?: string;
  readonly overrulable?: boolean;
  readonly warning?: string;
  readonly notes?: readonly string[];
  /** The user's own rolls. */
  readonly rolls?: readonly {
    label: string;
    bonus: string;
    parts: PartView[];
    dc?: string;
    chance?: string;
  }[];
  readonly targets?: readonly { name: string; odds: string[] }[];
}

const percent = (chance: number): string => t("form.percent", { percent: Math.round(chance * 1000) / 10 });

/** The notes that hold whatever the dice show. */
const CERTAIN_NOTES =
  /^(takes|takesTime|narration|withinMeans|gainsNothing|provokes|overspent|influence\d|.*Effort)$/;

/** The first roll on the tables that the one acting makes in a row. */
const actionIn = ({ lines, who }: Row, { intent }: Card): ActionLine | undefined =>
  lines.filter((line) => line.t === "action").find((line) => (line.who ?? who) === intent.actor);

function actionOdds(
  line: ActionLine | undefined,
  viewer: Viewer,
): { chance: string; likely: string } | undefined {
  if (!line || (line.rival !== undefined && !viewer.observes(line.rival))) return undefined;
  const { chance, raps } = oddsOfAction(line);
  return { chance: percent(chance), likely: t("form.likelyRaps", { raps: counted("unit.rap", raps) }) };
}

function actionRoll(card: Card, rows: readonly Row[], viewer: Viewer): NonNullable<Preview["rolls"]> {
  const lines = rows.flatMap((row) => actionIn(row, card) ?? []);
  const odds = lines.length === 1 ? actionOdds(lines[0], viewer) : undefined;
  return lines.slice(0, 1).map(({ label, parts, av, ev }) => ({
    label: textOf(label),
    bonus: parts.length ? signed(total(parts)) : "",
    parts: [valueView("av", av), valueView("ev", ev), ...partViews(parts)],
    dc: odds?.likely,
    chance: odds?.chance,
  }));
}

function previewOf(card: Card, rowKey: string | undefined): Preview {
  const viewer = new Viewer(card);
  const rows = card.rows.filter((row) => viewer.seesRow(row) && (rowKey ?? row.key) === row.key);
  const odds = oddsOf({ ...card, rows });
  const known = ({ row, roll, chance }: Odds): number | undefined =>
    viewer.observes(roll.who ?? row.who) && viewer.seesDc(roll) ? chance : undefined;
  const isOwn = ({ row }: Odds): boolean => rowKey !== undefined || row.key === OPENING;
  const attack = odds.find((one) => one.roll.kind === "attack" && !isOwn(one));
  const rolls = [
    ...odds.filter((one) => isOwn(one) && one.roll.label !== "roll.confirm"),
    ...odds.filter((one) => one.own && !isOwn(one)).slice(0, 1),
    ...(attack ? [attack] : []),
    ...odds.flatMap(({ row, challenge }) =>
      challenge && row.lines.includes(challenge) ? { row, roll: challenge } : [],
    ),
  ]
    .filter(({ row, roll }) => viewer.observes(roll.who ?? row.who))
    .map((own) => {
      const { roll } = own;
      const chance = own === attack ? undefined : known(own);
      return {
        label: textOf(roll.label),
        bonus: signed(total(roll.parts)),
        parts: partViews(roll.parts),
        dc: chance === undefined ? undefined : t("card.dc", { dc: roll.dc ?? 0 }),
        chance: chance === undefined ? undefined : percent(chance),
      };
    });
  const oddsText = (one: Odds): string[] => {
    const chance = known(one);
    const key = one.roll.kind === "attack" ? "toHit" : one.challenge ? "toWin" : "toFail";
    return chance === undefined
      ? []
      : [t(`form.${key}`, { chance: percent(chance), roll: textOf(one.roll.label) })];
  };
  const targets = rows
    .filter((row) => isTargetRow(row) && rowKey === undefined)
    .map((row) => ({
      name: row.name,
      odds: [
        ...odds.filter((one) => one.row === row && !one.own).flatMap(oddsText),
        ...[actionOdds(actionIn(row, card), viewer) ?? []].flat().map((one) => t("form.actionOdds", one)),
      ],
    }))
    // With nobody acting, the form has listed its characters already.
    .filter((target) => card.intent.actor !== undefined || target.odds.length > 0);
  const notes = rows
    .filter(({ key }) => key === (rowKey ?? OPENING))
    .flatMap(({ lines }) =>
      lines.flatMap((line) =>
        line.t === "note" && CERTAIN_NOTES.test(line.key) ? sentence(`note.${line.key}`, line.slots) : [],
      ),
    );
  return { rolls: [...rolls, ...actionRoll(card, rows, viewer)], targets, notes };
}

/** Rehearses a request, for its modifiers and odds or for the reason that it would be refused. */
export function previewRequest(ask: () => JobRequest, rowKey?: string): Preview {
  const rehearsed = orRefusal(() => dryRun(ask()));
  if (rehearsed instanceof Refusal)
    return { refusal: reasonText(rehearsed.reason), overrulable: rehearsed.reason.overrulable };
  return rehearsed ? previewOf(rehearsed.card, rowKey) : {};
}
