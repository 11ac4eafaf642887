import { hasMap } from "../../canvas/placing.ts";
import { campaign } from "../../data/settings.ts";
import { idOfToken } from "../../play/identity.ts";
import type { Intent } from "../../rules/cards/intents.ts";
import { total } from "../../rules/core/parts.ts";
import { Refusal } from "../../rules/core/refusal.ts";
import { asRolled } from "../../rules/mechanics/conditions/rolls.ts";
import { whyNotLoaded } from "../../rules/mechanics/gear/ammunition.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { attackBonusParts } from "../../rules/model/checks/attack-profile.ts";
import { isAtHand } from "../../rules/model/gear/holdings.ts";
import { FISTS, UNARMED, weaponLabel } from "../../rules/model/gear/weapon.ts";
import { AUTOFIRE } from "../../rules/procedures/combat/weapons/area-aim.ts";
import { fullAttackOf, strikesSingly } from "../../rules/procedures/combat/weapons/full-attack.ts";
import { profileOfWeapon, unarmedHarm } from "../../rules/procedures/combat/weapons/profile.ts";
import { tagsOfStrike, weaponOf } from "../../rules/procedures/combat/weapons/strike.ts";
import { signed, t, textOf } from "../../text/words.ts";
import { ammunitionFigures } from "../weapon-figures.ts";
import { AttackSetup, modesOf, offHandsFor, targetControl, usualTarget } from "./attack-setup.ts";
import { attackControls, coverSection } from "./circumstances.ts";
import {
  checkboxControl,
  choicesOf,
  type FormValues,
  orNone,
  type Section,
  segmentedControl,
  selectControl,
  textIn,
} from "./controls.ts";
import {
  characterAt,
  openIntentForm,
  submitOrOverrule,
  targetedCharacters,
  titleFor,
} from "./intent-form.ts";

/** The off hand, and a target for each attack once there are several to choose from. */
function fullAttackSection(setup: AttackSetup, values: FormValues): Section {
  const [user, { weapon }] = [setup.userWith(values), setup];
  const offHands = offHandsFor(user, weapon).map((other) => ({
    value: other.id,
    label: textOf(weaponLabel(other)),
  }));
  const targeted = targetedCharacters();
  const choices = [...game.user.targets].flatMap(({ document }) => {
    const value = idOfToken(document);
    return value ? { value, label: document.name } : [];
  });
  const targets = setup.strikes(values).map((strike, index) => {
    const { item, modifiers } = strike;
    const used = weaponOf(user, item);
    const profile = profileOfWeapon(user, used, modifiers, tagsOfStrike(user, used, campaign(), strike));
    const bonus = total(asRolled(user, attackBonusParts(user, profile)));
    return selectControl(targetControl(index), choices, usualTarget(targeted, index), {
      label: t("form.strike", { nth: index + 1, item: textOf(weaponLabel(used)), bonus: signed(bonus) }),
    });
  });
  return {
    id: "full",
    controls: [
      offHands.length > 0 && selectControl("offHand", orNone("form.none", offHands)),
      ...(choices.length ? targets : []),
    ],
  };
}

function attackSections(setup: AttackSetup, values: FormValues): Section[] {
  const { user, weapon } = setup;
  const modes = modesOf(user, weapon);
  const mayChoose = weapon.id === UNARMED && unarmedHarm(user, campaign()) === "either";
  return [
    {
      id: "mode",
      controls: [
        modes.length > 1 &&
          segmentedControl("mode", choicesOf("attackMode", modes), undefined, { label: t("field.action") }),
      ],
    },
    ...(setup.mode(values) === "full" ? [fullAttackSection(setup, values)] : []),
    { id: "attack", controls: [...attackControls(user.id), mayChoose && checkboxControl("lethal")] },
    coverSection(true),
  ];
}

/** Attacks with a weapon. `quick` skips the dialog. */
export async function useWeapon(user: Character, item: string, quick: boolean): Promise<unknown> {
  const setup = new AttackSetup(user.id, item);
  const { weapon } = setup;
  if (setup.needsPlacing({})) {
    const empty = whyNotLoaded(user, weapon, setup.mode({}) === "autofire" ? AUTOFIRE.rounds : 1);
    if (empty) throw new Refusal(empty);
    if (!(await setup.place())) return undefined;
  }
  if (quick) return submitOrOverrule(setup.intent({}));
  const placeable = hasMap() && (!strikesSingly(weapon) || weapon.autofire === "optional");
  return openIntentForm({
    title: titleFor(textOf(weaponLabel(weapon)), user.id),
    confirm: t("form.attack"),
    aside: placeable
      ? {
          label: t(weapon.autofire === "no" ? "form.pickSquare" : "form.aimAutofire"),
          run: () => setup.place(),
        }
      : undefined,
    placing: { isNeeded: (values) => setup.needsPlacing(values), run: () => setup.place() },
    sections: (values) => attackSections(setup, values),
    figures: () => ammunitionFigures(setup.user, setup.weapon),
    intent: (values) => setup.intent(values),
  });
}

/** A full attack from the panel of actions, with the weapon that makes the most attacks unless another is picked. */
export function useFullAttack(who: string, quick: boolean): Promise<unknown> {
  const user = characterAt(who);
  const weapons = [...user.build.weapons, FISTS]
    .filter((weapon) => strikesSingly(weapon) && isAtHand(user, weapon.id))
    .toSorted((a, b) => fullAttackOf(user, b).length - fullAttackOf(user, a).length);
  const choices = weapons.map((weapon) => ({ value: weapon.id, label: textOf(weaponLabel(weapon)) }));
  const setupFor = ({ weapon }: FormValues): AttackSetup =>
    new AttackSetup(who, textIn(weapon) ?? choices[0]?.value ?? UNARMED);
  const intent = (values: FormValues): Intent => setupFor(values).intent({ ...values, mode: "full" });
  if (quick) return submitOrOverrule(intent({}));
  return openIntentForm({
    title: titleFor(t("combatAction.fullAttack"), who),
    confirm: t("form.attack"),
    sections: (values) => [
      {
        id: "weapon",
        controls: [selectControl("weapon", choices, undefined, { label: t("actionOption.weapon") })],
      },
      fullAttackSection(setupFor(values), values),
      { id: "attack", controls: attackControls(who) },
      coverSection(true),
    ],
    intent,
  });
}
