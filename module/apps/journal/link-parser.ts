import { amountOf, isBlank } from "../../rules/core/formula.ts";
import { findId, normalizeTyped, readInteger } from "../../rules/core/input.ts";
import { LIMITS } from "../../rules/core/limits.ts";
import { type Label, literalLabel } from "../../rules/core/parts.ts";
import { keysOf } from "../../rules/core/records.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { readDc } from "../../rules/mechanics/checks/attempt.ts";
import { MERGED_SKILLS } from "../../rules/model/characters/skills.ts";
import { type Save, SAVES } from "../../rules/model/characters/traits.ts";
import { damageTypesIn } from "../../rules/model/harm/damage-types.ts";
import type { HarmIntent } from "../../rules/procedures/combat/deal-harm.ts";

/** Something that a link can be about, which is typed as either its id or its name. */
export interface LinkSubject {
  readonly id: string;
  readonly name: string;
}

/** The words between a link's brackets. Each clause is taken out as it is read, so what is left was not understood. */
class LinkParser {
  #left: string;

  constructor(text: string) {
    this.#left = normalizeTyped(text).replace(/ +/g, " ");
  }

  /** The longest run of opening words that names a subject. It is read first. */
  subject(what: Label, subjects: readonly LinkSubject[]): LinkSubject {
    const words = this.#left.split(/(?=[ ,;])/);
    for (let count = words.length; count > 0; count -= 1) {
      const typed = words.slice(0, count).join("");
      const found = subjects.find(({ id, name }) => findId(typed, [id, name]));
      if (!found) continue;
      this.#left = this.#left
        .slice(typed.length)
        // The comma in 1,000 parts no clauses.
        .replace(/(?:[ ;]|(?<!\d),|,(?!\d{3}\b))+/g, " ")
        .trim();
      return found;
    }
    return refuse("unknownValue", { what, value: literalLabel(this.#left.replace(/[,;].*| dc ?\d.*/i, "")) });
  }

  take(clause: RegExp): string | undefined {
    const [, value] = clause.exec(this.#left) ?? [];
    this.#left = this.#left.replace(clause, " ").trim();
    return value;
  }

  end(): void {
    this.take(/\b(check|save)\b/i);
    if (this.#left) refuse("strayWords", { words: literalLabel(this.#left) });
  }
}

const DC = /\bdc ?[:=]? ?(\S+)/i;
const ROUNDS = /(?:\bfor )?(\S+?) ?rounds?\b/i;
const SAVE = new RegExp(`\\b(${SAVES.join("|")}|fort|ref)\\b`, "i");
const ON_SAVE = /\b(?:for )?(half|halves|negates)\b/i;
/** The words that follow a formula. */
const AFTER_FORMULA = /(?<=[\d)])[\s,;]+(?!d\s*[\d(])\p{L}.*$/iu;

const saveIn = (word: string | undefined): Save | undefined =>
  word ? SAVES.find((save) => save.startsWith(word.toLowerCase())) : undefined;
const HARM = /\b((?:non[- ]?)?lethal)\b/i;

/** `Sense Motive, DC 15` */
export function readCheck(text: string, traits: readonly LinkSubject[]): { trait: LinkSubject; dc?: number } {
  const words = new LinkParser(text);
  const merged = keysOf(MERGED_SKILLS).map((id) => ({ id, name: id }));
  const named = words.subject("field.trait", [...traits, ...merged]);
  const trait = traits.find(({ id }) => id === MERGED_SKILLS[named.id]) ?? named;
  const read = { trait, dc: readDc(words.take(DC)) };
  words.end();
  return read;
}

export type DamageLinkTerms = Pick<HarmIntent, "amount" | "lethal" | "damageType" | "save" | "dc" | "onSave">;

/** What follows a link's formula: `fire, Reflex DC 15 half`. */
function readDamageTerms(text: string): Omit<DamageLinkTerms, "amount" | "lethal"> {
  const words = new LinkParser(text.replace(/[,;()]/g, " , "));
  const [save, dc, result] = [saveIn(words.take(SAVE)), readDc(words.take(DC)), words.take(ON_SAVE)];
  words.take(/\b(save|saving throw)\b/i);
  // A word left beside the save would pass for a type, and the damage would slip past an immunity.
  const stray = /\b(none|partial|no|quarter|double)\b/i.exec(text)?.[0];
  if (stray) refuse("strayWords", { words: literalLabel(stray) });
  const types = damageTypesIn(words.take(/^([\p{L}\s,/&-]*)/u) ?? "");
  words.end();
  if (save && dc === undefined) refuse("noDc");
  if (!save && (dc !== undefined || result)) refuse("noSave");
  const onSave = result?.toLowerCase() === "negates" ? "negates" : "half";
  return { damageType: types.join(", ") || undefined, save, dc, onSave: save && onSave };
}

/** `2d6 + 1, nonlethal`, or `3d6 fire, Reflex DC 15 half` */
export function readDamage(written: string): DamageLinkTerms {
  const text = normalizeTyped(written)
    .replace(HARM, "")
    .replace(/\bdamage\b/gi, "");
  const [rest = ""] = AFTER_FORMULA.exec(text) ?? [];
  const amount = text.slice(0, text.length - rest.length).replace(/^[\s,;]+|[\s,;]+$/g, "");
  const { dice, flat } = amountOf(amount, {});
  if (isBlank(amount) || (!dice.length && flat < 0)) refuse("badAmount", { value: literalLabel(amount) });
  return { amount, lethal: !/^non/i.test(HARM.exec(written)?.[1] ?? ""), ...readDamageTerms(rest) };
}

export interface ConditionLinkTerms {
  readonly what: LinkSubject;
  readonly save?: Save;
  readonly dc?: number;
  readonly rounds?: number;
}

/** `Dazed, Will DC 15, 2 rounds` */
export function readCondition(text: string, conditions: readonly LinkSubject[]): ConditionLinkTerms {
  const words = new LinkParser(text);
  const what = words.subject("field.condition", conditions);
  const [save, dc, lasts] = [saveIn(words.take(SAVE)), readDc(words.take(DC)), words.take(ROUNDS)];
  words.end();
  if (save && dc === undefined) refuse("noDc");
  return { what, save, dc, rounds: lasts ? readInteger(lasts, "field.rounds", 1, LIMITS.amount) : undefined };
}
