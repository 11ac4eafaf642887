import { recordOf } from "../rules/core/records.ts";
import { type Campaign, DEFAULT_CAMPAIGN, HARM_MODELS } from "../rules/engine/snapshot.ts";
import { USUAL_ABILITY_POINTS } from "../rules/model/advancement/ability-points.ts";
import type { DeletedCharacter } from "../rules/model/characters/deleted.ts";
import type { ComplexCondition } from "../rules/model/conditions/table.ts";
import { LEVEL_RANKS, USUAL_TOP_LEVEL } from "../rules/model/powers/levels.ts";
import { NO_TIMEKEEPING } from "../rules/model/time/timekeeping.ts";
import type { AdvancementSettings } from "../rules/powers/advancement/review.ts";
import { SYSTEM } from "../system.ts";

const SWITCHES = [
  "challenges",
  "lethality",
  "surges",
  "surgePenalty",
  "surgeAtAnyDeath",
  "restrictions",
] as const;

declare module "fvtt-types/configuration" {
  interface SettingConfig extends Record<
    `open-sky.${(typeof SWITCHES)[number] | "confirm" | "levelFive" | "kits" | "apPowers" | "ratings"}`,
    boolean
  > {
    "open-sky.harmModel": string;
    "open-sky.powerLevel": number;
    "open-sky.abilityPoints": number;
    "open-sky.complexConditions": ComplexCondition[];
    "open-sky.plan": string;
    "open-sky.timekeeping": ObjectConstructor;
    "open-sky.deleted": DeletedCharacter[];
  }
}

const shown = (key: string) =>
  ({ name: `OS.setting.${key}.name`, hint: `OS.setting.${key}.hint`, scope: "world", config: true }) as const;

export function registerSettings(onChange: () => void): void {
  const choices = recordOf(HARM_MODELS, (model) => `OS.harmModel.${model}`);
  game.settings.register(SYSTEM, "harmModel", {
    ...shown("harmModel"),
    type: String,
    choices,
    default: DEFAULT_CAMPAIGN.harmModel,
  });
  game.settings.register(SYSTEM, "confirm", { ...shown("confirm"), type: Boolean, default: false });
  game.settings.register(SYSTEM, "powerLevel", {
    ...shown("powerLevel"),
    type: Number,
    range: { min: 1, max: 30, step: 1 },
    default: DEFAULT_CAMPAIGN.powerLevel,
    onChange,
  });
  game.settings.register(SYSTEM, "abilityPoints", {
    ...shown("abilityPoints"),
    type: Number,
    range: { min: 0, max: 96, step: 1 },
    default: USUAL_ABILITY_POINTS,
    onChange,
  });
  for (const key of SWITCHES)
    game.settings.register(SYSTEM, key, {
      ...shown(key),
      type: Boolean,
      default: DEFAULT_CAMPAIGN[key],
      onChange,
    });
  // Actors are prepared by these.
  for (const key of ["apPowers", "ratings", "levelFive", "kits"] as const)
    game.settings.register(SYSTEM, key, {
      ...shown(key),
      type: Boolean,
      default: key === "apPowers" || key === "ratings",
      requiresReload: true,
    });
  game.settings.register(SYSTEM, "complexConditions", {
    scope: "world",
    config: false,
    type: Array,
    default: [],
    onChange,
  });
  const hidden = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM, "timekeeping", {
    ...hidden,
    type: Object,
    default: { ...NO_TIMEKEEPING },
    onChange,
  });
  game.settings.register(SYSTEM, "deleted", { ...hidden, type: Array, default: [] });
  game.settings.register(SYSTEM, "plan", { ...hidden, type: String, default: "" });
}

export const layers = (): Record<"apPowers" | "ratings", boolean> => ({
  apPowers: game.settings.get(SYSTEM, "apPowers"),
  ratings: game.settings.get(SYSTEM, "ratings"),
});

export const needsKits = (): boolean => game.settings.get(SYSTEM, "kits");

export const topLevel = (): number =>
  game.settings.get(SYSTEM, "levelFive") ? LEVEL_RANKS.length : USUAL_TOP_LEVEL;

export const advancementTerms = (): AdvancementSettings => ({
  abilityPoints: game.settings.get(SYSTEM, "abilityPoints"),
  restrictions: game.settings.get(SYSTEM, "restrictions"),
});

export function campaign(): Campaign {
  const harmModel = game.settings.get(SYSTEM, "harmModel");
  return {
    ...recordOf(SWITCHES, (key) => game.settings.get(SYSTEM, key)),
    harmModel: HARM_MODELS.find((model) => model === harmModel) ?? DEFAULT_CAMPAIGN.harmModel,
    powerLevel: game.settings.get(SYSTEM, "powerLevel"),
    complexConditions: game.settings.get(SYSTEM, "complexConditions"),
  };
}
