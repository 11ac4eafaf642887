import { idOf } from "../../data/marker.ts";
import { readOption } from "../../rules/core/input.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { GEAR_TYPES } from "../../rules/model/gear/gear.ts";
import { isOngoing } from "../../rules/model/marks/mark.ts";
import type { ActIntent } from "../../rules/procedures/actions/plain-actions.ts";
import { HANDLINGS } from "../../rules/procedures/gear/handling.ts";
import { SYSTEM } from "../../system.ts";
import { t } from "../../text/words.ts";
import { openBrowser } from "../browser/open.ts";
import { submitConditionEdit } from "../conditions/palette.ts";
import { rollTrait } from "../forms/check.ts";
import { useCombatAction } from "../forms/combat-action.ts";
import { openAvatar, openDatamind, openHack } from "../forms/datamind.ts";
import { openGearAction } from "../forms/gear.ts";
import { openRest } from "../forms/gm.ts";
import { useGrantedAction } from "../forms/granted-action.ts";
import { openEffort, openHeroPoint } from "../forms/hero-points.ts";
import {
  askToConfirm,
  characterAt,
  submitOrOverrule,
  targetedCharacters,
  titleFor,
} from "../forms/intent-form.ts";
import { openNaturalAttack } from "../forms/natural-attack.ts";
import { useItem } from "../forms/power.ts";
import { openQuickEffect } from "../forms/quick-effect.ts";
import { openSurge, surgeOf } from "../forms/surge.ts";
import { addPlannedGear } from "../gear-items.ts";
import { openGmTools } from "../gm-tools.ts";
import type { SheetClick } from "./actor-context.ts";
import { BUILD_ACTIONS, BUILD_NAVIGATION } from "./advancement/actions.ts";
import { AP_ACTIONS } from "./ap-actions.ts";
import { CREATURE_ACTIONS } from "./creature-actions.ts";
import { listAt, queueSave, update } from "./editing.ts";
import { FEAT_ACTIONS } from "./feat-actions.ts";
import { otherEffect } from "./other-effects.ts";

const OWN_SKILLS = "system.ownSkills";

const editOwnSkills = (
  actor: Actor.Implementation,
  edit: (skills: unknown[]) => unknown[],
): Promise<unknown> => queueSave(() => update(actor, { [OWN_SKILLS]: edit(listAt(actor, OWN_SKILLS)) }));

async function rollInitiative({ actor }: SheetClick): Promise<void> {
  const { combat } = game;
  if (!combat && !game.user.isGM) refuse("noCombat");
  const [combatant] =
    combat?.combatants.filter((one) => one.actor !== null && idOf(one.actor) === idOf(actor)) ?? [];
  if (!combatant) await actor.rollInitiative({ createCombatants: true });
  else if (combatant.initiative === null || game.user.isGM)
    await combat?.rollInitiative([combatant.id ?? ""]);
  else refuse("initiativeRolled", { name: literalLabel(actor.name) });
}

function playSurge({ who, id }: SheetClick): Promise<unknown> {
  const surge = characterAt(who)
    .marks.filter(isOngoing)
    .find((mark) => mark.id === id)?.surge;
  return openSurge(surgeOf({ targets: [who], mark: id, ...(surge ?? refuse("markGone")) }));
}

type Held = Item.Implementation | ActiveEffect.Implementation;

async function remove({ actor, quick }: SheetClick, held: Held | undefined): Promise<void> {
  if (
    held &&
    (quick ||
      (await askToConfirm(t("sheet.delete"), t("sheet.deleteAsk", { item: held.name, name: actor.name }))))
  )
    await held.delete();
}

function openSheet(held: Held | undefined): unknown {
  const sheet: unknown = held?.sheet;
  return sheet instanceof foundry.applications.api.ApplicationV2 && sheet.render({ force: true });
}

/** What the sheet's buttons do for an owner. */
export const OWNER_ACTIONS: Readonly<Record<string, (click: SheetClick) => unknown>> = {
  roll: ({ who, id, quick }) => rollTrait(who, id, quick),
  initiative: rollInitiative,
  ...AP_ACTIONS,
  use: ({ actor, id, quick }) => useItem(actor, id, quick),
  combatAction: ({ who, id, quick }) => useCombatAction(who, id, quick),
  direct: ({ id, quick }) => useGrantedAction(id, quick),
  handle({ who, id }) {
    const [item = "", op] = id.split("|");
    return openGearAction(who, item, readOption(op, "field.action", HANDLINGS));
  },
  reload: ({ who, id }) => openGearAction(who, id, "reload"),
  addNatural: ({ actor }) => openNaturalAttack(actor),
  async plan(click) {
    const made = await addPlannedGear(click.actor, readOption(click.id, "field.kind", GEAR_TYPES));
    await VIEWER_ACTIONS.openItem?.({ ...click, id: made?.id ?? "" });
  },
  datamind: ({ who, id }) => openDatamind(who, id),
  hack: ({ who }) => openHack(who),
  async command({ who, id }) {
    const [victim = "", command = ""] = id.split("|");
    await (await import("../forms/orders.ts")).commandVictim(who, victim, command);
  },
  avatar: ({ actor }) => openAvatar(actor),
  heroPoint: ({ who }) => openHeroPoint(who),
  effort: ({ who }) => openEffort(who),
  rest: ({ who }) => openRest(who),
  stress: ({ who }) => submitOrOverrule({ type: "stress", targets: [who] }),
  vent: async ({ who }) =>
    (await askToConfirm(titleFor(t("title.vent"), who), t("sheet.ventAsk"))) &&
    submitOrOverrule({ type: "vent", targets: [who] }),
  playSurge,
  act: ({ who, id }) =>
    submitOrOverrule({ type: "act", actor: who, act: id as ActIntent["act"], targets: targetedCharacters() }),
  pickUp: ({ who, id }) =>
    submitOrOverrule({ type: "act", actor: who, act: "pickUp", item: id, targets: [] }),
  endMark: ({ who, id }) => submitConditionEdit(who, { op: "end", mark: id }),
  pin: ({ who, id }) => submitConditionEdit(who, { op: "pin", mark: id }),
  unpin: ({ who, id }) => submitConditionEdit(who, { op: "unpin", mark: id }),
  deleteItem: (click) => remove(click, click.actor.items.get(click.id)),
  deleteEffect: (click) => remove(click, otherEffect(click.actor, click.id)),
  toggleEffect({ actor, id }) {
    const effect = otherEffect(actor, id);
    return effect?.update({ disabled: !effect.disabled });
  },
  addSkill: ({ actor }) =>
    editOwnSkills(actor, (skills) => [
      ...skills,
      { id: foundry.utils.randomID(), name: t("sheet.newSkill") },
    ]),
  deleteSkill: ({ actor, id }) => editOwnSkills(actor, (skills) => skills.toSpliced(Number(id), 1)),
  gmTools: openGmTools,
  browse: ({ actor, id }) => openBrowser({ actor, type: id }),
  quickEffect: ({ who }) => openQuickEffect([who]),
  ...BUILD_ACTIONS,
  ...CREATURE_ACTIONS,
  ...FEAT_ACTIONS,
};

/** What they do for anyone who can see the sheet. */
export const VIEWER_ACTIONS: Readonly<Record<string, (click: SheetClick) => unknown>> = {
  ...BUILD_NAVIGATION,
  openItem: ({ actor, id }) => openSheet(actor.items.get(id)),
  openEffect: ({ actor, id }) => openSheet(otherEffect(actor, id)),
  openPack: ({ id }) => game.packs.get(`${SYSTEM}.${id}`)?.render(true),
};
