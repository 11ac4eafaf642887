import { unwrap } from "../../common/fields/objects.ts";
import { asData, deepClone, setProperty } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { mergeObject } from "../../common/utils.ts";
import { canvas } from "../canvas/state.ts";
import { game } from "../state.ts";
import type { Combat } from "./combat.ts";
import type { ClientDocument } from "./document.ts";
import { DocumentCollection } from "./embedded.ts";
import type { CompendiumCollection } from "./packs.ts";
import type { Scene } from "./scene.ts";
import { type TransferOptions, withoutPlace } from "./transfer.ts";
import type { User } from "./user.ts";

export class WorldCollection<T extends ClientDocument = ClientDocument> extends DocumentCollection<T> {
  fromCompendium(document: ClientDocument | Data, options: TransferOptions = {}): Data {
    const data = withoutPlace(deepClone(asData(unwrap(document))), options);
    if (document.pack) setProperty(data, "_stats.compendiumSource", document.uuid);
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<unknown> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${pack.collection} has no document "${id}"`);
    const data = this.fromCompendium(document, { clearFolder: true, ...options });
    return this.documentClass.create(mergeObject(data, changes), { ...options, fromCompendium: true });
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  override fromCompendium(document: ClientDocument | Data, options: TransferOptions = {}): Data {
    const data = super.fromCompendium(document, options);
    return options.clearSort === false ? data : { ...data, navigation: false };
  }

  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return canvas.scene ?? undefined;
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}
