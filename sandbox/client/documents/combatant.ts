import { records, text } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { randomID } from "../../common/utils.ts";
import { Roll } from "../dice/roll.ts";
import { CONFIG, game } from "../state.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { ClientDocument, type OperationArgs } from "./document.ts";
import { asKind } from "./kinds.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

/**
 * Asks the server to move the turn marker, so that the same combatant keeps the turn after a write. It reckons from the
 * order before the write, and knows nothing of another that is under way.
 */
function keepTurn(operation: Data, after: (turns: Combatant[]) => Combatant[]): Promise<unknown> {
  const combat = operation.parent as Combat;
  const current = combat.combatant;
  if (combat.started && current && operation.combatTurn === undefined) {
    const turns = after(combat.turns).toSorted(combat._comparator);
    const index = turns.findIndex(({ id }) => id === current.id);
    operation.combatTurn = index >= 0 ? index : Math.max(0, Math.min(combat.turn ?? 0, turns.length - 1));
  }
  return Promise.resolve();
}

export class Combatant extends ClientDocument {
  static override documentName = "Combatant";

  static override _preCreateOperation = (...[documents, operation]: OperationArgs): Promise<unknown> => {
    // Ties are broken by id, so the ids have to be known before the order is.
    for (const document of documents) document.updateSource({ _id: document._id ?? randomID() });
    operation.keepId = true;
    return keepTurn(operation, (turns) => [...turns, ...documents.map((each) => asKind(each, "Combatant"))]);
  };

  static override _preUpdateOperation = (...[, operation]: OperationArgs): Promise<unknown> => {
    const updated = (combatant: Combatant): Combatant => {
      const changes = records(operation.updates).find(({ _id }) => _id === combatant.id);
      return changes ? (combatant.clone(changes, { keepId: true }) as Combatant) : combatant;
    };
    return keepTurn(operation, (turns) => turns.map(updated));
  };

  static override _preDeleteOperation = (...[documents, operation]: OperationArgs): Promise<unknown> =>
    keepTurn(operation, (turns) => turns.filter((combatant) => !documents.includes(combatant)));

  declare parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(text(CONFIG.specialStatusEffects.DEFEATED)));
  }

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override prepareDerivedData(): void {
    this.name ||= text((this.token ?? this.actor)?.name);
    this.img ??= this.token?.texture.src ?? this.actor?.img;
  }

  _getInitiativeFormula(): string {
    return text(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), (this.actor?.getRollData() ?? {}) as Data);
  }

  async rollInitiative(formula?: string): Promise<this | undefined> {
    const { total } = await this.getInitiativeRoll(formula).evaluate();
    return this.update({ initiative: total });
  }
}
