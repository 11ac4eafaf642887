import { total } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { WorkingState } from "../../engine/working-state.ts";
import { boostsTo, effectsInForce, touchesStat } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import {
  type BattleMap,
  feetBetween,
  type MapToken,
  type Position,
  spacesOfAll,
} from "../../model/map/map.ts";
import { firstWall, hasClearLine, hasCurtains, type Passage } from "../../model/map/walls.ts";
import { foolsSense, type HeldSense, sensesOf } from "../../model/senses/held.ts";
import { BRIGHT } from "../../model/senses/lighting.ts";
import { pierces, type Precision, SENSE_RULES, type SenseId } from "../../model/senses/table.ts";
import { cornersBehind } from "../map/cover.ts";
import { isInViewOf, lightOn } from "./light.ts";
import { type Obscurement, obscurementBetween } from "./obscurement.ts";
import { hasWhatItFinds, hidingFrom, mindCloakOf } from "./subjects.ts";

export const TOTAL_CONCEALMENT = 50;
const HALF_CONCEALMENT = 20;

/** In place of a miss chance, where a sense gets nothing at all. */
const BLOCKED = 100;

/** The percent chance of a miss for each of the subject's corners that is behind a curtain. */
const BY_CORNERS = [0, 10, HALF_CONCEALMENT, 30, BLOCKED];

/** Scent gives a place from this near. */
const SNIFFING_FEET = 5;

/** What one sense makes of its subject. */
export interface Impression {
  readonly sense: SenseId;
  readonly precision: Precision;
  readonly missChance: number;
}

/** One observer's view of one character or place. */
export class Sighting {
  readonly state: WorkingState;
  readonly observer: Character;
  readonly subject: Character | undefined;
  readonly feet: number;
  readonly obscurement: Obscurement;
  readonly #from: Position[];
  readonly #to: Position[];
  readonly #token: MapToken | undefined;

  /** `token` puts the subject somewhere other than where it stands. */
  constructor(state: WorkingState, who: string, subject: string | Position, token?: MapToken) {
    const { map } = state;
    const isPlace = typeof subject !== "string";
    const tokens = isPlace ? [] : token ? [token] : state.tokensOf(subject);
    this.state = state;
    this.observer = state.character(who) ?? refuse("gone");
    this.subject = isPlace ? undefined : (state.character(subject) ?? refuse("gone"));
    this.#token = tokens[0];
    this.#from = spacesOfAll(map, state.tokensOf(who));
    this.#to = isPlace ? [subject] : spacesOfAll(map, tokens);
    this.feet = this.#map ? feetBetween(this.#map, this.#from, this.#to) : 0;
    this.obscurement = obscurementBetween(state, who, this.#from[0], this.#to[0]);
  }

  /** Undefined when either is off the map, where the GM judges what lies between. */
  get #map(): BattleMap | undefined {
    return this.#from.length && this.#to.length ? this.state.map : undefined;
  }

  /** A sense that gets nothing is left out, and so are those after the first that is `enough`. */
  impressions(isEnough?: (impression: Impression) => boolean): Impression[] {
    const { subject, feet } = this;
    const found: Impression[] = [];
    for (const { id, feet: range, versus } of this.#senses()) {
      if (feet > range || (versus && versus !== subject?.id) || (subject && !hasWhatItFinds(subject, id)))
        continue;
      if (id === "minds" && !versus && subject && mindCloakOf(subject)) continue;
      const missChance = this.#missChanceBy(id);
      if (missChance >= BLOCKED || this.#isHiddenFrom(id, missChance)) continue;
      const precision = id === "scent" && feet <= SNIFFING_FEET ? "placing" : SENSE_RULES[id].precision;
      const impression = {
        sense: id,
        precision,
        missChance: precision === "accurate" ? missChance : TOTAL_CONCEALMENT,
      };
      found.push(impression);
      if (isEnough?.(impression)) break;
    }
    return found;
  }

  /** Whether the subject has less than half cover or concealment, whatever its Stealth. */
  get isInPlainView(): boolean {
    return this.#chancesBySight().some((chance) => !this.#isScreened(chance));
  }

  /** Whether any of the subject shows, whatever its Stealth. */
  get isInSight(): boolean {
    return this.#chancesBySight().some((chance) => chance < BLOCKED);
  }

  #chancesBySight(): number[] {
    return this.#senses()
      .filter(({ id, feet }) => SENSE_RULES[id].type === "sight" && this.feet <= feet)
      .map(({ id }) => this.#missChanceBy(id));
  }

  /** Sight in the dark that was set on a token by hand counts as darkvision. */
  #senses(): readonly HeldSense[] {
    const senses = sensesOf(this.observer);
    const lighting = this.state.map?.lighting;
    if (!lighting) return senses;
    const own = lighting.tokens?.get(this.state.tokensOf(this.observer.id)[0]?.id ?? "")?.darkvision ?? 0;
    const feet = !own && this.observer.build.ignoresDarkness ? Infinity : own;
    return feet && senses.some(({ id }) => id === "sight") ? [...senses, { id: "darkvision", feet }] : senses;
  }

  /** Whether fog shows the shape of a subject who would otherwise be invisible. */
  get isOutlined(): boolean {
    const { state, subject } = this;
    const [spot] = this.#to;
    if (!subject || !this.obscurement.sight || !conditionSummary(subject).has("invisible")) return false;
    return obscurementBetween(state, this.observer.id, spot, spot).sight > 0;
  }

  #isInView(): boolean {
    const map = this.#map;
    if (!map?.lighting?.visionAngles?.size) return true;
    return this.state.tokensOf(this.observer.id).some((eye) => isInViewOf(map, eye, this.#to));
  }

  #hasLine(passage: Passage): boolean {
    const map = this.#map;
    return !map || hasClearLine(map, this.#from, this.#to, passage);
  }

  #cornersBehind(isScreened: (blocks: (passage: Passage) => boolean) => boolean): number {
    const map = this.#map;
    const token = this.#token;
    if (!map || !token) return 0;
    return cornersBehind(map, this.#from, token, (_, eye, corner) =>
      isScreened((passage) => firstWall(map, eye, corner, passage) < 1),
    );
  }

  #behindWalls(): number {
    const map = this.#map;
    if (!map) return 0;
    const curtained = hasCurtains(map)
      ? this.#cornersBehind((blocks) => blocks("sight") && !blocks("attack"))
      : 0;
    if (this.#hasLine("sight") || (curtained > 0 && this.#hasLine("attack")))
      return BY_CORNERS[curtained] ?? 0;
    return BLOCKED;
  }

  /** What light, darkness and fog take from a kind of sight. */
  #inTheAir(id: SenseId): number {
    const { light, sight } = this.obscurement;
    const fog = pierces(id, "fog") ? 0 : sight;
    if (fog >= 100 || (light >= 100 && !pierces(id, "darkness"))) return BLOCKED;
    const level = pierces(id, "night")
      ? BRIGHT
      : lightOn(this.state, this.#to, this.observer.id, id === "lowLight");
    return Math.max(Math.min(fog, TOTAL_CONCEALMENT), [BLOCKED, HALF_CONCEALMENT, 0][level] ?? 0);
  }

  /** A power that says how well it conceals overrides the invisibility that comes with it. */
  #veiled(subject: Character, id: SenseId): number {
    const invisibility = conditionSummary(subject).causes("invisible");
    if (!invisibility.length && !touchesStat(subject, "concealment")) return 0;
    const marks = effectsInForce(subject);
    const chances = marks.flatMap((mark) =>
      (mark.boosts ?? [])
        .filter(
          ({ stat, versus }) => stat === "concealment" && (versus ?? this.observer.id) === this.observer.id,
        )
        .flatMap(({ value }) => (foolsSense(mark, id) ? value : [])),
    );
    const isInvisible = invisibility.some(({ anchor }) =>
      foolsSense(
        marks.find((mark) => mark.id === anchor),
        id,
      ),
    );
    const chance = chances.length ? Math.max(...chances) : Number(isInvisible) * TOTAL_CONCEALMENT;
    if (isInvisible && SENSE_RULES[id].type === "sight" && this.isOutlined)
      return Math.min(chance, HALF_CONCEALMENT);
    return chance >= TOTAL_CONCEALMENT ? BLOCKED : chance;
  }

  /** Only the highest counts. */
  #missChanceBy(id: SenseId): number {
    const { subject } = this;
    const { type } = SENSE_RULES[id];
    const isRevealed = subject !== undefined && conditionSummary(subject).has("revealed");
    const veiled = subject && !isRevealed ? this.#veiled(subject, id) : 0;
    if (type !== "sight") {
      const isSilenced = type === "hearing" && this.obscurement.hearing >= 100;
      return isSilenced || !(pierces(id, "walls") || this.#hasLine("attack")) ? BLOCKED : veiled;
    }
    if (!this.#isInView()) return BLOCKED;
    const walls = pierces(id, "walls") ? 0 : this.#behindWalls();
    if (isRevealed) return walls >= BLOCKED && !this.#hasLine("attack") ? walls : 0;
    return Math.max(walls, veiled, this.#inTheAir(id));
  }

  #isScreened(missChance: number): boolean {
    if (missChance >= HALF_CONCEALMENT || (this.subject && total(boostsTo(this.subject, "cover")) >= 2))
      return true;
    return this.#cornersBehind((blocks) => blocks("attack") || blocks("sight")) >= 2;
  }

  /** Stealth beats eyes and ears alone, and eyes only from behind something. */
  #isHiddenFrom(id: SenseId, missChance: number): boolean {
    const { state, observer, subject } = this;
    const mark = subject && hidingFrom(state, subject, observer.id);
    if (!mark) return false;
    if (SENSE_RULES[id].type !== "sight") return id === "hearing" || id === "ultrasound";
    if (pierces(id, "walls") || conditionSummary(subject).has("revealed")) return false;
    const needsCover = this.#map && mark.sneak && subject.now[0] >= (mark.sneak.unwatchedUntil ?? -Infinity);
    return !needsCover || this.#isScreened(missChance);
  }
}
