import { withScene } from "../../play/asking.ts";
import { dryRun } from "../../play/dice.ts";
import type { Intent } from "../../rules/cards/intents.ts";
import { orRefusal, Refusal } from "../../rules/core/refusal.ts";
import type { Line } from "../../rules/engine/outcome.ts";
import { DEFENSIVE_DC } from "../../rules/mechanics/positions/distraction.ts";
import { type Situation, SITUATION_IDS, SITUATIONS } from "../../rules/model/checks/situations.ts";
import { signed, t } from "../../text/words.ts";
import { Viewer } from "../card/viewer.ts";
import { checkboxControl, type FormValues, type Section } from "./controls.ts";

const controlName = (id: Situation): string => `noticed-${id}`;
const DEFENSIVELY = "defensively";
const takesConcentration = ({ type }: Intent): boolean => ["power", "charge", "check"].includes(type);

function rehearsedLines(intent: () => Intent): Line[] {
  const rehearsed = orRefusal(() => {
    const asked = withScene(intent());
    return takesConcentration(asked) || (asked.actor && asked.targets.length)
      ? dryRun({ intent: asked, visibility: "public" })
      : undefined;
  });
  if (!rehearsed || rehearsed instanceof Refusal) return [];
  const { card } = rehearsed;
  const viewer = new Viewer(card);
  return card.rows
    .filter((row) => viewer.seesRow(row))
    .flatMap(({ lines, who }) => lines.filter((line) => (line.who ?? who) === card.intent.actor));
}

/** What the system has noticed about an action, each with a switch. */
export function situationSection(intent: () => Intent): Section {
  const lines = rehearsedLines(intent);
  const parts = lines.flatMap((line) => (line.t === "roll" && line.kind === "attack" ? line.parts : []));
  const switches = SITUATION_IDS.map((id) => {
    const values = new Set(
      parts.filter(([label]) => label === SITUATIONS[id]).map(([, value]) => signed(value)),
    );
    return (
      values.size > 0 &&
      checkboxControl(controlName(id), true, { label: t(SITUATIONS[id]), badge: [...values].join(" / ") })
    );
  });
  const provokes =
    lines.some((line) => line.t === "note" && line.key === "provokes") && takesConcentration(intent());
  const defensively = checkboxControl(DEFENSIVELY, false, {
    hint: t("form.defensively", { dc: DEFENSIVE_DC }),
  });
  return { id: "noticed", legend: t("form.noticed"), controls: [...switches, provokes && defensively] };
}

/** An intent, with what its user has switched in that section. */
export function withSituations(intent: Intent, values: FormValues): Intent {
  const ignored = SITUATION_IDS.filter((id) => values[controlName(id)] === false);
  return {
    ...intent,
    ...(ignored.length > 0 && { ignored }),
    ...(values[DEFENSIVELY] === true && { defensively: true }),
  };
}
