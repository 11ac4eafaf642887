import { findId } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { named } from "../../core/parts.ts";
import { type Cast, type Invocation, partyOf } from "../../engine/effect-context.ts";
import type { Play } from "../../engine/row-context.ts";
import { payFor, supplyFor } from "../../mechanics/energy/paying.ts";
import type { Power } from "../../model/powers/power.ts";
import { shaped } from "../definition/prepared.ts";
import { faultOf, fullStrength } from "../definition/stats.ts";
import { isPersonal } from "./aim.ts";
import { deliver, release } from "./delivery.ts";

function find(play: Play, user: string, word: string): { power?: Power; most: number } {
  const [owner, id, level] = word.includes("|") ? word.split("|") : [user, word];
  const power = play.stage.table
    .character(owner ?? "")
    ?.build.powers.find((known) => findId(id, [known.id, known.name]));
  return { power, most: Number(level) || Infinity };
}

/** Runs another power on an effect's target. It takes no action, and an attack that has already landed carries it. */
export function invoke(play: Play, cast: Cast, wanted: Invocation): void {
  const { user } = cast;
  const { power: learned, most } = find(play, user, wanted.power);
  const elsewhere = learned?.device !== undefined && learned.device !== cast.stamp?.power?.device;
  if (!learned || elsewhere || faultOf(learned) || play.depth >= LIMITS.chain) {
    play.note(user, play.depth >= LIMITS.chain ? "chainStops" : "nothingToInvoke", { max: LIMITS.chain });
    return;
  }
  if (wanted.only?.trim() && !wanted.only.split(",").some((kind) => findId(kind, [learned.descriptor]))) {
    play.note(user, "wrongDescriptor", { power: named(learned.name) });
    return;
  }
  const own = fullStrength(play.get(user), learned);
  const level = Math.max(
    1,
    Math.min(most, wanted.level ?? Infinity, Number.isFinite(most) ? most : own.level),
  );
  const form = shaped(play.get(user), learned, { ranks: wanted.ranks ?? own.ranks, level });
  const cost = wanted.pays ? (form.scope.cost ?? 0) : 0;
  cast.wake.found.invokedcost = form.scope.cost ?? 0;
  const slots = { power: named(learned.name), level: `level.${level}` };
  const payer = { id: "", cause: cast.cause, power: cast.stamp?.power };
  if (!supplyFor(play.get(user), payer, cost)) {
    play.note(user, "cannotPayFor", slots);
    return;
  }
  payFor(play, user, payer, cost);
  play.note(user, "invokes", slots);
  const target = isPersonal(form.power) ? partyOf(cast, "bearer") : cast.target;
  const carried = cast.hit !== undefined || cast.other === target;
  // Its damage dice are its own, not those that the card shares among its targets.
  const use = {
    ...form,
    power: { ...form.power, shape: "none" as const },
    user,
    targets: [target],
    carried: carried || form.power.attack === "none",
  };
  play.depth += 1;
  deliver(play, { ...use, found: release(play, use).found }, target);
  play.depth -= 1;
}
