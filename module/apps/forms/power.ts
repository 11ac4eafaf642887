import { hasMap, placeArea, type PlacedArea } from "../../canvas/placing.ts";
import { idOf } from "../../data/marker.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import { orRefusal, Refusal, refuse } from "../../rules/core/refusal.ts";
import { levelsOf, RANKS_PER_LEVEL } from "../../rules/mechanics/effort/effort.ts";
import { sourceKey } from "../../rules/mechanics/energy/sources.ts";
import { ongoingOf } from "../../rules/model/characters/boosts.ts";
import type { EnergySource } from "../../rules/model/gear/energy-source.ts";
import { findGear } from "../../rules/model/gear/gear.ts";
import { isAlwaysOn } from "../../rules/model/powers/feat-uses.ts";
import type { PowerStrength } from "../../rules/model/powers/levels.ts";
import { findPower, isRanked, type Power } from "../../rules/model/powers/power.ts";
import { whyUnlearned } from "../../rules/powers/advancement/ranks.ts";
import { type PreparedPower, preparePower } from "../../rules/powers/definition/prepared.ts";
import { fullStrength, outlineOf, powerError, ranksOf } from "../../rules/powers/definition/stats.ts";
import { patchedFields } from "../../rules/powers/effects/patch.ts";
import { applies } from "../../rules/powers/runtime/run-effects.ts";
import { isPersonal, startsAtUser } from "../../rules/powers/use/aim.ts";
import { chargeOf, mostCharge } from "../../rules/powers/use/charge.ts";
import type { PowerIntent } from "../../rules/powers/use/preparation.ts";
import type { ChargeIntent } from "../../rules/procedures/powers/charge.ts";
import { t } from "../../text/words.ts";
import type { PartView } from "../breakdown.ts";
import { powerFigures } from "../power-figures.ts";
import { targetsIn } from "./aiming.ts";
import { choiceSections, picksIn } from "./choices.ts";
import { attackControls, circumstancesIn, coverSection } from "./circumstances.ts";
import {
  checkboxControl,
  choicesOf,
  type FormValues,
  numberIn,
  type Section,
  segmentedControl,
} from "./controls.ts";
import { effortIn, effortSection } from "./effort-controls.ts";
import { sourceIn, sourceSection } from "./energy-sources.ts";
import { characterAt, openIntentForm, submitOrOverrule, titleFor } from "./intent-form.ts";
import { rollsByTables, tacticsIn, tacticsSections } from "./tactics.ts";
import { useWeapon } from "./weapon.ts";

/** One use of a power as it is being set up: what its form's values make of it, and where its area is. */
class PowerUseSetup {
  readonly actor: Actor.Implementation;
  readonly who: string;
  readonly learned: Power;
  #placed: (PlacedArea & { readonly layout: string }) | undefined;

  constructor(actor: Actor.Implementation, learned: Power) {
    this.actor = actor;
    this.who = idOf(actor);
    this.learned = learned;
  }

  strength(values: FormValues): PowerStrength & { top: number } {
    const extra = RANKS_PER_LEVEL * levelsOf(effortIn(values));
    const { ranks, level } = fullStrength(characterAt(this.who), this.learned, extra);
    const user = characterAt(this.who);
    const source = sourceIn(user, this.learned, values);
    const preset = source?.kind === "charge" ? findGear(user, source.item)?.level : undefined;
    return {
      ranks,
      top: preset ? 0 : level,
      level: Math.min(level, preset ?? numberIn(values.level) ?? level),
    };
  }

  /** Picks that the rules refuse leave the usual ones in force, and the preview says why. */
  shape(values: FormValues): PreparedPower {
    const [user, strength] = [characterAt(this.who), this.strength(values)];
    const asked = orRefusal(() => preparePower(user, this.learned, strength, picksIn(values)));
    return asked instanceof Refusal ? preparePower(user, this.learned, strength) : asked;
  }

  #placement({ power }: PreparedPower): PlacedArea | undefined {
    const placed = this.#placed;
    return placed?.layout === layoutOf(power) ? { scene: placed.scene, area: placed.area } : undefined;
  }

  needsPlacing(values: FormValues): boolean {
    const prepared = this.shape(values);
    return hasMap() && !values.charge && prepared.power.shape !== "none" && !this.#placement(prepared);
  }

  /** False when the user cancels. */
  async place(values: FormValues): Promise<boolean> {
    const { power, scope } = this.shape(values);
    const outline = outlineOf(power, scope);
    const placed = outline && (await placeArea(this.actor, outline, startsAtUser(power), power.name));
    if (placed) this.#placed = { ...placed, layout: layoutOf(power) };
    return placed !== undefined;
  }

  intent(values: FormValues): PowerIntent | ChargeIntent {
    return values.charge ? { ...this.#use(values), type: "charge" } : this.#use(values);
  }

  #use(values: FormValues): PowerIntent {
    const placed = this.#placement(this.shape(values));
    const contact =
      values.eyes || values.skin ? { eyes: values.eyes === true, skin: values.skin === true } : undefined;
    return {
      ...{
        type: "power",
        actor: this.who,
        item: this.learned.id,
        targets: placed ? [] : targetsIn(values),
      },
      ...placed,
      ...circumstancesIn(values),
      ...{ level: this.strength(values).level, picks: picksIn(values), effort: effortIn(values), contact },
      source: sourceIn(characterAt(this.who), this.learned, values),
      tactics: tacticsIn(values),
    };
  }
}

const layoutOf = (power: Power): string => `${power.shape} ${startsAtUser(power)}`;

/** Whether a choice may change where the power goes, so that it must be made before anything is placed. */
const choicesAffectArea = ({ effects, evolutions, choices, shape }: Power): boolean =>
  choices.some(({ when }) => when === "use") &&
  [...effects, ...evolutions.flatMap((one) => (one.taken ? one.effects : []))].some(
    (effect) =>
      effect.kind === "patch" &&
      patchedFields(effect).some(
        (field) =>
          field === "shape" ||
          field === "reach" ||
          (field === "range" && (shape === "cone" || shape === "line")),
      ),
  );

function powerSections(setup: PowerUseSetup, values: FormValues): Section[] {
  const user = characterAt(setup.who);
  const { power, scope } = setup.shape(values);
  const levels = Array.from({ length: setup.strength(values).top }, (_, index) => String(index + 1));
  const attacks =
    power.attack !== "none" ||
    power.effects.some(
      (effect) => effect.kind === "roll" && effect.type === "attack" && applies(effect, scope),
    );
  // A charge brings its own level, and so its own cost.
  const costWith = (source?: EnergySource): number =>
    setup.shape({ ...values, source: source?.kind === "charge" ? sourceKey(source) : undefined }).scope
      .cost ?? 0;
  const charged = chargeOf(user, power.id)?.points ?? 0;
  const minds = power.group === "telepathy" && !isPersonal(power);
  return [
    {
      id: "level",
      controls: [
        isRanked(power) &&
          levels.length > 0 &&
          segmentedControl("level", choicesOf("level", levels), levels.at(-1)),
        charged < mostCharge(user, { power, scope }) &&
          checkboxControl("charge", false, {
            hint: t("form.chargeHint", { times: charged + 1, next: charged + 2 }),
          }),
      ],
    },
    ...(isRanked(power) || scope.cost ? [sourceSection(user, power, costWith, values)] : []),
    ...choiceSections(user, power, "use", scope),
    { id: "use", controls: attacks ? attackControls(setup.who) : [] },
    ...(minds
      ? [
          {
            id: "contact",
            legend: t("form.contact"),
            columns: true,
            controls: [checkboxControl("eyes"), checkboxControl("skin")],
          },
        ]
      : []),
    ...(attacks || (power.shape !== "none" && power.save === "reflex") ? [coverSection(attacks)] : []),
    ...(rollsByTables(power.effects, scope) ? tacticsSections(user) : []),
    ...(isRanked(power) ? [effortSection(user, t("form.effortOnPower"))] : []),
  ];
}

const sharesOf = ({ power, scope }: PreparedPower): PartView[] =>
  power.choices
    .flatMap(({ when, style, options }) => (when === "use" && style === "split" ? options : []))
    .flatMap(({ id, name }) =>
      scope[id.toLowerCase()] ? { label: name, value: String(scope[id.toLowerCase()]) } : [],
    );

function openPowerForm(setup: PowerUseSetup): Promise<unknown> {
  const { power } = setup.shape({});
  const movable = hasMap() && power.shape !== "none" && !(power.shape === "circle" && startsAtUser(power));
  return openIntentForm({
    title: titleFor(power.name, setup.who),
    confirm: t("form.use"),
    aside:
      movable && !setup.needsPlacing({})
        ? {
            label: t(power.shape === "spot" ? "form.moveSpot" : "form.moveArea"),
            run: (values) => setup.place(values),
          }
        : undefined,
    placing: { isNeeded: (values) => setup.needsPlacing(values), run: (values) => setup.place(values) },
    sections: (values) => powerSections(setup, values),
    figures(values) {
      const prepared = setup.shape(values);
      const health = { label: t("form.healthLeft"), value: String(characterAt(setup.who).counters.health) };
      return [
        ...powerFigures(prepared),
        ...sharesOf(prepared),
        ...(prepared.scope.cost || isRanked(power) ? [health] : []),
      ];
    },
    intent: (values) => setup.intent(values),
  });
}

async function usePower(actor: Actor.Implementation, power: Power, quick: boolean): Promise<unknown> {
  const setup = new PowerUseSetup(actor, power);
  const error = powerError(power);
  if (error) throw new Refusal(error);
  const [user, slots] = [characterAt(setup.who), { power: literalLabel(power.name) }];
  if (!ranksOf(user, power)) refuse("noRanks", slots);
  const unlearned = whyUnlearned(user, power, ranksOf(user, power));
  if (unlearned && !game.user.isGM) throw new Refusal(unlearned);
  if (isAlwaysOn(setup.shape({}).power) && !power.choices.some(({ when }) => when === "use"))
    refuse("reactive", slots);
  const worn = power.transforms && ongoingOf(user).find((mark) => mark.power?.id === power.id && !mark.maker);
  if (worn)
    return submitOrOverrule({ type: "set", targets: [user.id], setting: { op: "end", mark: worn.id } });
  if (setup.shape({}).power.effects.some(({ kind }) => kind === "bestow"))
    return (await import("./bestow.ts")).openBestow(user.id, power);
  if ((quick || !choicesAffectArea(power)) && setup.needsPlacing({}) && !(await setup.place({})))
    return undefined;
  const hasNoChoices =
    power.feat && power.attack === "none" && !power.choices.some(({ when }) => when === "use");
  return quick || hasNoChoices ? submitOrOverrule(setup.intent({})) : openPowerForm(setup);
}

/** Uses a power or attacks with a weapon. `quick` skips the dialog. */
export function useItem(actor: Actor.Implementation, item: string, quick: boolean): Promise<unknown> {
  const user = characterAt(idOf(actor));
  const power = findPower(user.build, item) ?? user.build.powers.find(({ device }) => device === item);
  return power ? usePower(actor, power, quick) : useWeapon(user, item, quick);
}
