import { dataOf } from "../data/actors.ts";
import { isRated } from "../rules/model/ratings/ratings.ts";
import { withScene } from "./asking.ts";
import { idOfCombatant, storedTimekeeping } from "./clocks.ts";
import { commitAsGm, runAsCommitter } from "./commit.ts";
import { actorOf } from "./identity.ts";

/** Posts one card of gains when a fight in which ratings met is ended. */
export function watchForGains(): void {
  Hooks.on("deleteCombat", (combat) => {
    const { round: rounds, combatants, scene } = combat;
    const rated = combatants.contents.flatMap((combatant) => {
      const who = idOfCombatant(combatant);
      const data = dataOf(actorOf(who ?? ""));
      return who && data && isRated(data.stats) ? { who, offset: data.timeOffset } : [];
    });
    const from = storedTimekeeping().combats[combat.id ?? ""]?.startedAt;
    if (!game.user.isActiveGM || from === undefined || !rounds || rated.length < 2) return;
    const intent = withScene({
      type: "gains",
      targets: rated.map(({ who }) => who),
      offsets: rated.map(({ offset }) => offset),
      scene: scene?.id,
      from,
      rounds,
    });
    void runAsCommitter(() => commitAsGm(intent, "gm"));
  });
}
