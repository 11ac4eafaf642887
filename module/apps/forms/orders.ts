import { withScene } from "../../play/asking.ts";
import { dryRun } from "../../play/dice.ts";
import { idOfToken } from "../../play/identity.ts";
import type { Intent } from "../../rules/cards/intents.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import { reasonAgainst, refuse } from "../../rules/core/refusal.ts";
import { effectsInForce } from "../../rules/model/characters/boosts.ts";
import { UNARMED } from "../../rules/model/gear/weapon.ts";
import {
  COMMANDED,
  type Hold,
  holdBy,
  isUnaimed,
  orderUnder,
  tierForCourse,
} from "../../rules/model/minds/hold.ts";
import { AIMED_COURSES, type Course, COURSES } from "../../rules/model/minds/order.ts";
import { isAttackAction } from "../../rules/powers/runtime/trigger-use.ts";
import { t } from "../../text/words.ts";
import { choicesOf, type FormValues, selectControl, textControl, textIn } from "./controls.ts";
import { characterAt, openIntentForm, submitOrOverrule, targetedCharacters } from "./intent-form.ts";

/** The courses that a hold is strong enough for. */
const coursesUnder = (hold: Hold): Course[] =>
  isUnaimed(orderUnder(hold)) ? ["attack"] : COURSES.filter((course) => tierForCourse(course) <= hold.tier);

const targetsBesides = (victim: string): string[] => targetedCharacters().filter((who) => who !== victim);

function openOrder(actor: string, victim: string): Promise<unknown> {
  const { name, ...stats } = characterAt(victim);
  const hold = holdBy(actor, stats) ?? refuse("noHold", { name: literalLabel(name) });
  const subjects = [...game.user.targets].flatMap(({ document }) => {
    const value = idOfToken(document);
    return value && value !== victim && value !== actor ? { value, label: document.name } : [];
  });
  const courses = coursesUnder(hold);
  const initial = subjects.length ? "attack" : courses[0];
  const courseIn = (values: FormValues): Course => textIn<Course>(values.course) ?? initial ?? "any";
  const isAimed = (values: FormValues): boolean => AIMED_COURSES.includes(courseIn(values));
  return openIntentForm({
    title: t("hold.orderFor", { name }),
    confirm: t("hold.order"),
    sections: (values) => [
      {
        id: "order",
        controls: [
          selectControl("course", choicesOf("course", courses), initial, {
            hint: t(hold.tier === COMMANDED ? "hold.anyTime" : "hold.once"),
          }),
          isAimed(values) &&
            selectControl(
              "subject",
              [...subjects, { value: actor, label: characterAt(actor).name }],
              undefined,
              {
                hint: t("hold.subjectHint"),
              },
            ),
          textControl("orderText"),
        ],
      },
    ],
    intent: (values) => ({
      ...{ type: "order", actor, course: courseIn(values), text: textIn(values.orderText) },
      targets: isAimed(values) ? [victim, textIn(values.subject) ?? subjects[0]?.value ?? actor] : [victim],
    }),
  });
}

/** The victim picks the means, so that the controller is never shown what it has. */
function attackOf(orderedBy: string, actor: string, target: string): Intent {
  const victim = characterAt(actor);
  const base = { actor, orderedBy, targets: [target] };
  const granted = effectsInForce(victim).flatMap(({ id: mark, triggers = [] }) =>
    triggers.flatMap((trigger, index): Intent[] =>
      isAttackAction(trigger) ? [{ ...base, type: "direct", mark, index }] : [],
    ),
  );
  const swing = (item: string): Intent => ({ ...base, type: "attack", item });
  const unarmed = victim.build.construct ? [] : [swing(UNARMED)];
  const means = [...granted, ...victim.build.weapons.map(({ id }) => swing(id)), ...unarmed];
  const works = (intent: Intent): boolean =>
    !reasonAgainst(() => dryRun({ intent: withScene(intent), visibility: "public" }));
  return means.find(works) ?? means[0] ?? refuse("cannotObey");
}

/** What a button beside a victim on its controller's sheet does. */
export function commandVictim(controller: string, victim: string, command: string): Promise<unknown> {
  if (command === "order") return openOrder(controller, victim);
  if (command === "release")
    return submitOrOverrule({ type: "order", actor: controller, course: command, targets: [victim] });
  const hold = holdBy(controller, characterAt(victim));
  const order = hold && orderUnder(hold);
  const [targeted] = targetsBesides(victim);
  if (command === "attack") {
    const ordered = order?.course === "attack" && order.subject ? order.subject : undefined;
    return submitOrOverrule(attackOf(controller, victim, targeted ?? ordered ?? refuse("noTarget")));
  }
  return submitOrOverrule({
    ...{ type: "march", actor: victim, orderedBy: controller, away: command === "away" },
    targets: [targeted ?? (order?.subject ? order.subject : controller)],
  });
}
