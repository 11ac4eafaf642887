import { type Effect, effectReader } from "../../core/fields.ts";
import { literalLabel } from "../../core/parts.ts";
import { deepEqual } from "../../core/records.ts";
import { orRefusal, Refusal } from "../../core/refusal.ts";
import { giftedPowers } from "../../model/ap/gift.ts";
import type { Build, Character, StatSource } from "../../model/characters/character.ts";
import { withCurrentSize } from "../../model/characters/size.ts";
import { conditionOf, TREES, withParts } from "../../model/conditions/table.ts";
import { armorWeightOf, armorWorn, boostsOfArmor } from "../../model/gear/armor.ts";
import { loadPenalties } from "../../model/gear/burden.ts";
import { isInUse, kitPenalties, powerOfEquipment } from "../../model/gear/equipment.ts";
import { type Gear, isPowered, isWorking, powersIn } from "../../model/gear/gear.ts";
import { implantStrain } from "../../model/gear/implants.ts";
import { burdenOf, poundsCarried } from "../../model/gear/load.ts";
import { isCondition, type Mark, type OngoingEffect } from "../../model/marks/mark.ts";
import type { Power } from "../../model/powers/power.ts";
import { ratedBy } from "../../model/ratings/rescaling.ts";
import { GRANT_FIELDS, grantOf } from "../effects/grant.ts";
import { MODIFIER_FIELDS, standingBoostOf } from "../effects/modifier.ts";
import { POOL_FIELDS, poolOf } from "../effects/pool.ts";
import { TRIGGER_FIELDS, triggerOf } from "../effects/trigger.ts";
import { applies, isPassive } from "../runtime/run-effects.ts";
import { expanded } from "./expansion.ts";
import { originOf } from "./origin.ts";
import { preparePower } from "./prepared.ts";
import { levelOpen, powerError } from "./stats.ts";
import { presentStrength } from "./strength.ts";

const hasPassives = ({ effects, evolutions }: Power): boolean =>
  effects.some(isPassive) ||
  evolutions.some((evolution) => evolution.taken > 0 && evolution.effects.some(isPassive));

const modifierFields = effectReader(MODIFIER_FIELDS);
const grantFields = effectReader(GRANT_FIELDS);
const poolFields = effectReader(POOL_FIELDS);
const triggerFields = effectReader(TRIGGER_FIELDS);

function passiveOf(user: StatSource, learned: Power): OngoingEffect[] {
  if (!hasPassives(learned) || powerError(learned)) return [];
  const strength = presentStrength(user, learned);
  if (!levelOpen(user, learned, strength.ranks)) return [];
  const prepared = preparePower(user, learned, strength);
  const { power, scope } = prepared;
  const effects = power.effects.filter((effect) => isPassive(effect) && applies(effect, scope));
  const of = (kind: Effect["kind"]): Effect[] => effects.filter((effect) => effect.kind === kind);
  const [pool] = of("pool").map(poolFields);
  const { id, name, img } = power;
  return [
    {
      id,
      img,
      scope,
      cause: literalLabel(name),
      passive: true,
      power: originOf(prepared),
      boosts: of("modifier").flatMap((effect) => standingBoostOf(user, modifierFields(effect), scope)),
      grants: of("grant").map((effect) => grantOf(grantFields(effect), scope)),
      pool: pool && { ...poolOf(pool, scope), ...ratedBy(pool.points, { user: id, target: id, scope }) },
      triggers: of("trigger").map((effect) => triggerOf(triggerFields(effect), scope)),
    },
  ];
}

/** A formula can fail for one character alone, as by dividing by a modifier of 0. */
function orNothing(marks: () => OngoingEffect[]): OngoingEffect[] {
  const made = orRefusal(marks);
  return made instanceof Refusal ? [] : made;
}

/** A build with the powers in its gear and gifts, and what powers and armor give just by being had: standing bonuses, and reactions. A broken power gives nothing. */
export function withPassives(own: Build, gear: readonly Gear[] = [], marks: readonly Mark[] = []): Build {
  const armor = armorWorn(gear);
  const gifts = giftedPowers(marks);
  const build = {
    ...withCurrentSize(own, marks),
    powers: [...own.powers, ...powersIn(gear), ...gifts.filter(({ feat }) => !feat)].map(expanded),
    feats: [...(own.feats ?? []), ...gifts.filter(({ feat }) => feat)].map(expanded),
    armorWeight: armor[0] && armorWeightOf(armor[0]),
    maxDex: armor[0]?.maxDex,
    carried: own.ignoresLoad ? 0 : poundsCarried({ build: own, marks, gear }),
    burden: undefined,
  };
  // What can be carried follows from the other passives, such as a backpack's.
  const unladen = { ...build, passives: passivesOf({ build, marks }, gear) };
  const burden = burdenOf({ build: unladen, marks, gear });
  return burden ? { ...unladen, burden, passives: [...unladen.passives, ...loadPenalties(burden)] } : unladen;
}

/** What preparing its actor again would make of a character. */
export function withFreshBuild(character: Character): Character {
  const { build, gear, marks } = character;
  const isOwn = ({ device, bestowed }: Power): boolean => !device && !bestowed;
  const own = { ...build, powers: build.powers.filter(isOwn), feats: build.feats?.filter(isOwn) };
  return { ...character, build: withPassives({ ...own, passives: undefined }, gear, marks) };
}

const isActing = (gear: Gear): boolean => gear.effects.length > 0 && isInUse(gear);

/** The conditions that change a score or the strength of a power. */
const WEAKENING: readonly string[] = ["weakened", ...TREES.fatigue, ...TREES.suppression];

/** No formula reads these, and a fight changes them in most rounds. */
const UNREAD_STATS: readonly string[] = ["defense", "attack", "damage"];

/** Passives are worked out from these marks alone, so no other has to work them out again. */
const bearsOnPassives = (mark: Mark): boolean =>
  isCondition(mark)
    ? withParts(conditionOf(mark)).some((id) => WEAKENING.includes(id))
    : Boolean(mark.grants ?? mark.drains ?? mark.counts ?? mark.gift ?? mark.training) ||
      (mark.boosts?.some(({ stat }) => !UNREAD_STATS.includes(stat)) ?? false);

/** What falls due when makes no difference. */
const isSameUntimed = (a: Mark, b: Mark | undefined): boolean =>
  a === b || deepEqual({ ...a, next: 0, tick: 0 }, { ...b, next: 0, tick: 0 });

function passivesOf({ build, marks }: StatSource, gear: readonly Gear[]): OngoingEffect[] {
  const user = { build, marks: marks.filter(bearsOnPassives) };
  const passives = ownPassives(user, gear);
  // Armor and implants depend on the rest, such as proficiencies.
  const bearer = { ...user, build: { ...user.build, passives } };
  return [
    ...armorWorn(gear).map((armor) => boostsOfArmor(bearer, armor)),
    ...passives,
    ...implantStrain(bearer, gear),
  ];
}

function ownPassives(user: StatSource, gear: readonly Gear[]): OngoingEffect[] {
  const own = [
    ...user.build.powers,
    ...(user.build.feats ?? []),
    ...gear.filter(isActing).map(powerOfEquipment),
  ]
    .filter((power) => isPowered(gear, power))
    .flatMap((power) => orNothing(() => passiveOf(user, power)));
  return [
    ...loadPenalties(user.build.burden),
    ...(user.build.needsKits ? [kitPenalties(gear, own)] : []),
    ...own,
  ];
}

function bearAlike(marks: readonly Mark[], before: readonly Mark[]): boolean {
  if (marks === before) return true;
  const was = before.filter(bearsOnPassives);
  const now = marks.filter(bearsOnPassives);
  return was.length === now.length && now.every((mark, index) => isSameUntimed(mark, was[index]));
}

/** Whether a piece of gear has gone into use or out of it. */
const hasSwitched = (gear: Gear, was: Gear | undefined): boolean =>
  gear !== was &&
  (gear.id !== was?.id ||
    isWorking(gear) !== isWorking(was) ||
    gear.worn !== was.worn ||
    isInUse(gear) !== isInUse(was));

const hasSwitchedGear = ({ gear = [] }: Character, { gear: before = [] }: Character): boolean =>
  gear !== before &&
  (gear.length !== before.length || gear.some((held, index) => hasSwitched(held, before[index])));

/** The action may be one of the powers of a device that has just gone, so those stay known until it ends. */
function withCurrentGear(character: Character): Character {
  const { build } = withFreshBuild(character);
  const gone = character.build.powers.filter(({ id }) => !build.powers.some((power) => power.id === id));
  return { ...character, build: { ...build, powers: [...build.powers, ...gone] } };
}

/** A character whose marks or gear have changed in the middle of an action, with what its powers now give. */
export function withCurrentPassives(character: Character, before?: Character): Character {
  const { marks, gear = [] } = character;
  if (before && hasSwitchedGear(character, before)) return withCurrentGear(character);
  if (before && bearAlike(marks, before.marks)) return character;
  const build = withCurrentSize(character.build, marks);
  if (!build.powers.some(hasPassives) && !build.feats?.length)
    return build === character.build ? character : { ...character, build };
  const passives = passivesOf({ build: { ...build, passives: undefined }, marks }, gear);
  return { ...character, build: { ...build, passives } };
}
