import { literalLabel, type Part, sum, total } from "../../core/parts.ts";
import type { Reason } from "../../core/refusal.ts";
import type { Build } from "../../model/characters/character.ts";
import { ABILITIES, type Ability } from "../../model/characters/traits.ts";
import { type Power, rankedPowers } from "../../model/powers/power.ts";
import { costParts } from "./ranks.ts";

const PSI_RANKS = 6;
export const TECH_PERCENT = 75;
const NATURAL_SCORE = 24;

/** Where a power or a score strays from the campaign's restrictions. None of it is enforced. */
export const powerBreaches = (power: Power): Reason[] =>
  rankedPowers({ powers: [power] })
    .filter(({ descriptor, ranks }) => descriptor === "psi" && ranks > PSI_RANKS)
    .map(({ name }) => ({ key: "psiCap", slots: { power: literalLabel(name), cap: PSI_RANKS } }));

export const scoreBreaches = ({ powers, abilities }: Build, id: Ability): Reason[] =>
  abilities[id].score > NATURAL_SCORE &&
  !rankedPowers({ powers }).some(({ descriptor }) => descriptor === "tech" || descriptor === "genetic")
    ? [{ key: "naturalCap", slots: { ability: `ability.${id}`, cap: NATURAL_SCORE } }]
    : [];

/** The percent of a party's powers that are Tech. Undefined if it has none. */
export function techShare(party: readonly Build[]): number | undefined {
  const powers = party.flatMap((build) => rankedPowers(build).filter(({ ranksFrom }) => !ranksFrom.trim()));
  return powers.length
    ? Math.floor((100 * powers.filter(({ descriptor }) => descriptor === "tech").length) / powers.length)
    : undefined;
}

export const AVATAR_POWER_LEVEL = 10;

export const avatarBudget = ({ skills }: Build): number => 10 * Math.floor(skills.computers.ranks);

export const hasCyberspace = ({ powers }: Build): boolean =>
  powers.some(({ evolutions }) => evolutions.some(({ id, taken }) => id === "cyberspace" && taken));

/** A power point buys a point of an ability, four skill ranks, or a rank in a power. */
export const avatarParts = ({ abilities, skills, ownSkills, powers }: Build): Part[] => [
  ["part.abilities", sum(ABILITIES.map((id) => abilities[id].score - 10))],
  ["stat.skills", Math.ceil(sum([...Object.values(skills), ...ownSkills].map(({ ranks }) => ranks)) / 4)],
  ["tab.powers", sum(rankedPowers({ powers }).map((power) => total(costParts(power))))],
];
