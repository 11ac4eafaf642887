import { dataOf } from "../../data/actors.ts";
import { actorOf } from "../../play/identity.ts";
import { isBlank, type Scope, valueOf } from "../../rules/core/formula.ts";
import { AP_STATS } from "../../rules/model/ap/spheres.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { SKILL_IDS } from "../../rules/model/characters/skills.ts";
import { ABILITIES } from "../../rules/model/characters/traits.ts";
import { isMet, openOptions, type Picks, resolveChoice } from "../../rules/model/powers/choices.ts";
import { isAggressive, type Power, type PowerChoice } from "../../rules/model/powers/power.ts";
import { feltBy } from "../../rules/powers/use/felt.ts";
import { SYSTEM } from "../../system.ts";
import { t } from "../../text/words.ts";
import { BARE_HANDED } from "../feat-facts.ts";
import {
  byLabel,
  checkboxControl,
  type Choice,
  choicesOf,
  type Control,
  type FormValues,
  numberControl,
  type Section,
  selectControl,
} from "./controls.ts";

const PREFIX = "pick-";
const MOST_IN_A_COLUMN = 8;

const listed = (named: readonly { id: string; name: string }[]): Choice[] =>
  named.map(({ id, name }) => ({ value: id, label: name }));

/** Powers go by name, from the compendium and the user's own sheet, so that the list gives away nothing of a target's. */
function traitsFor({ build }: Character): Choice[] {
  const packed = [...(game.packs.get(`${SYSTEM}.powers`)?.index ?? [])].map(({ name }) => name ?? "");
  const names = new Set([...packed, ...build.powers.map(({ name }) => name)]);
  return [
    ...choicesOf("stat", ABILITIES),
    ...byLabel(choicesOf("stat", SKILL_IDS)),
    ...byLabel([...names].map((name) => ({ value: name, label: t("form.thePower", { name }) }))),
  ];
}

/** Weapons go by name, so that a feat holds for any copy. The character's own come first. */
function weaponChoices({ build }: Character): Choice[] {
  const packed = [...(game.packs.get(`${SYSTEM}.gear`)?.index ?? [])];
  const others = [...packed, ...game.items.filter(({ visible }) => visible)].flatMap((item) =>
    "type" in item && item.type === "weapon" ? (item.name ?? []) : [],
  );
  const names = new Set([...build.weapons.map(({ name }) => name), ...others.sort()]);
  return [
    ...[...names].map((name) => ({ value: name, label: name })),
    ...Object.entries(BARE_HANDED).map(([value, label]) => ({ value, label: t(label) })),
  ];
}

function feltChoice(value: string): Choice[] {
  const [owner = "", id, level = 1] = value.split("|");
  const power = dataOf(actorOf(owner))?.stats.build.powers.find((known) => known.id === id);
  return power ? [{ value, label: `${power.name} ${t(`level.${level}`)}` }] : [];
}

/** What a choice that names something may name. */
function namesFor(user: Character, power: Power, { style }: PowerChoice): Choice[] {
  if (style === "trait" || style === "learned")
    return traitsFor(user).slice(style === "trait" ? 0 : ABILITIES.length);
  if (style === "skill")
    return [
      ...byLabel(choicesOf("stat", SKILL_IDS)),
      ...user.build.ownSkills.map(({ name }) => ({ value: name, label: name })),
    ];
  if (style === "weapon") return weaponChoices(user);
  if (style === "felt") return feltBy(user).flatMap(feltChoice);
  if (style === "form") return power.forms.map(({ name }) => ({ value: name, label: name }));
  const others = user.build.powers.filter(({ id }) => id !== power.id);
  if (style === "apAbility")
    return [...choicesOf("stat", AP_STATS), ...listed(others.filter(({ ap }) => ap))];
  return listed(others.toSorted((a, b) => Number(isAggressive(b)) - Number(isAggressive(a))));
}

function controlsFor(user: Character, power: Power, choice: PowerChoice, scope: Scope): Control[] {
  const { id, name: label, style, total, options } = choice;
  const usual = resolveChoice(choice, scope, {});
  const most = isBlank(total) ? undefined : Math.max(0, valueOf(total, scope));
  const open = openOptions(choice, scope);
  if (style === "number") return [numberControl(PREFIX + id, usual.value, { label, min: 0, max: most })];
  if (style === "many")
    return open.map((option) =>
      checkboxControl(PREFIX + option.id, Boolean(usual.shares[options.indexOf(option)]), {
        label: option.name,
      }),
    );
  if (style === "split") {
    const hint = t("form.shares", { points: most ?? 0, first: options[0]?.name ?? "" });
    return open.slice(1).map((option, at, rest) =>
      numberControl(PREFIX + option.id, 0, {
        label: option.name,
        min: 0,
        max: most,
        hint: at === rest.length - 1 ? hint : undefined,
      }),
    );
  }
  const offered = style === "one" ? listed(open) : namesFor(user, power, choice);
  const held = offered.find(({ value }) => value === usual.word) ?? offered[0];
  return held ? [selectControl(PREFIX + id, offered, held.value, { label })] : [];
}

/** A section for each choice that is made at this point and whose requisite is met. */
export function choiceSections(
  user: Character,
  power: Power,
  when: PowerChoice["when"],
  scope: Scope,
): Section[] {
  return power.choices
    .filter((choice) => choice.when === when && isMet(choice.requires, scope))
    .map((choice) => {
      const { id, name, style, total } = choice;
      const limited = isBlank(total) ? name : t("form.upTo", { name, most: valueOf(total, scope) });
      return {
        id: PREFIX + id,
        ...(style === "split" && choice.options.length > MOST_IN_A_COLUMN && { legend: name, columns: true }),
        ...(style === "many" && { legend: limited, columns: true }),
        controls: controlsFor(user, power, choice, scope),
      };
    });
}

export function picksIn(values: FormValues): Picks | undefined {
  const picks = Object.entries(values).flatMap(([name, value]) =>
    name.startsWith(PREFIX)
      ? [[name.slice(PREFIX.length), typeof value === "string" ? value : Number(value)] as const]
      : [],
  );
  return picks.length ? Object.fromEntries(picks) : undefined;
}
