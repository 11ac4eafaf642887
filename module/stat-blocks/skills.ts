import { findId } from "../rules/core/input.ts";
import { keysOf } from "../rules/core/records.ts";
import { MERGED_SKILLS, SKILL_IDS, type SkillId, SKILLS } from "../rules/model/characters/skills.ts";
import { inWords } from "./descriptor.ts";
import type { NpcDraft } from "./draft.ts";
import { capitalized, entriesOf, nameAndDetail, numberIn } from "./text.ts";

export const SKILL_WORDS = [...SKILL_IDS, ...keysOf(MERGED_SKILLS)].flatMap((id) => inWords(id).split(" "));

export const listedSkill = (name: string): SkillId | undefined =>
  findId(name, SKILL_IDS) ?? MERGED_SKILLS[findId(name, keysOf(MERGED_SKILLS)) ?? ""];

const LANGUAGE = /^(?:speak|read ?\/ ?write|read|write)(?: ?\/ ?speak)? ?(?:language ?)?(.+)/i;
const TOTAL = /^([^()+]+?(?: ?\([^()]*\))?) ?([+-] ?\d{1,3})(?: ?(\(.*\)))?$/;

/** A specialty or an unknown skill is one of the character's own, as it would be on the sheet. */
function skillIdFor(draft: NpcDraft, printed: string): string {
  const [name, specialty] = nameAndDetail(printed);
  const base = listedSkill(name);
  if (base && !specialty) return base;
  const { ownSkills } = draft.system;
  const known = ownSkills.find((own) => findId(printed, [own.name]));
  const id = known?.id ?? `skill${String(ownSkills.length + 1).padStart(11, "0")}`;
  const ability = base ? SKILLS[base].ability : "int";
  if (!known)
    ownSkills.push({ id, name: capitalized(printed), base: base ?? "", ability, ranks: 0, bonus: 0 });
  return id;
}

/** Reads the languages, and returns each skill's printed total. Of two that are merged into one, the higher stands. */
export function readSkills(draft: NpcDraft, isPower: (entry: string) => boolean): Map<string, number> {
  const totals = new Map<string, number>();
  const languages = new Set(entriesOf(draft.field("languages")));
  for (const entry of entriesOf(draft.field("skills"))) {
    const [, language] = LANGUAGE.exec(entry) ?? [];
    const [, name, bonus, remark] = TOTAL.exec(entry) ?? [];
    if (language && !name) languages.add(nameAndDetail(language).find(Boolean) ?? language);
    else if (!listedSkill(nameAndDetail(name ?? "")[0]) && isPower(entry)) continue;
    else if (name) {
      const [skill, specialties] = nameAndDetail(name);
      for (const one of specialties ? specialties.split(/, ?/).map((word) => `${skill} (${word})`) : [name]) {
        const id = skillIdFor(draft, one);
        totals.set(id, Math.max(totals.get(id) ?? -Infinity, numberIn(bonus) ?? 0));
      }
      if (remark && !/^\(includ/i.test(remark)) draft.note(entry);
    } else draft.note(entry);
  }
  draft.system.languages = [...languages].join(", ");
  return totals;
}
