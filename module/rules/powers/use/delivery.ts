import { amountOf, isBlank, type Scope, valueOf } from "../../core/formula.ts";
import { ROUND } from "../../core/measures.ts";
import { named, total } from "../../core/parts.ts";
import { type Cast, freshWake } from "../../engine/effect-context.ts";
import type { Facts } from "../../engine/outcome.ts";
import type { Play } from "../../engine/row-context.ts";
import type { Attack } from "../../mechanics/checks/attack.ts";
import { lastingSource } from "../../mechanics/energy/paying.ts";
import { letGo, runningOn } from "../../mechanics/marks/ongoing.ts";
import type { Gift } from "../../model/ap/gift.ts";
import type { Tactics } from "../../model/ap/tactics.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import { powerAttackParts } from "../../model/characters/stats.ts";
import type { Ability } from "../../model/characters/traits.ts";
import type { Circumstances } from "../../model/checks/circumstances.ts";
import type { Source } from "../../model/gear/energy-source.ts";
import type { Placement } from "../../model/map/area.ts";
import { isAggressive, isRanked, type Power } from "../../model/powers/power.ts";
import type { Contact } from "../../model/telepathy/minds.ts";
import { nextTurnTime } from "../../model/time/moment.ts";
import type { Shaped } from "../definition/prepared.ts";
import { outlineOf } from "../definition/stats.ts";
import { assail } from "../runtime/against-target.ts";
import { lastingOn, leaveMarks } from "../runtime/drafts.ts";
import { causeFor } from "../runtime/effect-kind.ts";
import { isForUser, openEffects } from "../runtime/run-effects.ts";
import { aboutTarget } from "../runtime/variables.ts";
import { isPersonal } from "./aim.ts";
import { rememberFeeling } from "./felt.ts";

/** A power that has been paid for and is on its way. */
export interface Use extends Shaped, Circumstances {
  readonly user: string;
  readonly targets: readonly string[];
  readonly area?: Placement;
  readonly contact?: Contact;
  readonly tactics?: Tactics;
  readonly gifts?: readonly Gift[];
  readonly source?: Source;
  readonly overused?: boolean;
  readonly charged?: number;
  /** What the user's side of it found, such as the result of a check. */
  readonly found?: Facts;
  /** Another power delivers it, and has made any attack roll. */
  readonly carried?: boolean;
  /** A surge is using it: the DC to regain control, and the surge points spent on its dice. */
  readonly wild?: { readonly dc: number; readonly dice: number };
}

export const isSustained = ({ upkeep, concentration }: Power, scope: Scope): boolean =>
  concentration || valueOf(upkeep, scope) > 0;

function castOf(play: Play, use: Use, target: string): Cast {
  const { user, power, scope, area, overused, targets } = use;
  const { id, img, innate, descriptor, affects, duration, wear } = power;
  const { ranks = 0, level = 1, cost } = scope;
  const telepathic = power.group === "telepathy";
  const outline = outlineOf(power, scope);
  const source = use.source && lastingSource(use.source);
  const traits = {
    several: power.several,
    skilled: !isBlank(power.ranksFrom),
    friendly: power.friendly,
    sentientonly: power.sentientOnly,
    attackpower: isAggressive(power),
  };
  const flags = Object.fromEntries(Object.entries(traits).map(([name, value]) => [name, Number(value)]));
  return {
    ...{
      user,
      target,
      overused,
      affects,
      duration,
      wear,
      tactics: use.tactics,
      gifts: use.gifts,
      charged: use.charged,
    },
    cause: causeFor(play, user, target, named(power.name)),
    scope: { ...scope, ...flags, ...aboutTarget(play, user, target), nth: targets.indexOf(target) + 1 },
    stamp: {
      img,
      power: {
        id,
        ranks,
        level,
        descriptor,
        ...(cost && { energy: cost }),
        ...(innate && { innate }),
        ...(telepathic && { telepathic }),
        ...(power.device && { device: power.device }),
        ...(source && { source }),
        ...(!isRanked(power) && { unranked: true }),
      },
    },
    area: outline && area && { ...outline, ...area },
    circumstances: { bonus: use.bonus, cover: use.cover, concealment: use.concealment },
    shared: power.attack === "none" && !use.carried && !isPersonal(power),
    contact: telepathic ? (use.contact ?? {}) : undefined,
    wake: freshWake({ ...use.found }),
  };
}

/** Gives the user's mark what it takes to keep the power going. A surging one costs nothing and runs until controlled. */
function sustain(play: Play, { user, power, scope, wild, targets }: Use, cast: Cast): void {
  if (!isSustained(power, scope) || cast.wake.negated) return;
  const clock = play.get(user);
  const next = nextTurnTime(clock, "start");
  const upkeep = valueOf(power.upkeep, scope);
  const mark = lastingOn(play, { ...cast, target: user });
  const linger = isBlank(power.linger)
    ? 0
    : play.rollAmount(play.unique("linger"), amountOf(power.linger, scope));
  const others = targets.filter((who) => who !== user);
  if (others.length) mark.bearers = [...others, ...(mark.bearers ?? [])];
  if (wild)
    Object.assign(mark, {
      wild: { dc: wild.dc, since: clock.now[0] },
      next: clock.now[0] + ROUND,
      ends: undefined,
    });
  else
    Object.assign(
      mark,
      upkeep > 0 && { upkeep, next },
      power.concentration && { concentration: true },
      linger > 0 && { linger },
    );
}

/** The user's side: what is done once for everyone, and the mark that holds a power kept up on others. */
export function release(play: Play, use: Use): Pick<Cast["wake"], "found" | "negated"> {
  const { user, power } = use;
  if (isPersonal(power)) return { found: {} };
  const cast = castOf(play, use, user);
  openEffects(play, power.effects, { ...cast, shared: cast.shared && use.targets.length > 0 });
  sustain(play, use, cast);
  leaveMarks(play, cast);
  return cast.wake;
}

/** Strength for a blow in melee; Dexterity for a touch or anything ranged. */
export const attackAbility = ({ reach, attack }: Power): Ability =>
  reach === "touch" && attack === "normal" ? "str" : "dex";

function attackOf(play: Play, use: Use, scope: Scope): Omit<Attack, "target"> | undefined {
  const { user, power, bonus = 0, style, concealment, wild } = use;
  if (power.attack === "none" || use.carried) return undefined;
  const character = play.get(user);
  const increment = valueOf(power.increment, scope);
  return {
    who: user,
    parts: [
      ...powerAttackParts(character, attackAbility(power), scope.ranks ?? 0),
      [named(power.name), valueOf(power.attackBonus, scope)],
      ["part.situation", bonus],
    ],
    melee: power.reach === "touch",
    touch: power.attack === "touch",
    increment: increment && increment + total(boostsTo(character, "increment")),
    freeIncrements: valueOf(power.freeIncrements, scope),
    ignoresArmor: valueOf(power.ignoresArmor, scope),
    threat: valueOf(power.threat, scope) || 20,
    ...{ style, concealment, withPower: !wild, surged: wild?.dice },
  };
}

/** One target's side of a use. */
export function deliver(play: Play, use: Use, target: string): void {
  const { user, power, cover } = use;
  const personal = isPersonal(power);
  const own = castOf(play, use, target);
  const holder =
    !personal && isSustained(power, own.scope)
      ? runningOn(play, user).findLast((mark) => mark.power?.id === power.id && !mark.anchor && !mark.inside)
      : undefined;
  const cast = holder ? { ...own, stamp: { ...own.stamp, anchor: holder.id }, duration: "" } : own;
  const { scope } = cast;
  // The user's share was done in the opening row. Its place is kept, since shared dice go by it.
  const effects = power.effects.map((effect) =>
    !personal && isForUser(effect) ? { ...effect, when: "0" } : effect,
  );
  const save = power.save === "none" ? undefined : { save: power.save, dc: scope.dc ?? 0 };
  const shelter = { called: cover, ignored: valueOf(power.ignoresCover, scope) };
  const arrived = assail(play, cast, { effects, save }, attackOf(play, use, scope), shelter);
  if (arrived) rememberFeeling(play, target, user, power.id, scope.level ?? 1);
  if (personal) sustain(play, use, cast);
  leaveMarks(play, cast);
  if (holder && use.targets.length === 1 && (!arrived || cast.wake.found.saved))
    letGo(play, user, holder.id, play.row.result === "negated");
}
