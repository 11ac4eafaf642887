import { isBlank, using } from "../../core/formula.ts";
import { named } from "../../core/parts.ts";
import { orRefusal, Refusal, refuse, type Slots } from "../../core/refusal.ts";
import type { Facts } from "../../engine/outcome.ts";
import type { Procedure } from "../../engine/procedure.ts";
import type { Play } from "../../engine/row-context.ts";
import { payForTactics } from "../../mechanics/ap/points.ts";
import { readCircumstances } from "../../mechanics/checks/attack.ts";
import { ranksAvailable } from "../../mechanics/conditions/suppression.ts";
import { levelsOf, makeEffort } from "../../mechanics/effort/effort.ts";
import { oweToll } from "../../mechanics/effort/fatigue.ts";
import { pay } from "../../mechanics/energy/paying.ts";
import { HEALTH } from "../../mechanics/energy/sources.ts";
import { strain, WITH_DEVICE } from "../../mechanics/gear/breakage.ts";
import { notePractice } from "../../mechanics/learning/practice.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import { runningOn } from "../../mechanics/marks/ongoing.ts";
import { restartBleeding } from "../../mechanics/surges/bleeding.ts";
import { provokeSurge } from "../../mechanics/surges/triggers.ts";
import { readTactics } from "../../model/ap/tactics.ts";
import type { Source } from "../../model/gear/energy-source.ts";
import { isWorking } from "../../model/gear/gear.ts";
import { NATURES } from "../../model/gear/special-effects.ts";
import type { Picks } from "../../model/powers/choices.ts";
import { levelFor } from "../../model/powers/levels.ts";
import { isAggressive, isRanked, type Power } from "../../model/powers/power.ts";
import { readGifts } from "../../powers/ap/gift-input.ts";
import { shaped, type Shaped } from "../../powers/definition/prepared.ts";
import { timeOf } from "../../powers/definition/stats.ts";
import { aboutSpot, aim, isPersonal } from "../../powers/use/aim.ts";
import { releaseCharge } from "../../powers/use/charge.ts";
import { deliver, release, type Use } from "../../powers/use/delivery.ts";
import {
  headingOfPower,
  type PowerIntent,
  powerOf,
  prepare,
  strengthOf,
} from "../../powers/use/preparation.ts";
import { recoveryLeft, startRecovery, usesInTheHour } from "../../powers/use/recovery.ts";
import { checkAble } from "../../powers/use/requirements.ts";

const FOUND = ["check", "margin", "natural", "result", "spotdistance", "unseen", "occupied"];

/** The use as the opening row left it; none if the power failed to start. */
function useOf(play: Play, intent: PowerIntent): Use | undefined {
  const { actor: user, targets, picks } = intent;
  const strength = { ranks: play.fact("ranks"), level: play.fact("level") };
  if (!strength.level || play.fact("spoiled")) return undefined;
  const found: Facts = Object.fromEntries(FOUND.map((name) => [name, play.fact(name)]));
  const shape = (chosen?: Picks): Shaped =>
    shaped(play.get(user), powerOf(play, intent), strength, chosen, {
      ...found,
      uses: play.fact("uses"),
      running: play.fact("running"),
      targets: Math.max(1, targets.length),
    });
  // A Drained user may end up with fewer points than were divided.
  const asked = orRefusal(() => shape(picks));
  return {
    ...intent,
    ...(asked instanceof Refusal ? shape() : asked),
    user,
    found,
    overused: play.fact("overused") > 0,
    charged: play.fact("charged"),
  };
}

/** What can jam in a use: its device, and the engine behind it. */
const machineryOf = ({ device }: Power, source: Source | undefined): string[] =>
  [device, source?.kind === "engine" ? source.item : undefined].flatMap((id) => id ?? []);

function recordAll(play: Play, facts: Readonly<Facts>): void {
  for (const [name, value] of Object.entries(facts))
    if (value !== play.fact(name)) play.record(name, value - play.fact(name));
}

/** Lets the powers that are on the user react to this one. True if one of them stops it. */
function isStopped(play: Play, who: string, { power, scope }: Shaped): boolean {
  const { fire } = play.stage.rules;
  const found = {
    incomingcost: scope.cost ?? 0,
    incoming: scope.level ?? 0,
    telepathic: Number(power.group === "telepathy"),
    ...using(power.name, power.id, power.group, power.descriptor),
  };
  return Boolean(
    fire(play, who, "power", { found }) ??
    (isAggressive(power) ? fire(play, who, "attacking", { found }) : undefined),
  );
}

export const usePower: Procedure<PowerIntent> = {
  confirmable: true,

  settle(play, asked) {
    const { actor, contact } = asked;
    const { form, terms } = prepare(play, asked);
    const aimed = aim(play, actor, form, asked);
    if (contact?.skin) checkReach(play, actor, aimed.targets, "touch");
    const circumstances = readCircumstances(play, actor, aimed.targets, asked);
    return {
      ...asked,
      area: undefined,
      passes: undefined,
      ...aimed,
      ...circumstances,
      ...terms,
      tactics: readTactics(asked.tactics),
      gifts: readGifts(asked.gifts),
    };
  },

  heading: headingOfPower,

  open(play, intent) {
    const { actor, targets, area, picks, effort, source = HEALTH } = intent;
    const [user, learned, wanted] = [play.get(actor), powerOf(play, intent), strengthOf(play, intent)];
    const spot = learned.shape === "none" && !area ? {} : aboutSpot(play, actor, area);
    const running = runningOn(play, actor).filter(
      ({ power, anchor, inside, charging }) => power?.id === learned.id && !anchor && !inside && !charging,
    ).length;
    const form = shaped(user, learned, wanted, picks, {
      ...spot,
      running,
      targets: Math.max(1, targets.length),
    });
    if (learned.transforms && running && isPersonal(form.power))
      refuse("transformed", { power: named(learned.name) });
    checkAble(play, actor, form, source);
    payForTactics(play, actor, intent.tactics);
    const machinery = machineryOf(learned, source);
    if (learned.device) play.record(WITH_DEVICE, 1);
    for (const id of machinery) strain(play, actor, id, "hour");
    const jammed = play.get(actor).gear?.some((held) => machinery.includes(held.id) && !isWorking(held));
    oweToll(play, actor, makeEffort(play, actor, effort));
    if (levelsOf(effort)) provokeSurge(play, actor, "effort");
    if (!learned.device) restartBleeding(play, actor);
    notePractice(play, actor, learned.id);

    const ranks =
      jammed || isStopped(play, actor, form)
        ? 0
        : form.power.innate
          ? wanted.ranks
          : ranksAvailable(play, actor, wanted.ranks);
    const level = Math.min(wanted.level, levelFor(ranks, user.build.topLevel));
    const usesSpot = form.power.shape === "spot" ? spot : {};
    recordAll(play, {
      ...usesSpot,
      ranks,
      level,
      uses: usesInTheHour(user, learned),
      running,
      charged: releaseCharge(play, actor, form),
      overused: Number(recoveryLeft(user, learned) > 0),
    });
    const use = useOf(play, intent);
    if (!use || !pay(play, actor, use.power, source, use.scope.cost ?? 0, { ranks, level })) {
      if (use) play.record("spoiled", 1);
      play.note(actor, "fizzles");
      return;
    }
    const { power, scope } = use;
    const takes = timeOf(use);
    const slow = typeof takes === "number";
    const spent: Slots = slow ? { seconds: takes } : { action: `action.${takes}` };
    if (!isRanked(power)) play.note(actor, slow ? "usedPlainSlowly" : "usedPlain", spent);
    else play.note(actor, slow ? "usedSlowly" : "used", { level: `level.${level}`, ...spent });
    if (power.provokes && user.fight) play.note(actor, "provokes");
    const { notice } = NATURES[power.specialEffect];
    if (notice) play.note(actor, notice > 0 ? "noisy" : "subtle", { amount: Math.abs(notice) });
    if (power.specialEffect === "telekinetic") play.note(actor, "ectoplasm");
    startRecovery(play, actor, power, scope);
    const { found, negated } = release(play, use);
    recordAll(play, {
      ...Object.fromEntries(Object.entries(found).filter(([name]) => FOUND.includes(name))),
      spoiled: Number(Boolean(negated)),
    });
    if (!isBlank(power.narration)) play.note(actor, "narration", { text: named(power.narration) });
  },

  target(play, intent, who) {
    const use = useOf(play, intent);
    for (let left = intent.passes?.[intent.targets.indexOf(who)] ?? 1; use && left > 0; left -= 1)
      if (play.stage.table.character(who)) deliver(play, use, who);
  },

  close(play, intent) {
    const cause = play.fact("fumble") ? "fumble" : play.fact("failure") ? "failure" : undefined;
    if (cause)
      for (const id of machineryOf(powerOf(play, intent), intent.source))
        strain(play, intent.actor, id, cause);
  },
};
