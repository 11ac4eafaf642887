import { total } from "../../../core/parts.ts";
import { refuse } from "../../../core/refusal.ts";
import { countThisRound } from "../../../engine/history.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { beginGrapple, endGrapple, pinDown, pinnedBy } from "../../../mechanics/conditions/grapple.ts";
import { removeMark } from "../../../mechanics/marks/ongoing.ts";
import type { Activity } from "../../../model/actions/action.ts";
import type { Character } from "../../../model/characters/character.ts";
import { timesThisRound } from "../../../model/characters/history.ts";
import { traitOf } from "../../../model/checks/rollable.ts";
import {
  grapplePartners,
  grapplesOf,
  HOLDING,
  isGrappled,
  pinnersOf,
  pinsOn,
} from "../../../model/conditions/grapple.ts";
import type { CombatAction, CombatActionIntent } from "./combat-action.ts";
import {
  checkOpponent,
  type Contestant,
  grappleParts,
  marginOver,
  rollChallenge,
  situationPart,
} from "./contest.ts";
import { dealGrappleDamage, grappleCheckOf, ownGrappleCheck, winsGrappleCheck } from "./grapple.ts";
import { inPlaceOfAttack } from "./in-place-of-attack.ts";

const WHILE_HELD: Activity = { needs: ["body"], inGrapple: "held" };
const ESCAPE_ARTIST = "escapeArtist";

const isFreeToWrestle = (actor: Character): boolean => isGrappled(actor) && !pinsOn(actor).length;

/** Those whom a character is grappling. For a Grappled that was set by hand, it is whoever they target. */
function opponentsOf(ctx: RowContext, { actor, targets }: CombatActionIntent): readonly string[] {
  if (!isGrappled(ctx.get(actor))) refuse("notGrappling", { name: ctx.nameOf(actor) });
  const partners = grapplePartners(ctx.get(actor)).filter((who) => ctx.state.character(who));
  if (!partners.length && !targets.length) refuse("noTarget");
  return partners.length ? partners : targets;
}

/** Tokens in a grapple lie on top of each other, so a target is needed only to choose among several. */
function withOneOf(
  ctx: RowContext,
  intent: CombatActionIntent,
  candidates: readonly string[],
): CombatActionIntent {
  const targeted = candidates.filter((who) => intent.targets.includes(who));
  const targets = targeted.length ? targeted : candidates;
  return targets.length === 1
    ? { ...intent, targets }
    : refuse("whichOpponent", { name: ctx.nameOf(intent.actor) });
}

function againstOpponent(ctx: RowContext, intent: CombatActionIntent): CombatActionIntent {
  const aimed = withOneOf(ctx, intent, opponentsOf(ctx, intent));
  if (!grapplePartners(ctx.get(intent.actor)).length) checkOpponent(ctx, aimed);
  const other = pinnedBy(ctx, intent.actor).find((who) => !aimed.targets.includes(who));
  if (other) ctx.forbid("busyPinning", { name: ctx.nameOf(intent.actor), target: ctx.nameOf(other) });
  return aimed;
}

const WRESTLING = {
  group: "grapple",
  aims: "some",
  modifier: grappleParts,
  isListed: isFreeToWrestle,
} as const;

export const grappleDamage = inPlaceOfAttack(
  {
    ...WRESTLING,
    attacks: true,
    validate: againstOpponent,
    target(ctx, intent, who) {
      if (winsGrappleCheck(ctx, intent, who)) dealGrappleDamage(ctx, intent, who);
    },
  },
  WHILE_HELD,
);

export const pinOpponent = inPlaceOfAttack(
  {
    ...WRESTLING,
    validate: againstOpponent,
    target(ctx, intent, who) {
      if (!winsGrappleCheck(ctx, intent, who)) return;
      if (!grapplePartners(ctx.get(who)).includes(intent.actor)) beginGrapple(ctx, intent.actor, who);
      pinDown(ctx, intent.actor, who);
      ctx.note(who, "pinnedDown");
    },
  },
  WHILE_HELD,
);

export const breakPin = inPlaceOfAttack(
  {
    ...WRESTLING,
    validate(ctx, intent) {
      const pinners = opponentsOf(ctx, intent).filter((who) => pinnedBy(ctx, who).length);
      return pinners.length
        ? withOneOf(ctx, intent, pinners)
        : refuse("nobodyPinned", { name: ctx.nameOf(intent.actor) });
    },
    target(ctx, intent, pinner) {
      if (!winsGrappleCheck(ctx, intent, pinner)) return;
      for (const who of pinnedBy(ctx, pinner))
        for (const mark of pinsOn(ctx.get(who))) if (mark.partner === pinner) removeMark(ctx, who, mark);
    },
  },
  WHILE_HELD,
);

/** The two ways out, the better one first. */
function escapeChecksOf(actor: Character): (readonly [string, Contestant])[] {
  const { label, parts } = traitOf(actor, ESCAPE_ARTIST);
  const skill: Contestant = { who: actor.id, kind: "skill", trait: ESCAPE_ARTIST, label, parts };
  const ways = [["grapple", grappleCheckOf(actor)] as const, [ESCAPE_ARTIST, skill] as const];
  const isSkillBetter = total(parts) > total(grappleParts(actor)) && !timesThisRound(actor, ESCAPE_ARTIST);
  return isSkillBetter ? ways.toReversed() : ways;
}

function escapeCheck(ctx: RowContext, intent: CombatActionIntent): Contestant {
  const { actor, options } = intent;
  const [, skill] = escapeChecksOf(ctx.get(actor)).find(([way]) => way === ESCAPE_ARTIST) ?? [];
  if (!skill || options?.check !== ESCAPE_ARTIST) return ownGrappleCheck(ctx, intent);
  if (timesThisRound(ctx.get(actor), ESCAPE_ARTIST)) ctx.forbid("escapeArtistOnce");
  countThisRound(ctx, actor, ESCAPE_ARTIST);
  return { ...skill, parts: [...skill.parts, situationPart(intent)] };
}

/** One check must beat every opponent. It frees a pinned character from the pin, and anyone else from the grapple. */
export const escapeGrapple = inPlaceOfAttack(
  {
    ...WRESTLING,
    isListed: isGrappled,
    options: [
      {
        name: "check",
        type: "choice",
        choices: (actor) => escapeChecksOf(actor).map(([way, { label }]) => [way, label]),
      },
    ],
    modifier: (actor) => escapeChecksOf(actor)[0]?.[1].parts ?? [],

    validate(ctx, intent) {
      const opponents = opponentsOf(ctx, intent);
      const pinners = pinnersOf(ctx.get(intent.actor));
      return { ...intent, targets: pinners.length ? pinners : opponents };
    },

    open(ctx, intent) {
      const rolled = rollChallenge(ctx, "escape", escapeCheck(ctx, intent));
      for (const [name, value] of Object.entries(rolled ? { ...rolled, rolled: 1 } : {}))
        ctx.recordFact(name, value);
    },

    target(ctx, { actor }, who) {
      const ours = { total: ctx.fact("total"), modifier: ctx.fact("modifier") };
      const isBeaten =
        ctx.fact("rolled") > 0 &&
        marginOver(ctx, ours, "escapeResisted", grappleCheckOf(ctx.get(who)), actor) !== undefined;
      ctx.row.result = isBeaten ? "lost" : "won";
      if (isBeaten) ctx.recordFact("beaten", 1);
    },

    close(ctx, { actor, targets }) {
      if (ctx.fact("beaten") < targets.length) return;
      const pins = pinsOn(ctx.get(actor));
      if (!pins.length) for (const who of targets) endGrapple(ctx, actor, who);
      for (const mark of pins.length ? pins : grapplesOf(ctx.get(actor))) removeMark(ctx, actor, mark);
      ctx.note(actor, pins.length ? "escapesPin" : "escapesGrapple");
    },
  },
  { needs: ["body"], inGrapple: "pinned" },
);

const heldBy = (actor: Character): string[] =>
  grapplesOf(actor).flatMap(({ cause, partner }) => (cause === HOLDING && partner ? partner : []));

export const releaseHold: CombatAction = {
  group: "grapple",
  activity: () => ({ takes: "free", ...WHILE_HELD }),
  isListed: (actor) => isFreeToWrestle(actor) && heldBy(actor).length > 0,

  validate(ctx, intent) {
    const targets = heldBy(ctx.get(intent.actor));
    return targets.length ? { ...intent, targets } : refuse("notHolding", { name: ctx.nameOf(intent.actor) });
  },

  target: (ctx, { actor }, who) => endGrapple(ctx, actor, who),
};
