import { lastDitchDefense } from "../ap/last-ditch.ts";
import { delayRecovery } from "../ap/recovery-delay.ts";
import { sourcesOf } from "../../model/characters/boosts.ts";
import type { Verdict } from "../../model/checks/check.ts";
import { die } from "../conditions/death.ts";
import { impose, isDead } from "../conditions/marks.ts";
import { wake } from "../conditions/rolls.ts";
import { escapesDeath } from "../effort/hero-points.ts";
import { destroy } from "../marks/constructs.ts";
import type { Layer } from "../../model/marks/mark.ts";
import { end, runningOn } from "../marks/ongoing.ts";
import type { Facts } from "../../engine/outcome.ts";
import type { Play, Step } from "../../engine/row-context.ts";
import { passes, testConcentration } from "./concentration.ts";
import { Damage, type Hit, isOfSort } from "../../model/harm/hit.ts";
import { absorb, blunt, ignore, reduce } from "./shields.ts";
import { rollToughness } from "./toughness.ts";
import { reopenWound, settleVitals } from "./vitals.ts";

function shake(play: Play, { who }: Damage): void {
  wake(play, who);
  for (const mark of runningOn(play, who)) {
    if (mark.grip === undefined || passes(play, who, "climb", mark.grip)) continue;
    play.note(who, "mishap.climb");
    end(play, who, mark);
  }
}

function breach(_play: Play, damage: Damage): void {
  damage.dealt = damage.left;
  if (damage.hit.probing) damage.take("harm.probing", Infinity);
}

function takeHealth(play: Play, damage: Damage): void {
  const { construct } = play.get(damage.who).build;
  if (!construct && (damage.hit.critical || damage.hit.piercing || play.campaign.harmModel === "toughness"))
    return;
  const taken = damage.take("counter.health", play.get(damage.who).counters.health);
  play.count(damage.who, "health", -taken);
}

/** Lets the powers that feed on damage take their share. */
function offer(play: Play, damage: Damage): void {
  const { who, hit, left } = damage;
  play.stage.rules.fire(play, who, "harming", {
    other: hit.by,
    damage,
    found: { ...foundIn(hit), incoming: left },
  });
}

const foundIn = (hit: Hit): Facts => ({
  area: Number(hit.area ?? false),
  melee: Number(hit.melee ?? false),
  physical: Number(isOfSort(hit, "physical")),
});

/** One with `bodily` set meets only physical damage, or only the other two spheres'. */
type HarmStep = Step<[Damage]> & { readonly bodily?: boolean };

const layer = (name: Layer, bodily?: boolean): HarmStep => ({
  name,
  bodily,
  run: (play, damage) => absorb(play, damage, name),
});

/** Up to the point where damage gets past Health. Each step is skipped once nothing is left. */
const HARM_PATH: readonly HarmStep[] = [
  {
    name: "save",
    run: (_, damage) => damage.take("part.saved", damage.hit.halved ? Math.ceil(damage.left / 2) : 0),
  },
  { name: "immunity", run: ignore },
  { name: "concentration", run: testConcentration },
  layer("mental", false),
  layer("barrier", true),
  layer("field", true),
  layer("absorption", true),
  { name: "damage absorption", bodily: true, run: offer },
  { name: "reduction", bodily: true, run: reduce },
  { name: "breach", run: breach },
  { name: "shaking", run: shake },
  { name: "blunting", run: blunt },
  { name: "last ditch defense", run: lastDitchDefense },
  layer("soak", true),
  { name: "recovery", run: (play, { who, lethal }) => delayRecovery(play, who, lethal > 0) },
  layer("capacity"),
  { name: "health", run: takeHealth },
];

export interface Harmed {
  readonly blocked: boolean;
  /** What got past DR. */
  readonly dealt: number;
  readonly toughness?: Verdict;
}

/** What damage does once it is past Health. */
function wound(play: Play, damage: Damage): Verdict | undefined {
  const { who, hit, left: past, lethal, nonlethal } = damage;
  const { harmModel } = play.campaign;
  if (harmModel !== "toughness" && lethal) {
    damage.take("counter.hitPoints", -play.count(who, "hitPoints", -lethal));
    settleVitals(play, who);
    reopenWound(play, who);
  }
  if (harmModel !== "points") return rollToughness(play, who, hit, past, lethal > 0);
  if (hit.finishing === "kill" && !play.get(who).counters.hitPoints && !escapesDeath(play, who))
    die(play, who, hit);
  if (nonlethal) impose(play, who, "unconscious", { cause: hit.cause });
  return undefined;
}

/** Sends one hit down the harm path. A construct has only its Health, and is destroyed when that is gone. */
export function harm(play: Play, who: string, hit: Hit): Harmed {
  const { construct } = play.get(who).build;
  const isOut = (): boolean =>
    isDead(play.get(who)) || (construct === true && !play.get(who).counters.health);
  if (isOut()) return { blocked: false, dealt: 0 };
  const damage = new Damage(who, hit);
  play.explain(who, {
    t: "harm",
    amount: hit.amount,
    lethal: hit.lethal && damage.bodily,
    steps: damage.steps,
  });
  for (const step of HARM_PATH)
    if (damage.left && (step.bodily ?? damage.bodily) === damage.bodily) step.run(play, damage);
  const { blocked, dealt, absorbed } = damage;
  const toughness = damage.left && !construct ? wound(play, damage) : undefined;
  if (construct && isOut()) destroy(play, who);
  for (const mark of sourcesOf(play.get(who)).filter(({ triggers }) => triggers)) {
    const found = {
      incoming: hit.amount,
      dealt,
      absorbed: absorbed.get(mark.id) ?? 0,
      ...foundIn(hit),
    };
    play.stage.rules.fire(play, who, "hurt", { marks: [mark], other: hit.by, found });
  }
  return { blocked, dealt, toughness };
}
