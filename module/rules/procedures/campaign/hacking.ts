import { takeAction } from "../../mechanics/actions/limits.ts";
import type { Character } from "../../model/characters/character.ts";
import type { Check } from "../../model/checks/check.ts";
import { roll, rollSave } from "../../mechanics/checks/roll.ts";
import { checkOf, traitOf } from "../../model/checks/rollable.ts";
import { afflictionsOf } from "../../model/conditions/summary.ts";
import { impose } from "../../mechanics/conditions/marks.ts";
import { oneOf } from "../../core/input.ts";
import { refuse } from "../../core/refusal.ts";
import { keysOf } from "../../core/records.ts";
import { isRunning, type RunningMark } from "../../model/marks/mark.ts";
import { dissolve, start } from "../../mechanics/marks/ongoing.ts";
import type { Play } from "../../engine/row-context.ts";
import type { Acting, Procedure } from "../../engine/procedure.ts";
import { checkLink } from "./datamind.ts";

export const DISPOSITIONS = [
  "hostile",
  "unfriendly",
  "indifferent",
  "friendly",
  "helpful",
  "fanatic",
] as const;
export type Disposition = (typeof DISPOSITIONS)[number];

/** From each disposition, the result that ends at each step of the ladder, lowest first. */
export const LADDER: Readonly<Record<Disposition, Partial<Record<Disposition, number>>>> = {
  hostile: { hostile: -Infinity, unfriendly: 20, indifferent: 25, friendly: 35, helpful: 45 },
  unfriendly: { hostile: -Infinity, unfriendly: 5, indifferent: 15, friendly: 25, helpful: 35 },
  indifferent: { unfriendly: -Infinity, indifferent: 1, friendly: 15, helpful: 25 },
  friendly: { indifferent: -Infinity, friendly: 1, helpful: 15 },
  helpful: { friendly: -Infinity, helpful: 1, fanatic: 40 },
  fanatic: { fanatic: -Infinity },
};

/** What a hacker can try, and the disposition that it takes. */
export const HACKS = {
  breach: "hostile",
  storage: "friendly",
  senses: "helpful",
  memories: "helpful",
  control: "helpful",
  withdraw: "hostile",
  expel: "hostile",
} as const;
export type Hack = keyof typeof HACKS;

export interface HackIntent extends Acting {
  readonly type: "hack";
  readonly hack: Hack;
  /** The GM's word that a conscious target is not resisting. */
  readonly unresisting?: boolean;
}

const CAUSE = "hackedTo.";

const holdsOn = ({ marks }: Character): RunningMark[] =>
  marks.filter(isRunning).filter(({ cause }) => cause.startsWith(CAUSE));

const holdOf = (target: Character, hacker: string): RunningMark | undefined =>
  holdsOn(target).find(({ maker }) => maker === hacker);

/** How a Datamind stands toward one hacker. */
export function dispositionOf(target: Character, hacker: string, unresisting = false): Disposition {
  const held = DISPOSITIONS.find((id) => CAUSE + id === holdOf(target, hacker)?.cause);
  const afflictions = afflictionsOf(target);
  const open = unresisting || afflictions.has("unconscious") || afflictions.has("asleep");
  return open && DISPOSITIONS.indexOf(held ?? "hostile") < DISPOSITIONS.indexOf("indifferent")
    ? "indifferent"
    : (held ?? "hostile");
}

const computers = (play: Play, who: string): Check => checkOf(who, traitOf(play.get(who), "computers"));

/** Only the GM or a hacker takes a hold away, so its mark is pinned. */
function breach(play: Play, hacker: string, target: string, from: Disposition): void {
  const { total } = roll(play, computers(play, hacker));
  const to = DISPOSITIONS.findLast((id) => total >= (LADDER[from][id] ?? Infinity)) ?? from;
  const old = holdOf(play.get(target), hacker);
  play.note(target, "disposition", { from: `disposition.${from}`, to: `disposition.${to}` });
  if (old?.cause === CAUSE + to) return;
  if (old) dissolve(play, target, old);
  if (to === "hostile") return;
  const { id, cause } = start(play, target, { cause: CAUSE + to, maker: hacker, pinned: true });
  if (to === "fanatic") impose(play, target, "controlled", { cause, anchor: id });
}

/** An opposed Computers check against each other hacker, who holds on a tie. */
function expel(play: Play, hacker: string, target: string): void {
  const rivals = holdsOn(play.get(target)).filter(({ maker }) => maker !== hacker);
  if (!rivals.length) refuse("noIntruder", { name: play.nameOf(target) });
  const { total: dc } = roll(play, computers(play, hacker));
  for (const mark of rivals) {
    const { maker = "" } = mark;
    if (
      !play.stage.table.character(maker) ||
      !roll(play, { ...computers(play, maker), dc, opposed: true }).success
    )
      dissolve(play, target, mark);
  }
}

function exploit(play: Play, { actor, hack }: HackIntent, target: string, disposition: Disposition): void {
  const rank = play.get(actor).build.powerLevel ?? play.campaign.powerLevel;
  const dc = 10 + rank;
  const resists =
    hack !== "storage" &&
    disposition !== "fanatic" &&
    rollSave(play, target, "will", { dc, dcOf: actor, versus: actor }).success;
  play.row.result = resists ? "saved" : undefined;
  if (resists) return;
  play.note(target, `hacked.${hack}`, { rank });

  if (hack === "control" && disposition !== "fanatic")
    impose(play, target, "controlled", {
      cause: "hack.control",
      save: "will",
      dc,
      anchor: holdOf(play.get(target), actor)?.id,
    });
}

export const hackDatamind: Procedure<HackIntent> = {
  confirmable: true,
  forGm: ({ unresisting }) => Boolean(unresisting),

  settle(play, intent) {
    const { actor, targets, unresisting } = intent;
    const hack = oneOf(intent.hack, "field.action", keysOf(HACKS));
    const [target] = targets;
    if (!target || target === actor) refuse("noTarget");
    if (targets.length > 1)
      refuse("tooManyTargets", { power: `hack.${hack}`, most: 1, given: targets.length });
    if (hack !== "withdraw") checkLink(play, actor, target);
    const has = dispositionOf(play.get(target), actor, unresisting);
    if (DISPOSITIONS.indexOf(has) < DISPOSITIONS.indexOf(HACKS[hack]))
      refuse("tooHostile", {
        hack: `hack.${hack}`,
        needs: `disposition.${HACKS[hack]}`,
        has: `disposition.${has}`,
      });
    return { ...intent, hack };
  },

  heading: (_play, { hack }) => ({ title: `hack.${hack}` }),

  open(play, { actor, hack }) {
    takeAction(play, actor, {
      takes: hack === "withdraw" ? "free" : hack === "breach" || hack === "expel" ? "full" : "standard",
      needs: [],
    });
  },

  target(play, intent, target) {
    const { actor, hack, unresisting } = intent;
    const [disposition, held] = [
      dispositionOf(play.get(target), actor, unresisting),
      holdOf(play.get(target), actor),
    ];
    if (hack === "breach") breach(play, actor, target, disposition);
    else if (hack === "expel") expel(play, actor, target);
    else if (hack !== "withdraw") exploit(play, intent, target, disposition);
    else if (held) dissolve(play, target, held);
  },
};
