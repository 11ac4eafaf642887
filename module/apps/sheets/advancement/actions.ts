import { MOST_SCORE } from "../../../data/actors.ts";
import { readOption } from "../../../rules/core/input.ts";
import { MOST_RANKS } from "../../../rules/core/limits.ts";
import { refuse } from "../../../rules/core/refusal.ts";
import { usualScores } from "../../../rules/model/advancement/ability-points.ts";
import { OCCUPATION_SKILLS } from "../../../rules/model/advancement/background.ts";
import { ABILITIES } from "../../../rules/model/characters/traits.ts";
import { featAllowance } from "../../../rules/powers/advancement/feat-slots.ts";
import { pointsToSpend } from "../../../rules/powers/advancement/skill-points.ts";
import {
  keepingUp,
  type Rankable,
  rankablesOf,
  spendOn,
} from "../../../rules/powers/advancement/spending.ts";
import { BUILD_STEPS, type BuildStep, stepOfSlot } from "../../../rules/powers/advancement/steps.ts";
import { submitOrOverrule, targetedCharacters } from "../../forms/intent-form.ts";
import type { SheetClick } from "../actor-context.ts";
import { queueSave, update } from "../editing.ts";
import { fillSlot, itemAt, leaveOccupation, takeLevel, takeOccupation } from "./levelling.ts";
import { buildOf, goOnFrom, goPast, goTo } from "./progress.ts";
import { setRanks } from "./ranks.ts";
import { takeBackLevel } from "./take-back.ts";

type Action = (click: SheetClick) => unknown;

/** Each of these starts from what is stored, so it waits for the click before it. */
const queued =
  (action: (click: SheetClick) => Promise<unknown>): Action =>
  (click) =>
    queueSave(() => action(click));

const stepNamed = (id: string): BuildStep => readOption(id, "tab.build", BUILD_STEPS);

const rankable = (actor: Actor.Implementation, id: string): Rankable =>
  rankablesOf(buildOf(actor)).find((one) => one.id === id) ?? refuse("itemGone");

function step({ actor, id: key }: SheetClick): Promise<unknown> {
  const [id = "", sign] = key.split("|");
  const ability = ABILITIES.find((one) => one === id);
  if (ability) {
    const score = Math.clamp(buildOf(actor).abilities[ability].score + Number(sign), 1, MOST_SCORE);
    return update(actor, { [`system.abilities.${ability}.score`]: score });
  }
  const { ranks, step: by } = rankable(actor, id);
  return setRanks(actor, new Map([[id, Math.clamp(ranks + by * Number(sign), 0, MOST_RANKS)]]));
}

/** The last few points go as far as they can. With none left, the click is taken at its word. */
function raiseToCap({ actor, id }: SheetClick): Promise<unknown> {
  const wanted = rankable(actor, id);
  const afforded = spendOn(buildOf(actor), [wanted]);
  return setRanks(actor, afforded.size ? afforded : new Map([[id, Math.max(wanted.cap, wanted.ranks)]]));
}

async function keepUp({ actor }: SheetClick): Promise<void> {
  await setRanks(actor, keepingUp(buildOf(actor)));
  if (!pointsToSpend(buildOf(actor))) goPast(actor, "skills");
}

function spreadScores({ actor, id }: SheetClick): Promise<unknown> {
  const scores = usualScores(readOption(id, "build.abilities", ABILITIES));
  return update(
    actor,
    Object.fromEntries(scores.map(([ability, score]) => [`system.abilities.${ability}.score`, score])),
  );
}

async function pickOccupationSkill({ actor, id }: SheetClick): Promise<void> {
  const { id: item, chosen } = buildOf(actor).background?.occupation ?? refuse("itemGone");
  const skill = readOption(id, "field.trait", OCCUPATION_SKILLS);
  const now = chosen.includes(skill) ? chosen.filter((one) => one !== skill) : [...chosen, skill];
  await update(actor.items.get(item) ?? refuse("itemGone"), { "system.chosen": now });
  goOnFrom(actor, "occupation");
}

async function takeFeat({ actor, id }: SheetClick): Promise<void> {
  const [key, uuid = ""] = id.split("|");
  const slot =
    featAllowance(buildOf(actor)).slots.find((one) => one.key === key && !one.held) ?? refuse("buildChanged");
  await fillSlot(actor, slot.key, uuid);
  goOnFrom(actor, stepOfSlot(slot));
}

export const BUILD_ACTIONS: Readonly<Record<string, Action>> = {
  step: queued(step),
  raiseToCap: queued(raiseToCap),
  keepUp: queued(keepUp),
  spreadScores: queued(spreadScores),
  pickOccupationSkill: queued(pickOccupationSkill),
  takeFeat: queued(takeFeat),
  takeClass: queued(async ({ actor, id }) => takeLevel(actor, actor.items.get(id) ?? (await itemAt(id)))),
  takeOccupation: queued(async ({ actor, id }) => takeOccupation(actor, await itemAt(id))),
  leaveOccupation: queued(async ({ actor }) => {
    await leaveOccupation(actor);
    goTo(actor, "occupation");
  }),
  takeBackLevel: ({ actor }) => takeBackLevel(actor),
  recognize: ({ who, id }) =>
    submitOrOverrule({
      type: "recognize",
      actor: who,
      infamous: id === "infamous",
      targets: targetedCharacters(),
    }),
  earn: ({ who }) => submitOrOverrule({ type: "earn", actor: who, targets: [] }),
};

/** These change nothing, so anyone who can see the sheet may use them. */
export const BUILD_NAVIGATION: Readonly<Record<string, Action>> = {
  buildStep({ actor, id }) {
    const [to = "", slot] = id.split("|");
    goTo(actor, stepNamed(to), slot);
  },
  nextBuildStep: queued(({ actor, id }) => {
    goPast(actor, stepNamed(id));
    return Promise.resolve();
  }),
  async readOffer({ id }) {
    const sheet: unknown = (await itemAt(id)).sheet;
    if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
  },
};
