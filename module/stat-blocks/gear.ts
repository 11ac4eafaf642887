import { findId } from "../rules/core/input.ts";
import { GEAR_TYPES } from "../rules/model/gear/gear.ts";
import { countAndName } from "./attacks.ts";
import { type ItemSource, nameKey } from "./catalog.ts";
import type { NpcDraft } from "./draft.ts";
import { capitalized, entriesOf, nameAndDetail, numberIn, splitOutside } from "./text.ts";

const ROUNDS = /\b(rounds?|ammo|ammunition|shells?|bolts?|arrows?|bullets?|cartridges?)\b/i;
const ARMOR = /armou?r|vest|jacket|shirt|mail|plate|suit|coat|leather|shield/i;

/** Whether an entry among the possessions is the thing that has this name. */
export const isEntryFor = (entry: string, name: string): boolean =>
  nameKey(name) !== "" && !ROUNDS.test(entry) && nameKey(nameAndDetail(entry)[0]).includes(nameKey(name));

/** The catalog's nearest weapon for a firearm that is known only by its make. */
const FIREARMS: readonly (readonly [RegExp, string])[] = [
  [/\.(357|4\d|50).* revolver/i, "Heavy Revolver"],
  [/\.(357|44|50).* autoloader/i, "Heavy Pistol"],
  [/gauge|(?<!sawn-off )shotgun/i, "Combat Shotgun"],
  [/autoloader|handgun/i, "Service Pistol"],
  [/carbine|\bsmg\b/i, "Submachine Gun"],
];

/** The item that an entry's brackets say it is: "Old Faithful (revolver)". */
export function gearLike(
  { catalog }: NpcDraft,
  entry: string,
  types: readonly string[],
): ItemSource | undefined {
  const [, detail] = nameAndDetail(entry);
  const [, gun = ""] = FIREARMS.find(([pattern]) => pattern.test(entry)) ?? [];
  return catalog.named(types, detail, gun) ?? catalog.describedBy(["weapon"], detail);
}

export const possessionsOf = (draft: NpcDraft): string[] => entriesOf(draft.field("possessions"));

function armorCarried(draft: NpcDraft): string | undefined {
  const names = possessionsOf(draft).map((entry) => nameAndDetail(entry)[0]);
  return (
    names.find((name) => draft.catalog.describedBy(["armor"], name)) ?? names.find((name) => ARMOR.test(name))
  );
}

/** Puts on the armor that the breakdown of Defense names, and sets natural armor. */
export function readArmor(draft: NpcDraft): void {
  for (const [, breakdown = ""] of draft.field("defense").matchAll(/\(([^()]*)\)/g))
    for (const part of splitOutside(breakdown, /,/)) {
      const [, digits, said = ""] = /^\+ ?(\d{1,2}) (.+)/.exec(part) ?? [];
      const bonus = numberIn(digits) ?? 0;
      const name = /^(armou?r|equipment)$/i.test(said) ? (armorCarried(draft) ?? "armor") : said;
      const known = draft.catalog.describedBy(["armor"], name);
      if (/^natural/i.test(name)) draft.system.creature.naturalArmor = bonus;
      else if (known ?? ARMOR.test(name)) {
        const item = draft.add(known ?? { name: capitalized(name), type: "armor", system: {} });
        Object.assign(item.system, { bonus, worn: true });
      }
    }
}

/** Rounds go to the weapon that they are named for or, failing that, to one that has none yet. */
function addRounds(draft: NpcDraft, entry: string, count: number): boolean {
  const boxes = draft.catalog.all("ammunition");
  const boxFor = ({ system }: ItemSource): ItemSource | undefined =>
    boxes.find((box) => findId(box.system.ammunition, [String(system.ammunition)]));
  const guns = draft.items.filter((item) => item.type === "weapon" && boxFor(item));
  const [calibre] = /[\d.]+(?:mm|-gauge|ae)|\.\d+/i.exec(entry) ?? [];
  const named = draft.catalog.named(["ammunition"], entry.replace(/^\d+ /, ""));
  const isDescribed = ({ name }: ItemSource): boolean =>
    possessionsOf(draft).some((other) => calibre && isEntryFor(other, name) && other.includes(calibre));
  const gun = guns.find(isDescribed) ?? guns.find(({ system }) => system.endless);
  const box = named ?? (gun && boxFor(gun));
  if (!box) return false;
  Object.assign(draft.add(box).system, { count });
  for (const one of guns) if (boxFor(one)?.name === box.name) one.system.endless = false;
  return true;
}

/** Adds whatever is carried that has not come in already, as a weapon or as armor. */
export function readPossessions(draft: NpcDraft): void {
  const held = draft.items.filter(({ type }) => type === "weapon" || type === "armor");
  const counted = possessionsOf(draft).map((entry) => [entry, ...countAndName(entry)] as const);
  for (const [entry, count, name] of counted.filter(([entry]) => !ROUNDS.test(entry))) {
    if (held.some((item) => isEntryFor(entry, item.name))) continue;
    const [plain, detail] = nameAndDetail(name.replace(/^(?:stick|pair|set)s? of /i, ""));
    const same = draft.catalog.named(GEAR_TYPES, name, plain, `${detail} ${plain}`);
    const added = draft.add(
      same ?? gearLike(draft, name, GEAR_TYPES) ?? { name, type: "equipment", system: {} },
    );
    if (!same) added.name = capitalized(added.name === name ? name : plain);
    if (added.type === "weapon") added.system.endless = added.system.feed !== "consumed";
    else if (count > 1 || added.type === "equipment") added.system.count = count;
  }
  for (const [entry, count] of counted.filter(([entry]) => ROUNDS.test(entry)))
    if (!/^\d+ /.test(entry) || !addRounds(draft, entry, count))
      draft.add(
        draft.catalog.named(GEAR_TYPES, entry) ?? { name: capitalized(entry), type: "equipment", system: {} },
      );
}
