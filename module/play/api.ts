import { dataOf } from "../data/actors.ts";
import { GearData } from "../data/gear.ts";
import { PowerData, WeaponData } from "../data/items.ts";
import { idOf } from "../data/marker.ts";
import type { Intent } from "../rules/cards/intents.ts";
import { type Contest, FUMBLE, type Reading, readTables } from "../rules/core/ap-tables.ts";
import { findId, readInteger } from "../rules/core/input.ts";
import { LIMITS } from "../rules/core/limits.ts";
import { literalLabel } from "../rules/core/parts.ts";
import { recordOf } from "../rules/core/records.ts";
import { Refusal, refuse } from "../rules/core/refusal.ts";
import { ACTION_VALUES } from "../rules/model/ap/action-result.ts";
import { MOST_SHIFTS } from "../rules/model/ap/tactics.ts";
import { readChallenges, type Taken } from "../rules/model/challenges/challenges.ts";
import { traitOf } from "../rules/model/checks/rollable.ts";
import type { EnergySource } from "../rules/model/gear/energy-source.ts";
import { powersIn } from "../rules/model/gear/gear.ts";
import { UNARMED } from "../rules/model/gear/weapon.ts";
import type { Power } from "../rules/model/powers/power.ts";
import { preparePower } from "../rules/powers/definition/prepared.ts";
import { fullStrength, type PowerStats, statsOf } from "../rules/powers/definition/stats.ts";
import type { PowerIntent } from "../rules/powers/use/preparation.ts";
import type { CheckIntent } from "../rules/procedures/checks/check.ts";
import { asCharge } from "../rules/procedures/combat/actions/charging.ts";
import type { CombatActionIntent, OptionValues } from "../rules/procedures/combat/actions/combat-action.ts";
import type { HarmIntent } from "../rules/procedures/combat/deal-harm.ts";
import type { AttackIntent } from "../rules/procedures/combat/weapon-attack.ts";
import { notify, reasonText } from "../text/words.ts";
import { type PostedCard, sendCommand, submit } from "./asking.ts";
import { actorOf } from "./identity.ts";

type Target =
  TokenDocument.Implementation | foundry.canvas.placeables.Token.Implementation | Actor.Implementation;

/** Takes an actor, or a token or item for its actor. */
function whoIs(given: unknown): string {
  const held = given as { actor?: Actor.Implementation | null } | null | undefined;
  const actor = given instanceof Actor ? (given as Actor.Implementation) : held?.actor;
  return actor && dataOf(actor) && !actor.pack ? idOf(actor) : refuse("notACharacter");
}

/** The scene of the first target given as a token. */
function sceneAmong(targets: readonly Target[]): string | undefined {
  const tokens = targets.map((target) => ("document" in target ? target.document : target));
  return tokens.find((token) => token instanceof TokenDocument)?.parent?.id ?? undefined;
}

function aimedAt(given: Iterable<Target> | Target): Pick<Intent, "targets" | "scene"> {
  const targets = Symbol.iterator in given ? [...given] : [given];
  return { targets: targets.map(whoIs), scene: sceneAmong(targets) };
}

function powerIn(item: Item.Implementation | null | undefined, name?: string): Power {
  const system: unknown = item?.system;
  if (system instanceof PowerData) return system.power;
  const carried = system instanceof GearData ? powersIn([system.gear]) : [];
  return carried.find((power) => findId(name ?? power.name, [power.name])) ?? refuse("notAPower");
}

/** A macro's author gets the reason as an error, and whoever clicked the macro gets it as a notification. */
export function explained(error: unknown): never {
  if (!(error instanceof Refusal)) throw error;
  const text = reasonText(error.reason);
  notify("warn", text);
  throw new Error(text, { cause: error.reason });
}

export const attempting = <T>(action: () => T | Promise<T>): Promise<T> =>
  Promise.resolve().then(action).catch(explained);

type PowerOptions = Partial<
  Pick<
    PowerIntent,
    | "level"
    | "picks"
    | "effort"
    | "bonus"
    | "style"
    | "cover"
    | "concealment"
    | "contact"
    | "area"
    | "overrule"
    | "tactics"
    | "gifts"
  >
> & {
  readonly targets?: Iterable<Target> | Target;
  /** For a device or fetish with several powers, the name of one. */
  readonly power?: string;
  readonly source?: Pick<EnergySource, "kind" | "forced"> & {
    readonly item?: Item.Implementation;
    readonly donor?: Target;
  };
};

interface HarmOptions extends Partial<Pick<HarmIntent, "lethal" | "critical" | "save" | "dc" | "onSave">> {
  readonly amount?: number | string;
  /** Of damage, such as fire. */
  readonly type?: string;
}

type CheckOptions = Partial<Omit<CheckIntent, "type" | "actor" | "targets" | "challenges">> & {
  readonly skill?: string;
  readonly ability?: string;
  readonly save?: string;
  readonly challenges?: readonly string[] | Taken;
  readonly targets?: Iterable<Target> | Target;
};

/** Any other key is one of the action's own options. */
interface ManoeuvreOptions extends Pick<
  CombatActionIntent,
  "bonus" | "cover" | "concealment" | "overrule" | "feats"
> {
  readonly targets?: Iterable<Target> | Target;
  readonly [option: string]: unknown;
}

/** An item stands for its id. */
const optionValues = (given: Record<string, unknown>): OptionValues =>
  Object.fromEntries(
    Object.entries(given).flatMap(([name, value]) => {
      const plain = value instanceof Item ? value.id : value;
      return ["string", "number", "boolean"].includes(typeof plain) ? [[name, String(plain)]] : [];
    }),
  );

type AttackOptions = Partial<
  Omit<AttackIntent, "type" | "actor" | "item" | "targets" | "offHand" | "strikes" | "direct">
> & {
  readonly targets?: Iterable<Target> | Target;
  readonly offHand?: Item.Implementation | Target;
  readonly charge?: boolean;
};

/** A character or a token stands for their bare hands. */
function weaponIdOf(given: Item.Implementation | Target): string {
  if (!(given instanceof Item)) return UNARMED;
  return given.system instanceof WeaponData
    ? given.system.weapon.id
    : refuse("notAWeapon", { item: literalLabel(given.name) });
}

export const playApi = {
  attack: (
    weapon: Item.Implementation | Target,
    { targets = game.user.targets, offHand, charge, ...options }: AttackOptions = {},
  ): Promise<PostedCard> =>
    attempting(() => {
      const actor = whoIs(weapon);
      const intent: AttackIntent = {
        ...options,
        ...aimedAt(targets),
        ...{ type: "attack", actor, item: weaponIdOf(weapon), offHand: offHand && weaponIdOf(offHand) },
      };
      return submit(charge ? asCharge(dataOf(actorOf(actor))?.stats ?? refuse("gone"), intent) : intent);
    }),

  manoeuvre: (
    actor: Target,
    action: string,
    {
      targets = game.user.targets,
      bonus,
      cover,
      concealment,
      overrule,
      feats,
      ...options
    }: ManoeuvreOptions = {},
  ): Promise<PostedCard> =>
    attempting(() =>
      submit({
        ...aimedAt(targets),
        ...{ type: "combatAction", actor: whoIs(actor), action, bonus, cover, concealment, overrule, feats },
        options: optionValues(options),
      }),
    ),

  usePower: (
    item: Item.Implementation,
    { targets = game.user.targets, power, source, ...options }: PowerOptions = {},
  ): Promise<PostedCard> =>
    attempting(() =>
      submit({
        ...options,
        ...aimedAt(targets),
        type: "power",
        item: powerIn(item, power).id,
        actor: whoIs(item),
        source: source && {
          ...source,
          item: source.item?.id ?? undefined,
          donor: source.donor && whoIs(source.donor),
        },
      }),
    ),

  rollCheck: (
    actor: Target,
    { skill, ability, save, challenges = [], targets = [], ...options }: CheckOptions = {},
  ): Promise<PostedCard> =>
    attempting(() => {
      const who = whoIs(actor);
      const stats = dataOf(actorOf(who))?.stats ?? refuse("gone");
      const trait = traitOf(stats, skill ?? ability ?? save ?? options.trait ?? "");
      const taken = readChallenges(trait.skill?.base, challenges);
      return submit({
        ...options,
        ...aimedAt(targets),
        type: "check",
        actor: who,
        trait: trait.id,
        challenges: taken,
      });
    }),

  harm: (
    actor: Target,
    { amount = "", lethal = true, type: damageType, ...options }: HarmOptions = {},
  ): Promise<PostedCard> =>
    attempting(() =>
      submit({ ...options, ...aimedAt(actor), type: "harm", amount: String(amount), lethal, damageType }),
    ),

  undo: (message: ChatMessage.Implementation | undefined): Promise<PostedCard> =>
    attempting(() => sendCommand(message ?? refuse("cardGone"), { do: "undo" })),

  actionTable(
    asked: Partial<Record<keyof Contest | "roll", number | string>> = {},
  ): Pick<Reading, "success" | "shifts" | "raps"> {
    try {
      const values = recordOf(ACTION_VALUES, (name) =>
        readInteger(asked[name], `field.${name}`, 0, LIMITS.bonus),
      );
      const moved = recordOf(["ovShift", "rvShift"], (name) =>
        readInteger(asked[name] ?? 0, `field.${name}`, -MOST_SHIFTS, MOST_SHIFTS),
      );
      const { success, shifts, raps } = readTables(
        { ...values, ...moved },
        readInteger(asked.roll, "field.thrown", FUMBLE, LIMITS.bonus),
      );
      return { success, shifts, raps };
    } catch (error) {
      return explained(error);
    }
  },

  powerStats(item: Item.Implementation): PowerStats {
    try {
      const [power, user] = [powerIn(item), dataOf(item.actor)?.stats];
      return statsOf(preparePower(user, power, fullStrength(user, power)));
    } catch (error) {
      return explained(error);
    }
  },
};
