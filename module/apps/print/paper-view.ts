import { actorOf } from "../../play/identity.ts";
import { total } from "../../rules/core/parts.ts";
import { reputationParts } from "../../rules/model/advancement/reputation.ts";
import { hasApPower, writtenAttribute } from "../../rules/model/ap/attributes.ts";
import { ATTRIBUTES } from "../../rules/model/ap/spheres.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { classAttack } from "../../rules/model/characters/classes.ts";
import { defenseParts, reductionsOf } from "../../rules/model/characters/defense.ts";
import { speedOf } from "../../rules/model/characters/movement.ts";
import { hasTrait } from "../../rules/model/characters/special-traits.ts";
import {
  abilityModifier,
  initiativeParts,
  maximumOf,
  saveParts,
  scoreParts,
  skillParts,
} from "../../rules/model/characters/stats.ts";
import { ABILITIES, SAVES } from "../../rules/model/characters/traits.ts";
import { lacksScore } from "../../rules/model/creatures/creature.ts";
import { carriedBy } from "../../rules/model/gear/load.ts";
import { isStack } from "../../rules/model/gear/stacks.ts";
import { FISTS } from "../../rules/model/gear/weapon.ts";
import { RATING_COUNTERS } from "../../rules/model/ratings/ratings.ts";
import { feetText, signed, t, textOf } from "../../text/words.ts";
import type { PartView } from "../breakdown.ts";
import { loadFigure, weightFigure } from "../load-figures.ts";
import { descriptionOf } from "../sheets/item-info.ts";
import { powerRowView } from "../sheets/powers-view.ts";
import { skillsOf } from "../sheets/skills-view.ts";
import { subtitleOf } from "../sheets/vitals-view.ts";
import { weaponView } from "../sheets/weapon-view.ts";

const figure = (key: string, value: string | number): PartView => ({ label: t(key), value: String(value) });

function figuresOf(character: Character): PartView[] {
  const { build } = character;
  const [reduction] = reductionsOf(character);
  return [
    figure("stat.defense", total(defenseParts(character))),
    figure("print.touch", total(defenseParts(character, { touch: true }))),
    figure("print.flatFooted", total(defenseParts(character, { flatFooted: true }))),
    figure("sheet.dr", reduction?.part[1] ?? 0),
    figure("stat.initiative", signed(total(initiativeParts(character)))),
    figure("field.speed", feetText(speedOf(character))),
    figure("print.baseAttack", signed(total(classAttack(build.classes)))),
    ...SAVES.map((id) => figure(`save.${id}`, signed(total(saveParts(character, id))))),
  ];
}

/** Each has a box for what is left, to be pencilled in. */
function poolsOf(character: Character): PartView[] {
  const { build, counters } = character;
  const counted = [
    ...(["heroPoints", "wealth"] as const),
    ...(hasTrait(character, "surges") ? (["surgePoints"] as const) : []),
    ...(hasApPower(character) ? (["apPoints"] as const) : []),
    ...RATING_COUNTERS.filter((id) => counters[id] > 0),
  ];
  return [
    ...(["health", "hitPoints"] as const).map((id) => figure(`counter.${id}`, maximumOf(build, id))),
    ...counted.map((id) => figure(`counter.${id}`, counters[id])),
  ];
}

function backgroundOf(character: Character): PartView[] {
  const { occupation, allegiances = [], languages = [] } = character.build.background ?? {};
  return [
    { label: game.i18n.localize("TYPES.Item.occupation"), value: occupation?.name ?? "" },
    figure("stat.reputation", signed(total(reputationParts(character)))),
    figure("background.allegiances", allegiances.join(", ")),
    figure("background.languages", languages.join(", ")),
  ].filter(({ value }) => value);
}

/** The first sentence of a description, as plain text. */
function gistOf(item: Item.Implementation | undefined): string {
  const { body } = new DOMParser().parseFromString(item ? descriptionOf(item) : "", "text/html");
  for (const secret of body.querySelectorAll(".secret")) secret.remove();
  return /^.*?[.!?](?=\s|$)|^.*/.exec((body.firstElementChild ?? body).textContent.trim())?.[0] ?? "";
}

/** A character as they stand when nothing is running and nothing ails them. */
export function paperView(present: Character): object {
  const character = { ...present, marks: [] };
  const { build } = character;
  const items = actorOf(character.id)?.items;
  return {
    name: character.name,
    subtitle: subtitleOf(build),
    background: backgroundOf(character),
    abilities: ABILITIES.map((id) => ({
      label: t(`ability.${id}`),
      value: signed(abilityModifier(character, id)),
      score: lacksScore(build, id) ? "–" : total(scoreParts(character, id)),
    })),
    figures: figuresOf(character),
    pools: poolsOf(character),
    attributes:
      hasApPower(character) && ATTRIBUTES.map((id) => figure(`attribute.${id}`, writtenAttribute(build, id))),
    weapons: [...build.weapons, FISTS].map((weapon) => weaponView(character, weapon)),
    skills: skillsOf(character, ({ trainedOnly, ranks }) => !trainedOnly || ranks >= 1).map((skill) => ({
      label: textOf(skill.label),
      value: signed(total(skillParts(character, skill))),
      trained: skill.ranks >= 1,
    })),
    powers: build.powers.map((power) => ({
      ...powerRowView(character, power),
      gist: gistOf(items?.get(power.id)),
    })),
    feats: build.feats?.map(({ id, name }) => ({ name, gist: gistOf(items?.get(id)) })),
    load: loadFigure(character),
    gear: [...carriedBy(character), ...(character.gear ?? []).filter(({ grafted }) => grafted)].map(
      (gear) => ({
        name: gear.name,
        count: isStack(gear) && gear.count !== 1 && `×${gear.count}`,
        worn: gear.worn,
        weight: weightFigure(character, gear)[0]?.value,
      }),
    ),
  };
}
