import type { Opportunity, RowContext } from "../../engine/row-context.ts";
import { effectsInForce } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { derivedFromStats } from "../../model/characters/derived.ts";
import { reachOf, reachWith } from "../../model/characters/reach.ts";
import { hasTrait } from "../../model/characters/special-traits.ts";
import { isAtHand } from "../../model/gear/holdings.ts";
import { FISTS, needsOfWeapon, UNARMED, type Weapon } from "../../model/gear/weapon.ts";
import { type BattleMap, feetBetween, isAdjacent, type MapToken, spacesOf } from "../../model/map/map.ts";
import { hasClearLine } from "../../model/map/walls.ts";
import { awaits } from "../../model/marks/awaiting.ts";
import type { ArmedTrigger } from "../../model/marks/mark.ts";
import type { Trigger } from "../../model/marks/triggers.ts";
import { whyCannotAct } from "../actions/can-act.ts";
import { againstOrders } from "../minds/obedience.ts";
import { areEnemies } from "../minds/sides.ts";

const ADJACENT = 5;

/** Whether a distance is within a reach. Part of a space does not count, so a long reach takes in its diagonals. */
export function isWithinReach(map: BattleMap, feet: number, reach: number): boolean {
  if (reach < ADJACENT) return feet === 0;
  return isAdjacent(map, feet) || (reach > ADJACENT && feet < reach + ADJACENT);
}

/** Whether a foe has come inside the point of a weapon such as a spear. */
export const isTooClose = (
  map: BattleMap,
  feet: number,
  wielder: Character,
  { notAdjacent }: Weapon,
): boolean => notAdjacent && isWithinReach(map, feet, reachOf(wielder));

/** A quick test that rules out the tokens which are well over some feet apart, before any character is read. */
export function mayBeWithin(
  { pixelsPerFoot, space }: BattleMap,
  a: MapToken,
  b: MapToken,
  feet: number,
): boolean {
  const gap = Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
  return a.level === b.level && gap <= feet * pixelsPerFoot + space;
}

/** The melee weapons that a character could strike with just now. Fists count only with Strike. */
function readyMeleeWeapons(character: Character, suits = (_: Weapon): boolean => true): Weapon[] {
  const held = character.build.weapons.filter(
    ({ id, handling }) => handling === "melee" && isAtHand(character, id),
  );
  if (hasTrait(character, "strike")) held.push(FISTS);
  return held.filter((weapon) => suits(weapon) && !whyCannotAct(character, { needs: needsOfWeapon(weapon) }));
}

/** A standard action that opens with a melee attack, and not with a move or a mere touch. */
const isMeleeStrike = ({ on, action, directed, effects: [first] }: Trigger): boolean =>
  on === "action" &&
  action === "standard" &&
  !directed &&
  first?.kind === "roll" &&
  first.type === "attack" &&
  first.melee === true &&
  !first.touch;

/** The melee attacks that running powers give a character. */
const powerStrikesOf = (character: Character): ArmedTrigger[] =>
  (awaits(character, "action") ? effectsInForce(character) : []).flatMap((mark) =>
    (mark.triggers ?? []).filter(isMeleeStrike).map((trigger) => ({ bearer: character.id, mark, trigger })),
  );

export const isArmed = (character: Character): boolean =>
  readyMeleeWeapons(character).length > 0 || powerStrikesOf(character).length > 0;

/** Whether a blow with this weapon is an unarmed one, which provokes its target. */
export const provokesUnarmed = (character: Character, { id }: Weapon): boolean =>
  id === UNARMED && !hasTrait(character, "strike");

/** Someone who threatens a space, and the powers and weapons of theirs that reach it. */
export interface Threat extends Pick<Opportunity, "strikes" | "weapons"> {
  readonly token: MapToken;
}

/** The feet to which any of a character's melee weapons or powers might reach. */
const longestReach = derivedFromStats((stats) =>
  Math.max(
    ADJACENT,
    ...[FISTS, ...stats.build.weapons].map((weapon) =>
      weapon.handling === "melee" ? reachWith(stats, weapon) : 0,
    ),
    ...effectsInForce(stats).flatMap(({ triggers = [] }) =>
      triggers.filter(isMeleeStrike).map(({ range = 0 }) => range),
    ),
  ),
);

/** No weapon reaches further, so the characters beyond this are never read. */
const FURTHEST_REACH = 60;

/**
 * Who threatens a token, which may be a copy placed somewhere else. `among` picks the tokens to ask about, and is its
 * enemies unless given. A hidden token threatens nothing, so that no roll or offer gives it away.
 */
export function threatsTo(
  ctx: RowContext,
  subject: MapToken,
  among = (token: MapToken) => areEnemies(ctx, token, subject),
): Threat[] {
  const { map } = ctx.state;
  if (!map) return [];
  const mayReach = (token: MapToken): boolean => {
    const character = mayBeWithin(map, token, subject, FURTHEST_REACH) && ctx.state.character(token.who);
    return Boolean(character && mayBeWithin(map, token, subject, longestReach(character)));
  };
  const near = map.tokens.filter(
    (token) => !token.hidden && token.who !== subject.who && mayReach(token) && among(token),
  );
  return near.flatMap((token) => {
    const spaces = spacesOf(map, subject);
    const from = spacesOf(map, token);
    const feet = feetBetween(map, from, spaces);
    const character = feet <= FURTHEST_REACH && ctx.state.character(token.who);
    if (!character || againstOrders(character, { attacks: true, targets: [subject.who] })) return [];
    const strikes = powerStrikesOf(character).filter(
      (strike) => isWithinReach(map, feet, strike.trigger.range ?? 0) && ctx.rules.canStrikeWith(ctx, strike),
    );
    const weapons = readyMeleeWeapons(
      character,
      (weapon) =>
        isWithinReach(map, feet, reachWith(character, weapon)) && !isTooClose(map, feet, character, weapon),
    );
    const reaches = strikes.length > 0 || weapons.length > 0;
    return reaches && hasClearLine(map, from, spaces) ? { token, strikes, weapons } : [];
  });
}
