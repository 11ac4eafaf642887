import type { Effect } from "../rules/core/fields.ts";
import type { Size } from "../rules/model/characters/traits.ts";
import { type Creature, PLAIN_CREATURE } from "../rules/model/creatures/creature.ts";
import type { Catalog, ItemSource } from "./catalog.ts";
import type { FieldId } from "./labels.ts";
import type { RawBlock } from "./split.ts";

type Writable<T> = { -readonly [K in keyof T]: T[K] extends object ? Writable<T[K]> : T[K] };

export interface OwnSkillSource {
  readonly id: string;
  readonly name: string;
  readonly base: string;
  readonly ability: string;
  ranks: number;
  bonus: number;
}

export interface NpcSystem extends Record<string, unknown> {
  size: Size;
  speed: number;
  readonly creature: Writable<Creature>;
  readonly senses: Record<string, number>;
  readonly skills: Record<string, { ranks: number }>;
  readonly ownSkills: OwnSkillSource[];
}

export interface NpcSource {
  readonly name: string;
  readonly type: "npc";
  readonly system: NpcSystem;
  readonly items: readonly ItemSource[];
}

const SORT_STEP = 100_000;

/** An NPC that is being put together from one stat block. */
export class NpcDraft {
  name: string;
  readonly block: RawBlock;
  readonly catalog: Catalog;
  readonly items: ItemSource[] = [];
  /** What makes up the difference between each printed total and the one that the rules derive. */
  readonly modifiers: Effect[] = [];
  readonly unread: string[] = [];
  readonly system: NpcSystem = {
    size: "medium",
    speed: 30,
    creature: structuredClone(PLAIN_CREATURE) as Writable<Creature>,
    senses: {},
    skills: {},
    ownSkills: [],
    // A printed speed and printed skills have allowed for armor and load already.
    ignoresLoad: true,
  };

  constructor(block: RawBlock, catalog: Catalog) {
    this.block = block;
    this.catalog = catalog;
    this.name = block.name;
  }

  field(id: FieldId): string {
    return this.block.fields[id] ?? "";
  }

  /** Keeps a piece of the text that was not understood. */
  note(piece: string): void {
    if (!this.unread.includes(piece)) this.unread.push(piece);
  }

  add(item: ItemSource): ItemSource {
    const nth = this.items.push(item);
    return Object.assign(item, {
      _id: `item${String(nth).padStart(12, "0")}`,
      sort: nth * SORT_STEP,
      folder: null,
    });
  }

  get source(): NpcSource {
    return { name: this.name, type: "npc", system: this.system, items: this.items };
  }
}
