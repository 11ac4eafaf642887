import { formula, option, type Values } from "../../core/fields.ts";
import { valueOf } from "../../core/formula.ts";
import { MINUTE } from "../../core/measures.ts";
import { type Label, unveiled } from "../../core/parts.ts";
import type { Slots } from "../../core/refusal.ts";
import type { EffectContext } from "../../engine/effect-context.ts";
import { addHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { rollD20 } from "../../mechanics/checks/roll.ts";
import { livingAmong } from "../../mechanics/map/bodies.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { perceive } from "../../mechanics/senses/perception.ts";
import { privateNote } from "../../mechanics/senses/private-note.ts";
import { senseCorruption } from "../../mechanics/senses/secrets.ts";
import { hasWhatItFinds, mindCloakOf } from "../../mechanics/senses/subjects.ts";
import { type PowerTrace, tracesOn } from "../../mechanics/senses/traces.ts";
import type { Character } from "../../model/characters/character.ts";
import { historyOf } from "../../model/characters/history.ts";
import { creatureOf } from "../../model/creatures/creature.ts";
import { bearing } from "../../model/map/area.ts";
import { centreOf } from "../../model/map/map.ts";
import { isOngoing } from "../../model/marks/mark.ts";
import type { Grant } from "../../model/marks/triggers.ts";
import { isMet } from "../../model/powers/choices.ts";
import { draftFor } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { targetVariables } from "../runtime/target-variables.ts";

/** Each tells what those before it do. */
const DETAILS = ["presence", "bearing", "places", "nature", "identity", "signature"] as const;

export const SCAN_FIELDS = {
  seeks: option("seeks", ["minds", "telepathy", "powers"]),
  tells: option("tells", DETAILS),
  feet: formula("30"),
  provided: formula(),
  minutes: formula(),
  rounds: formula("1"),
};

type Scan = Values<typeof SCAN_FIELDS>;

const tellsOf = ({ tells }: Scan, detail: (typeof DETAILS)[number]): boolean =>
  DETAILS.indexOf(tells) >= DETAILS.indexOf(detail);

function whereIs(ctx: RowContext, user: string, who: string): Slots {
  const [from, to] = [user, who].map((one) => ctx.state.tokensOf(one).map(centreOf)[0]);
  const degrees = from && to ? bearing(from, to) : 0;
  return {
    feet: gapBetween(ctx, user, who)?.feet ?? 0,
    way: `compass.${45 * (Math.round(degrees / 45 + 8) % 8)}`,
  };
}

/** A mind that is veiled, and out of the scanner's sight, is found only if it fails to meet the scan's check. */
function isCloaked(ctx: RowContext, { user, scope }: EffectContext, { id: who }: Character): boolean {
  const cloak = mindCloakOf(ctx.get(who));
  if (!cloak || perceive(ctx, user, who).sensed) return false;
  ctx.row.unnamed = [...(ctx.row.unnamed ?? []), who];
  const terms = { dc: scope.check ?? 0, opposed: true, parts: [cloak] };
  return rollD20(ctx, { who, kind: "power", name: "cloak", label: cloak[0], ...terms }).success;
}

/** Everyone in reach whom the scan could find, nearest first. Walls are nothing to it. */
function withinReach(ctx: RowContext, scan: Scan, effectCtx: EffectContext): Character[] {
  const { user, scope } = effectCtx;
  const feetTo = (who: string): number => gapBetween(ctx, user, who)?.feet ?? Infinity;
  return livingAmong(ctx, ctx.state.map?.tokens ?? [])
    .filter((who) => who !== user && feetTo(who) <= valueOf(scan.feet, scope))
    .filter((who) => isMet(scan.provided, { ...scope, ...targetVariables(ctx, user, who) }))
    .sort((a, b) => feetTo(a) - feetTo(b))
    .map((who) => ctx.get(who));
}

/** Puts those found on the user's map for a while. */
function showOnMap(ctx: RowContext, scan: Scan, effectCtx: EffectContext, found: readonly string[]): void {
  if (!tellsOf(scan, "places") || !found.length) return;
  const mark = draftFor(ctx, { ...effectCtx, target: effectCtx.user }, scan.rounds);
  const name = scan.seeks === "minds" ? "minds" : "remote";
  const senses = found.map((versus): Grant => ({ what: "sense", name, versus }));
  mark.grants = [...(mark.grants ?? []), ...senses];
}

function scanForMinds(ctx: RowContext, scan: Scan, effectCtx: EffectContext): number {
  const { user } = effectCtx;
  const found = withinReach(ctx, scan, effectCtx).filter(
    (one) => hasWhatItFinds(one, "minds") && !isCloaked(ctx, effectCtx, one),
  );
  if (found.length && tellsOf(scan, "places")) privateNote(ctx, user, "scan.count", { count: found.length });
  const reported = tellsOf(scan, "places") ? found : tellsOf(scan, "bearing") ? found.slice(0, 1) : [];
  for (const { id, build } of reported) {
    const slots = { ...whereIs(ctx, user, id), kind: `creatureType.${creatureOf(build).type || "humanoid"}` };
    const isNamed = tellsOf(scan, "identity") && !ctx.state.isHidden(id);
    const name = isNamed ? ctx.nameOf(id) : "card.unseen";
    const key = tellsOf(scan, "nature")
      ? "scan.known"
      : tellsOf(scan, "places")
        ? "scan.mind"
        : "scan.nearest";
    privateNote(ctx, user, key, { ...slots, ...(tellsOf(scan, "nature") && { name }) });
    if (tellsOf(scan, "nature")) senseCorruption(ctx, user, id, name);
  }
  showOnMap(
    ctx,
    scan,
    effectCtx,
    found.map(({ id }) => id),
  );
  return found.length;
}

/** The uses of powers that are at work on a character. */
const usesOn = ({ id, marks }: Character): PowerTrace[] =>
  marks.filter(isOngoing).flatMap(({ power, maker = id, cause, bearers }) =>
    // The mark that only keeps a power up on others is found on them.
    power && !bearers?.length ? { ...power, user: maker, name: unveiled(cause), on: id } : [],
  );

function report(ctx: RowContext, scan: Scan, user: string, use: PowerTrace): void {
  const nameOf = (who: string): Label =>
    ctx.state.character(who) && !ctx.state.isHidden(who) ? ctx.nameOf(who) : "card.unseen";
  const print = `fingerprint:${use.user}`;
  const isKnown = historyOf(ctx.get(user), print).length > 0;
  privateNote(ctx, user, "scan.power", whereIs(ctx, user, use.on));
  if (tellsOf(scan, "places") || isKnown)
    privateNote(ctx, user, "scan.parties", { name: nameOf(use.user), target: nameOf(use.on) });
  if (tellsOf(scan, "nature"))
    privateNote(ctx, user, "scan.nature", {
      kind: use.telepathic ? "group.telepathy" : `descriptor.${use.descriptor ?? "tech"}`,
      level: `level.${use.level}`,
    });
  if (tellsOf(scan, "identity")) privateNote(ctx, user, "scan.technique", { power: use.name });
  if (!tellsOf(scan, "signature") || isKnown) return;
  addHistory(ctx, user, { what: print });
  privateNote(ctx, user, "scan.fingerprint", { name: nameOf(use.user) });
}

/** Aimed at someone else, it examines that one alone, and finds what was used on them in the last `minutes` too. */
function scanForPowers(ctx: RowContext, scan: Scan, effectCtx: EffectContext): number {
  const { user, target, scope } = effectCtx;
  const subjects = target === user ? withinReach(ctx, scan, effectCtx) : [ctx.get(target)];
  const seconds = target === user ? 0 : MINUTE * valueOf(scan.minutes, scope);
  const uses = subjects.flatMap((subject) => {
    const all = [...usesOn(subject), ...tracesOn(subject, seconds)].filter(
      (use) => use.user !== user && (scan.seeks === "powers" || use.telepathic),
    );
    return all.length && isCloaked(ctx, effectCtx, subject) ? [] : all;
  });
  const distinct = [...new Map(uses.map((use) => [[use.user, use.name, use.on].join(), use])).values()];
  if (tellsOf(scan, "bearing")) for (const use of distinct) report(ctx, scan, user, use);
  const near = (who: string): boolean => subjects.some(({ id }) => id === who);
  showOnMap(ctx, scan, effectCtx, [...new Set(distinct.flatMap((use) => [use.user, use.on]))].filter(near));
  return distinct.length;
}

/** Finds real minds or real powers, and tells the user's player alone. */
export const scanEffect = effectKind({
  fields: SCAN_FIELDS,
  run(ctx, scan, effectCtx) {
    const { user, target, scope } = effectCtx;
    if (ctx.rules.isPreview) return;
    const feet = valueOf(scan.feet, scope);
    if (target === user && !ctx.state.tokensOf(user).length) {
      ctx.note(user, "scan.offMap", { feet });
      return;
    }
    const count = (scan.seeks === "minds" ? scanForMinds : scanForPowers)(ctx, scan, effectCtx);
    if (!count || !tellsOf(scan, "bearing"))
      privateNote(ctx, user, count ? "scan.something" : "scan.nothing");
  },
});
