import type { StatSource } from "../rules/model/characters/character.ts";
import { LIMITS } from "../rules/core/limits.ts";
import { SPACES_BY_SIZE } from "../rules/model/creatures/creature.ts";
import { linkPower, readAbilities } from "./abilities.ts";
import { noteField, readBody, spacesOf } from "./body.ts";
import type { Catalog } from "./catalog.ts";
import { NpcDraft, type NpcSource } from "./draft.ts";
import { readArmor, readPossessions } from "./gear.ts";
import { readSkills, SKILL_WORDS } from "./skills.ts";
import { type RawBlock, splitBlocks } from "./split.ts";
import { isNothing } from "./text.ts";
import { matchAttacks, matchBasics, matchRoutines } from "./totals.ts";
import { readWeapons } from "./weapons.ts";

/** What an import needs of the world. */
export interface ImportContext {
  readonly catalog: Catalog;
  /** The numbers that an actor with this data would have. */
  readonly derive: (source: NpcSource) => StatSource;
  /** For an NPC whose block gives no name, and for the item that holds the modifiers. */
  readonly names: { readonly nameless: string; readonly modifiers: string };
}

export interface ImportedNpc {
  readonly source: NpcSource;
  /** Grid spaces along a side of its token. */
  readonly spaces: number;
  /** The pieces of the text that were not understood. */
  readonly unread: readonly string[];
}

/** The tree of the item that holds a stat block's modifiers, by which it is known whatever it is called. */
export const MODIFIERS_TREE = "Printed totals";

export const blocksIn = (text: string, catalog: Catalog): RawBlock[] =>
  splitBlocks(text, new Set([...catalog.words, ...SKILL_WORDS]));

export function npcFrom(block: RawBlock, { catalog, derive, names }: ImportContext): ImportedNpc {
  const draft = new NpcDraft(block, catalog);
  const walking = readBody(draft);
  draft.name ||= names.nameless;
  const attacks = readWeapons(draft);
  readArmor(draft);
  readPossessions(draft);
  readAbilities(draft, attacks.riders);
  const skills = readSkills(draft, (entry) => linkPower(draft, entry));

  const holder = draft.add({
    name: names.modifiers,
    type: "feat",
    system: { category: "quality", tree: MODIFIERS_TREE },
  });
  const derived = (): StatSource => {
    holder.system.effects = draft.modifiers.slice(0, LIMITS.effects);
    return derive(draft.source);
  };
  matchBasics(draft, derived(), skills, walking);
  matchAttacks(draft, derived(), attacks);
  matchRoutines(draft, derived(), attacks);
  if (!draft.modifiers.length) draft.items.pop();
  if (draft.modifiers.length > LIMITS.effects) noteField(draft, "fullAttack");

  if (!isNothing(draft.field("advancement"))) noteField(draft, "advancement");
  const prose = block.leftovers.filter((piece) => piece.toLowerCase() !== block.name.toLowerCase());
  return {
    source: draft.source,
    spaces: spacesOf(draft) ?? SPACES_BY_SIZE[draft.system.size],
    unread: [...draft.unread, ...prose],
  };
}
