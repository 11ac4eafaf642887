import { findId } from "../rules/core/input.ts";
import { LIMITS } from "../rules/core/limits.ts";
import { CONDITION_IDS } from "../rules/model/conditions/table.ts";
import { IMMUNITIES } from "../rules/model/creatures/creature-types.ts";
import type { Resistance } from "../rules/model/creatures/creature.ts";
import { immunitiesIn } from "../rules/model/creatures/immunities.ts";
import { damageTypesIn, ENERGY_TYPES } from "../rules/model/harm/damage-types.ts";
import { ANY_RANGE } from "../rules/model/senses/table.ts";
import { isDamageType } from "./attacks.ts";
import { inWords } from "./descriptor.ts";
import type { NpcDraft } from "./draft.ts";

/** How each sense is written, the other names that it goes by, and its feet where none are printed. */
export const SENSE_WORDS = {
  darkvision: ["darkvision", "dark ?vision", 60],
  lowLight: ["low-light vision", "low[- ]*light(?: vision)?", ANY_RANGE],
  infrared: ["infrared vision", "infra-?(?:red(?: vision)?|vision)", 60],
  scent: ["scent", "(?:keen )?scent", 30],
  blindsight: ["blindsight", "blind ?s(?:ight|ense)", 60],
  minds: ["sense minds", "sense minds", 60],
} as const;

const points = (digits = "0"): number => Math.min(LIMITS.bonus, Number(digits));

const isImmunity = (word: string): boolean =>
  isDamageType(word) || findId(word, [...IMMUNITIES, ...CONDITION_IDS]) !== undefined;

function resist(draft: NpcDraft, kind: Resistance["kind"], list = "", amount = 0): boolean {
  const plain = list.replace(/mind[- ]*(?:affecting|influencing)(?: effects| attacks)?/gi, "mind");
  const words = kind === "immune" ? immunitiesIn(plain) : damageTypesIn(plain);
  const known = words.filter(kind === "immune" ? isImmunity : isDamageType);
  if (known.length) draft.system.creature.resistances.push({ kind, against: known.join(", "), amount });
  return known.length > 0 && known.length === words.length;
}

/** Each reads the special quality that its pattern matches, and says whether it understood all of it. */
const READERS: readonly (readonly [
  RegExp,
  (draft: NpcDraft, ...groups: (string | undefined)[]) => boolean,
])[] = [
  ...Object.entries(SENSE_WORDS).map(
    ([id, [, names, usual]]) =>
      [
        new RegExp(String.raw`^${names} ?\(?(?:(\d{1,5}) ?(?:ft|feet|')?\.?)?\)?$`, "i"),
        ({ system }: NpcDraft, feet?: string) =>
          Boolean(Object.assign(system.senses, { [id]: Number(feet ?? usual) })),
      ] as const,
  ),
  [/^blind$/i, ({ system }) => Boolean(Object.assign(system.senses, { sight: 0 }))],
  [/^deaf$/i, ({ system }) => Boolean(Object.assign(system.senses, { hearing: 0 }))],
  [
    /^(?:damage reduction|DR) ?(\d{1,4})(?: ?\/ ?(.+))?$/i,
    ({ system }, dr, passedBy = "-") =>
      Boolean(
        Object.assign(system.creature, {
          dr: points(dr),
          drPassedBy: passedBy.replace(/ or /gi, ", ").replace(/^-$/, ""),
        }),
      ),
  ],
  [
    /^fast healing ?(\d{1,4})$/i,
    ({ system }, amount) => Boolean(Object.assign(system.creature, { fastHealing: points(amount) })),
  ],
  [
    /^regenerat(?:ion|e) ?(\d{1,4})(?: ?[(/](.*?)\)?)?$/i,
    ({ system }, amount, detail = "") => {
      const passedBy = detail.replace(/^(?:cannot|can't|does not) regenerate |^except |^not /i, "");
      const types = damageTypesIn(passedBy);
      Object.assign(system.creature, {
        regeneration: points(amount),
        regenerationPassedBy: types.join(", "),
      });
      return types.every((type) => !type.includes(" "));
    },
  ],
  [
    /^immun(?:e|ity|ities) (?:to |\()(.+?)\)?$|^(.+) immunity$/i,
    (draft, list, other) => resist(draft, "immune", list ?? other),
  ],
  [/^resistance to massive damage$/i, ({ system }) => system.creature.type === "vermin"],
  [
    /^(?:resist(?:ance|ant|s)?(?: to)? (.+?)|(.+) resistance) ?(\d{1,4})$/i,
    (draft, list, other, amount) =>
      resist(
        draft,
        "resistant",
        (list ?? other)?.replace(/^(all )?energy$/i, ENERGY_TYPES.join()),
        points(amount),
      ),
  ],
  [
    /^(?:vulnerab(?:le|ility) to (.+?)|(.+) vulnerability)( ?\(double(?: damage)?\))?$/i,
    (draft, list, other, double) => resist(draft, double ? "double" : "halfAgain", list ?? other),
  ],
];

/** Keeps "immune to fire, cold, and poison" as one entry, and makes two of "resistance to cold 5 and fire 10". */
export const withListsJoined = (text: string): string =>
  text
    .replace(
      /(?<=(?:immune|immunity|resistance|vulnerability) to )[a-z-]{1,20}(?:, [a-z-]{1,20}){1,9},? and (?=\w)|\b(?:(?:acid|cold|electricity|fire|sonic), ){1,4}and (?=\w+ resistance)/gi,
      (list) => list.replace(/, (?:and )?/gi, " and "),
    )
    .replace(
      /resistance to [a-z]+ \d+(?:(?:,? and|,) (?:acid|cold|electricity|fire|sonic) \d+){1,4}/gi,
      (list) => list.replace(/,? and |, /gi, ", resistance to "),
    );

/** Reads a special quality that is a field of the sheet. Returns false if it is none of those. */
export function readNatureEntry(draft: NpcDraft, entry: string): boolean {
  const { type, resistances } = draft.system.creature;
  if (type && new RegExp(`^${inWords(type)}(?: traits| immunities)?$`, "i").test(entry)) return true;
  for (const [pattern, read] of READERS) {
    const found = pattern.exec(entry);
    if (!found) continue;
    const before = resistances.length;
    if (read(draft, ...found.slice(1))) return true;
    const isPartlyRead = resistances.length > before || /^regen/i.test(entry);
    if (isPartlyRead) draft.note(entry);
    return isPartlyRead;
  }
  return false;
}
