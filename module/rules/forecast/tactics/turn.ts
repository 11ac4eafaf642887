import { whyCannotAct } from "../../mechanics/actions/can-act.ts";
import { hasActionLeft } from "../../mechanics/actions/turn.ts";
import { isCritical } from "../../mechanics/conditions/injury.ts";
import { failuresOf } from "../../mechanics/conditions/marks.ts";
import { ongoingOf } from "../../model/characters/boosts.ts";
import { isGrappled } from "../../model/conditions/grapple.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { canBeReloaded, roundsReady, spareRounds } from "../../model/gear/ammunition.ts";
import { FISTS, isDropped } from "../../model/gear/weapon.ts";
import { type HeroUse, heroUsesOf } from "../../procedures/effort/hero-point.ts";
import { handlingsOf } from "../../procedures/gear/handling.ts";
import { intentFor, isAtHand, offeredTactics, type Tactic } from "../repertoire.ts";
import { isOutOfFight } from "../standing.ts";
import { hasPointToSpare } from "./answers.ts";
import {
  type AttackPlan,
  bestPlan,
  canAfford,
  type Candidate,
  candidatesOf,
  feetShortOf,
  reachesFrom,
} from "./attacking.ts";
import { bestPreparation, wayToCover } from "./defending.ts";
import { losesNerve, runAway } from "./morale.ts";
import { type Battlefield, Outlook } from "./outlook.ts";
import type { Spot } from "./terrain.ts";

/** A bound on one turn's decisions, which free actions and refusals could otherwise keep going. */
const MOST_DECISIONS = 8;
const MOST_FOES_SOUGHT = 3;

/** From this tier of the Influence tree, a character's turn is not its own to choose. */
const COMPELLED = 2;

/** Stops dying with any hero point, and shakes off a stun with a spare one. */
export function spendToLive({ arena, play }: Battlefield, who: string): void {
  const hero = arena.get(who);
  if (!hero.counters.heroPoints || !hero.marks.length) return;
  const spend = (use: HeroUse): boolean =>
    heroUsesOf(arena.get(who)).includes(use) && play({ type: "heroPoint", actor: who, targets: [], use });
  if (isCritical(hero) || failuresOf(hero)) spend("stabilise");
  if (!isOutOfFight(arena.get(who)) && hasPointToSpare(arena.get(who))) spend("shakeOff");
}

/** Starts engines, lets go of what it can no longer keep up, struggles free, gets up and picks up what was dropped. */
function getReady({ arena, play }: Battlefield, actor: string): void {
  const self = arena.get(actor);
  const own = { actor, targets: [] };
  for (const gear of self.gear ?? [])
    if (gear.type === "engine" && gear.fuel && handlingsOf(gear).includes("start"))
      play({ ...own, type: "gear", op: "start", item: gear.id });
  for (const { id, upkeep = 0, power, maker } of ongoingOf(self))
    if (!maker && !power?.source && !canAfford(self, upkeep))
      play({ type: "set", targets: [actor], setting: { op: "end", mark: id } });
  if (isGrappled(self)) play({ ...own, type: "combatAction", action: "escape" });
  const isHeld = conditionSummary(self).has("immobile") || conditionSummary(self).has("restrained");
  const isHostile = ({ intent }: Tactic): boolean =>
    intent.type === "direct" && ongoingOf(self).some(({ id, maker }) => id === intent.mark && maker);
  const struggle = isHeld && offeredTactics(self).find((tactic) => tactic.personal && isHostile(tactic));
  if (struggle) play({ ...struggle.intent, ...own });
  const canMove = (): boolean => hasActionLeft(arena.get(actor), "move");
  if (conditionSummary(self).has("prone") && canMove()) play({ ...own, type: "act", act: "stand" });
  const dropped = self.build.weapons.find(({ id }) => isDropped(self, id));
  if (dropped && canMove()) play({ ...own, type: "act", act: "pickUp", item: dropped.id });
}

function reloads({ self, field, spot, left }: Outlook, isSafe: (spot: Spot) => boolean): boolean {
  const empty = self.build.weapons.find(
    (weapon) => canBeReloaded(self, weapon) && !roundsReady(self, weapon) && spareRounds(self, weapon) > 0,
  );
  if (!empty || left.moves < (empty.feed === "box" ? 1 : 2) || !isSafe(spot)) return false;
  return field.play({ type: "gear", op: "reload", actor: self.id, targets: [], item: empty.id });
}

/** Heads for the nearest foe that it could hurt. */
function closesIn(outlook: Outlook, candidates: readonly Candidate[]): boolean {
  const { field, self, left, spot } = outlook;
  const sought = candidates
    .filter((one) => candidates.find(({ foe }) => foe === one.foe) === one)
    .sort((a, b) => feetShortOf(outlook, a)(spot) - feetShortOf(outlook, b)(spot))
    .slice(0, left.feet ? MOST_FOES_SOUGHT : 0);
  for (const candidate of sought) {
    const whole = outlook.routeTo(
      (to) => reachesFrom(outlook, candidate, to),
      Infinity,
      feetShortOf(outlook, candidate),
    );
    if (!whole.arrives && candidate !== sought.at(-1)) continue;
    const route = field.terrain.cutShort(whole, left.feet, outlook.crowd.taken);
    if (route.feet) field.walk(self.id, route);
    return route.feet > 0;
  }
  return false;
}

/** One combatant's turn. */
class Turn {
  readonly #field: Battlefield;
  readonly #who: string;
  /** The powers and weapons that have been used, and the attacks that the rules have refused. */
  readonly #tried = new Set<string>();
  #last: Tactic | undefined;

  constructor(field: Battlefield, who: string) {
    this.#field = field;
    this.#who = who;
  }

  /** Does the next thing that is worth doing. False when the turn is over. */
  decide(outlook: Outlook): boolean {
    const { self, appraisal, token } = outlook;
    const isOpen = (tactic: Tactic): boolean =>
      !this.#tried.has(tactic.key) && !this.#tried.has(tactic.item) && isAtHand(self, tactic);
    const attacks = [...appraisal.attacks, ...offeredTactics(self).filter(({ personal }) => !personal)];
    const candidates = candidatesOf(outlook, attacks.filter(isOpen)).filter(
      ({ tactic, foe }) => !this.#tried.size || !this.#tried.has(tactic.key + foe.token.who),
    );
    const plan = bestPlan(outlook, candidates);
    const preparation = bestPreparation(outlook, plan, isOpen);
    if (preparation) {
      this.#tried.add(preparation.item);
      this.#field.play(intentFor(preparation, token, token));
      return true;
    }
    const isFists = plan?.candidate.tactic.weapon === FISTS;
    if ((!plan || isFists) && reloads(outlook, (spot) => !outlook.riskAt(spot))) return true;
    if (plan) return this.#attack(plan);
    if (!this.#last)
      return closesIn(outlook, candidates) && hasActionLeft(this.#field.arena.get(this.#who), "move");
    const cover = !this.#last.melee && outlook.left.moves > 0 && wayToCover(outlook);
    if (cover) this.#field.walk(this.#who, cover);
    return false;
  }

  #attack({ candidate: { tactic, foe }, route, intent }: AttackPlan): boolean {
    const { arena, walk, play } = this.#field;
    if (route) walk(this.#who, route);
    if (!play(intent)) {
      // What is wrong with the power itself would be as wrong against anyone.
      const { power, target } = arena.refusal?.slots ?? {};
      this.#tried.add(power && !target ? tactic.item : tactic.key + foe.token.who);
      return true;
    }
    this.#last = tactic;
    if (tactic.activity.takes === "free" || tactic.activity.takes === "move") this.#tried.add(tactic.key);
    const self = arena.find(this.#who);
    return (
      self !== undefined &&
      hasActionLeft(self, "move") &&
      (!tactic.melee || self.build.powers.length > 0 || hasActionLeft(self, "standard"))
    );
  }
}

/** Plays a combatant's turn. False if it has fled. */
export function takeTurn(field: Battlefield, who: string): boolean {
  const { arena, isFighting } = field;
  spendToLive(field, who);
  const self = arena.get(who);
  if (!isFighting(who) || conditionSummary(self).tier("influence") >= COMPELLED) return true;
  if (whyCannotAct(self, { takes: "move" })) return true;
  getReady(field, who);
  const turn = new Turn(field, who);
  for (let decisions = 0; decisions < MOST_DECISIONS && isFighting(who); decisions += 1) {
    const outlook = new Outlook(field, who);
    if (!outlook.foes.length) break;
    if (!decisions && losesNerve(outlook)) {
      runAway(outlook);
      return !isFighting(who);
    }
    if (!turn.decide(outlook)) break;
  }
  return true;
}
