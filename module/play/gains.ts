import { dataOf } from "../data/actors.ts";
import { isRated } from "../rules/model/ratings/ratings.ts";
import { withScene } from "./asking.ts";
import { startOf } from "./clocks.ts";
import { commitAsGm } from "./commit.ts";
import { idOf } from "./identity.ts";
import { runAsCommitter } from "./time.ts";

/** Hands the GM one card of gains when a fight in which ratings met is ended. */
export function watchForGains(): void {
  Hooks.on("deleteCombat", (combat) => {
    const { round: rounds, combatants, scene } = combat;
    const rated = combatants.contents.flatMap(({ actor }) => {
      const stats = dataOf(actor)?.stats;
      return actor && stats && isRated(stats) ? actor : [];
    });
    if (!game.user.isActiveGM || !rounds || rated.length < 2) return;
    const from = startOf(combat);
    const intent = withScene({
      type: "gains",
      targets: rated.map(idOf),
      scene: scene?.id,
      from,
      rounds,
    });
    void runAsCommitter(() => commitAsGm(intent, "gm"));
  });
}
