import { dataOf } from "../data/actors.ts";
import { conditionSummary } from "../rules/model/conditions/summary.ts";
import { isRated } from "../rules/model/ratings/ratings.ts";
import { type FallenFighter, ratingFoughtAt } from "../rules/procedures/ratings/gains.ts";
import { SYSTEM } from "../system.ts";
import { withScene } from "./asking.ts";
import { idOfCombatant, storedTimekeeping } from "./clocks.ts";
import { commitAsGm, runAsCommitter } from "./commit.ts";
import { actorOf, idOfToken } from "./identity.ts";
import { characterOf } from "./snapshot.ts";

const fallenIn = (combat: Combat.Implementation): readonly FallenFighter[] =>
  combat.getFlag(SYSTEM, "fallen") ?? [];

/** A beaten fighter who is cleared away before the combat ends still counts toward its gains. */
function noteFallen(combat: Combat.Implementation, token: TokenDocument.Implementation): void {
  const [who, record] = [idOfToken(token), storedTimekeeping().combats[combat.id ?? ""]];
  if (!game.user.isActiveGM || !who || !record?.members.includes(who)) return;
  const fighter = token.actor && characterOf(token.actor);
  if (!fighter || !isRated(fighter)) return;
  const conditions = conditionSummary(fighter);
  if (!conditions.has("dead") && !conditions.has("unconscious")) return;
  const span = { from: record.startedAt + (fighter.timeOffset ?? 0), rounds: combat.round };
  const fallen = { who, side: token.disposition, rating: ratingFoughtAt(fighter, span) };
  void runAsCommitter(async () => {
    const others = fallenIn(combat).filter((one) => one.who !== who);
    if (game.combats.has(combat.id ?? "")) await combat.setFlag(SYSTEM, "fallen", [...others, fallen]);
  });
}

function postGains(combat: Combat.Implementation): void {
  const { round: rounds, combatants, scene } = combat;
  const rated = combatants.contents.flatMap((combatant) => {
    const who = idOfCombatant(combatant);
    const data = dataOf(actorOf(who ?? ""));
    return who && data && isRated(data.stats) ? { who, offset: data.timeOffset } : [];
  });
  const targets = rated.map(({ who }) => who);
  const fallen = fallenIn(combat).filter(({ who }) => !targets.includes(who));
  const from = storedTimekeeping().combats[combat.id ?? ""]?.startedAt;
  const haveMet = targets.length > 0 && targets.length + fallen.length > 1;
  if (!game.user.isActiveGM || from === undefined || !rounds || !haveMet) return;
  const offsets = rated.map(({ offset }) => offset);
  const intent = withScene({ type: "gains", targets, offsets, fallen, scene: scene?.id, from, rounds });
  void runAsCommitter(() => commitAsGm(intent, "gm"));
}

/** Posts one card of gains when a fight in which ratings met is ended. */
export function watchForGains(): void {
  Hooks.on("deleteCombat", postGains);
  Hooks.on("deleteToken", (token) => game.combats.forEach((combat) => noteFallen(combat, token)));
  Hooks.on("deleteCombatant", ({ parent, token }) => token && noteFallen(parent, token));
}
