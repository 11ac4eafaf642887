import { withoutZeros } from "../../rules/core/parts.ts";
import { orRefusal, type Reason, Refusal } from "../../rules/core/refusal.ts";
import { asRolled } from "../../rules/mechanics/conditions/rolls.ts";
import { whyBroken } from "../../rules/mechanics/energy/sources.ts";
import { ongoingOf } from "../../rules/model/characters/boosts.ts";
import type { Build, Character } from "../../rules/model/characters/character.ts";
import { attackBonusParts } from "../../rules/model/checks/attack-profile.ts";
import { findGear } from "../../rules/model/gear/gear.ts";
import { FISTS } from "../../rules/model/gear/weapon.ts";
import type { Power } from "../../rules/model/powers/power.ts";
import { adviceOn } from "../../rules/powers/advancement/ranks.ts";
import { powerBreaches } from "../../rules/powers/advancement/restrictions.ts";
import { preparePower } from "../../rules/powers/definition/prepared.ts";
import { fullStrength, powerError, ranksOf } from "../../rules/powers/definition/stats.ts";
import { profileOfPower } from "../../rules/powers/use/delivery.ts";
import { cooldownLeft, recoveryLeft } from "../../rules/powers/use/recovery.ts";
import { apsText } from "../../text/units.ts";
import { reasonText, t, timeText } from "../../text/words.ts";
import { derivedBonus } from "../breakdown.ts";
import { powerFigures } from "../power-figures.ts";
import type { ActorContext } from "./actor-context.ts";
import { biographyView } from "./details-view.ts";
import { evolutionNames } from "./evolution-names.ts";
import { isRestricted, warningsView } from "./gear-view.ts";
import { grantedActionsView } from "./granted-actions-view.ts";
import { trainedSkills } from "./skills-view.ts";
import { weaponView } from "./weapon-view.ts";

/** What a power's row shows in place of its level and ranks, where it has none. */
function unrankedView(character: Character, power: Power): object {
  const { id, ap, transforms, bestowed, ranks } = power;
  const isOn = transforms && ongoingOf(character).some((mark) => mark.power?.id === id);
  return {
    ...(ap && {
      level: apsText(ranksOf(character, power)),
      ranks: undefined,
      aps: ap.linked || bestowed ? undefined : ranks,
    }),
    ...(transforms && { level: isOn ? t("sheet.transformed") : undefined, ranks: undefined }),
    ...(bestowed && { builtIn: true, ranks: undefined, evolved: [t("part.bestowed")] }),
  };
}

/** What a power comes to in its holder's hands. None of it hangs on the clock or the campaign's settings. */
function summarizePower(character: Character, power: Power): PowerSummary {
  const error = powerError(power);
  const summary = error ? new Refusal(error) : orRefusal(() => summarizeValidPower(character, power));
  return summary instanceof Refusal ? { fault: reasonText(summary.reason), advice: [] } : summary;
}

function summarizeValidPower(character: Character, power: Power): PowerSummary {
  const strength = fullStrength(character, power);
  const prepared = preparePower(character, power, strength);
  const profile = profileOfPower(prepared);
  const parts = profile && withoutZeros(attackBonusParts(character, profile));
  return {
    level: strength.ranks ? t(`level.${strength.level}`) : undefined,
    // "Standard action" needs no label.
    figures: powerFigures(prepared).map((one) =>
      one.label === t("figure.action") ? { ...one, label: "" } : one,
    ),
    advice: adviceOn(character, power),
    attack: parts && derivedBonus(t("roll.attack"), asRolled(character, parts)),
  };
}

interface PowerSummary {
  readonly advice: readonly Reason[];
  readonly [shown: string]: unknown;
}

/** A build is made afresh whenever its character changes, so a new turn or a change of tab reckons nothing again. */
const summaryCache = new WeakMap<Build, Map<Power, PowerSummary>>();

export function powerRowView(character: Character, power: Power): object {
  const { id, name, img, device } = power;
  const known = summaryCache.get(character.build) ?? new Map<Power, PowerSummary>();
  const summary = known.get(power) ?? summarizePower(character, power);
  summaryCache.set(character.build, known.set(power, summary));
  const [builtIn, holder] = [device !== undefined, findGear(character, device)];
  const seconds = !summary.fault && Math.max(cooldownLeft(character, power), recoveryLeft(character, power));
  return {
    ...{ id, name, img, builtIn },
    // One that is a use of a skill has no ranks of its own to type in.
    ranks: builtIn || power.ranksFrom.trim() ? undefined : power.ranks,
    ...summary,
    advice: [
      ...summary.advice,
      ...(isRestricted(character.build) ? powerBreaches(power) : []),
      ...(holder ? [whyBroken(holder) ?? []].flat() : []),
    ].map(reasonText),
    evolved: [holder?.name ?? [], evolutionNames(character, power)].flat(),
    status: seconds ? t("sheet.recovering", { time: timeText(seconds) }) : undefined,
    ...unrankedView(character, power),
  };
}

/** Of a long list, the rest are drawn when the user scrolls to them. */
const [FIRST_SCREENFUL, LONG_LIST] = [8, 12];

export async function powersView(actorCtx: ActorContext): Promise<object> {
  const { actor, character, unfolded } = actorCtx;
  const { powers, weapons, powerLevel } = character.build;
  // A foe is run from this tab alone.
  const compact = powerLevel !== null;
  const drawn = unfolded || powers.length <= LONG_LIST ? powers : powers.slice(0, FIRST_SCREENFUL);
  return {
    ...warningsView(actorCtx),
    ...grantedActionsView(character),
    ...(compact && (await biographyView(actor))),
    compact,
    trained: compact && trainedSkills(character),
    powers: drawn.map((power) => powerRowView(character, power)),
    folded: drawn.length < powers.length && powers.length,
    weapons: (drawn.length < powers.length ? [] : [...weapons, FISTS]).map((weapon) =>
      weaponView(character, weapon),
    ),
  };
}
