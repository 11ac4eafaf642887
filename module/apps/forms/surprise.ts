import { dataOf } from "../../data/actors.ts";
import { withScene } from "../../play/asking.ts";
import { idOfCombatant } from "../../play/clocks.ts";
import { dryRun } from "../../play/dice.ts";
import { actorOf } from "../../play/identity.ts";
import { orRefusal, Refusal, refuse } from "../../rules/core/refusal.ts";
import type { SurpriseIntent } from "../../rules/procedures/combat/surprise.ts";
import { t } from "../../text/words.ts";
import { checkboxControl } from "./controls.ts";
import { characterAt, openIntentForm } from "./intent-form.ts";

const surpriseIn = (combat: Combat.Implementation): SurpriseIntent => ({
  type: "surprise",
  targets: [...new Set(combat.turns.flatMap((combatant) => idOfCombatant(combatant) ?? []))].filter((who) =>
    dataOf(actorOf(who)),
  ),
});

/** Those whom the map shows to be unaware, if that makes a surprise round. */
function noticedIn(combat: Combat.Implementation): readonly string[] {
  const rehearsed = orRefusal(() => dryRun({ intent: withScene(surpriseIn(combat)), visibility: "public" }));
  const intent = rehearsed instanceof Refusal ? undefined : rehearsed?.card.intent;
  return (intent?.type === "surprise" && intent.unaware) || [];
}

export function openSurprise(
  combat: Combat.Implementation | null | undefined = game.combat,
): Promise<unknown> {
  if (!combat?.started) refuse("surpriseNeedsCombat");
  const [intent, noticed] = [surpriseIn(combat), noticedIn(combat)];
  const controls = intent.targets.map((who, index) =>
    checkboxControl(`unaware${index}`, noticed.includes(who), { label: characterAt(who).name }),
  );
  return openIntentForm({
    title: t("tool.surprise"),
    confirm: t("form.startSurprise"),
    sections: () => [{ id: "unaware", legend: t("form.whoIsUnaware"), columns: true, controls }],
    intent: (values) => ({
      ...intent,
      unaware: intent.targets.filter((_, index) => values[`unaware${index}`] === true),
    }),
  });
}

export const offerSurprise = (combat: Combat.Implementation): unknown =>
  noticedIn(combat).length > 0 && openSurprise(combat);
