import { damageTypesIn, ENERGY_TYPES, PHYSICAL_TYPES } from "../rules/model/harm/damage-types.ts";
import { capitalized, isNothing, numberIn, oneLine, outsideBrackets, splitOutside } from "./text.ts";

/** One weapon's entry in a line of attacks, such as `+9/+4 melee (2d6+4/19-20 plus poison, 2 claws)`. */
export interface PrintedAttack {
  /** Empty for a bare bonus, as in `+4 ranged`. */
  readonly name: string;
  readonly bonuses: readonly number[];
  readonly times: number;
  readonly ranged?: boolean;
  readonly touch: boolean;
  readonly dice: string;
  readonly flat: number;
  /** The lowest face that threatens, where the entry says. */
  readonly threat?: number;
  /** What is said of its damage, such as `nonlethal` or `fire`. */
  readonly words: readonly string[];
  /** Each thing that follows a `plus`. */
  readonly riders: readonly string[];
}

export interface AttackLine {
  /** The alternatives. Each lists the attacks that are made together. */
  readonly routines: PrintedAttack[][];
  readonly unread: string[];
}

const ENTRY =
  /([+-] ?\d{1,3}(?: ?\/ ?[+-]? ?\d{1,3}){0,9})(?![\dd])(?=[ ,;⟨]|$|mel|ran) ?(melee|ranged)? ?(touch)? ?(?:attack ?)?(⟨·*⟩)?/gi;
const DAMAGE =
  /^(?:(\d{1,3} ?d ?\d{1,3})(?: ?([+-] ?\d{1,4})(?![\dd]))?|(\d{1,4})(?= ?$| ?\/| plus| nonlethal))/i;
const CRITICAL = /^(?: ?\/ ?(?:(\d\d)(?: ?- ?20)?|x ?(\d)))(?: ?\/? ?x ?(\d))?/i;
const NUMBER_WORDS = "one two three four five six seven eight".split(" ");

export const singular = (name: string): string =>
  name
    .replace(/ooves$/i, "oof")
    .replace(/ives$/i, "ife")
    .replace(/(ch|sh|ss|x)es$|(?<![su])s$/i, "$1");

/** "2 claws" as how many, and the name of one. */
export function countAndName(text: string): [count: number, name: string] {
  const [, given = "", name = text] = /^(\d{1,4}|[a-z]+) (?!gauge)(.+)/i.exec(text) ?? [];
  const count = Number(given) || NUMBER_WORDS.indexOf(given.toLowerCase()) + 1;
  return count ? [count, count > 1 ? singular(name) : name] : [1, text];
}

export const isDamageType = (word: string): boolean =>
  damageTypesIn(word).some((type) => [...ENERGY_TYPES, ...PHYSICAL_TYPES, "energy"].includes(type));

const isDamageWord = (word: string): boolean =>
  /^(non-?lethal|subdual|damage)$/.test(word) || isDamageType(word);

type Details = Omit<PrintedAttack, "bonuses" | "ranged" | "touch">;

/** A multiplier above x2 widens the threat range by 1 for each step. */
function threatIn(text: string): [threat: number | undefined, rest: string] {
  const [found, from = "20", only, also] = CRITICAL.exec(text) ?? [];
  if (!found) return [undefined, text];
  return [Number(from) - Math.max(0, Number(only ?? also ?? 2) - 2), text.slice(found.length)];
}

function detailsOf(inside: string, before: string): Details {
  const pieces = splitOutside(inside, /[,;]/);
  const harm = pieces.find((piece) => DAMAGE.test(piece)) ?? "";
  const [amount = "", dice = "", bonus, fixed] = DAMAGE.exec(harm) ?? [];
  const crit = pieces.find((piece) => /^(crit\w* )?(\d\d ?- ?20|x\d)/i.test(piece));
  const [threat, rest] = threatIn(
    (crit ? `/${crit.replace(/^crit\w* /i, "")}` : "") + harm.slice(amount.length),
  );
  const [said = "", ...riders] = rest.split(/ ?(?:\bplus\b|\+(?= ?\d+d)|\band\b) ?/i);
  const words = oneLine(said).toLowerCase().split(" ").filter(isDamageWord);
  const strange = oneLine(said)
    .split(" ")
    .filter((word) => !isDamageWord(word.toLowerCase()))
    .join(" ");
  // The name comes before the bonus, after a comma, or straight after the damage. Whatever else is there is a rider.
  const others = pieces.filter((piece) => piece !== harm && piece !== crit);
  const [named = "", ...unnamed] = [before, ...others.toReversed(), strange].filter(Boolean);
  const [times, name] = countAndName(named);
  return {
    ...{ name: capitalized(name), times, threat },
    dice: dice.replaceAll(" ", "").toLowerCase(),
    flat: numberIn(bonus ?? fixed) ?? 0,
    words,
    riders: [...riders, ...unnamed].filter(Boolean),
  };
}

/** Reads an `Atk` or a `Full Atk`. */
export function readAttacks(line: string): AttackLine {
  const [routines, others]: [PrintedAttack[][], PrintedAttack[][]] = [[], []];
  let from = 0;
  for (const found of outsideBrackets(line).matchAll(ENTRY)) {
    const [whole, bonuses = "", reach, touch, brackets = ""] = found;
    const between = line.slice(from, found.index);
    from = found.index + whole.length;
    const before = oneLine(between.replace(/^[\s,;]*(?:(?:or|and|plus)\b)?/i, ""));
    const inside = brackets && line.slice(from - brackets.length + 1, from - 1);
    const common = {
      bonuses: bonuses.split("/").map((bonus) => numberIn(bonus) ?? 0),
      ranged: reach ? reach.toLowerCase() === "ranged" : undefined,
      touch: Boolean(touch),
    };
    if (!routines.length || /\bor\b/i.test(between)) routines.push([]);
    const [first = "", ...choices] = splitOutside(inside, /,? or (?=\d)/);
    routines.at(-1)?.push({ ...common, ...detailsOf(first, before) });
    others.push(...choices.map((one) => [{ ...common, ...detailsOf(one, "") }]));
  }
  const rest = line.slice(from).replace(/^[\s,;.]+/, "");
  return { routines: [...routines, ...others], unread: isNothing(rest) ? [] : [rest] };
}
