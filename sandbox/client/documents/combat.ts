import { asData } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { escapeHTML } from "../../common/utils.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { Hooks } from "../services/hooks.ts";
import { MODE_KEY, modeOption, PRIVATE_MODE } from "../services/modes.ts";
import { CONFIG, game, getDocumentClass, t } from "../state.ts";
import type { Actor } from "./actor.ts";
import type { ChatMessage } from "./chat-message.ts";
import type { Combatant } from "./combatant.ts";
import { ClientDocument, type DescendantArgs } from "./document.ts";
import type { EmbeddedCollection } from "./embedded.ts";
import { asKind } from "./kinds.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import { noteTurn, stateOf, type TurnState } from "./turn-events.ts";

interface InitiativeOptions extends Data {
  formula?: string | null;
  updateTurn?: boolean;
}

export class Combat extends ClientDocument {
  static override documentName = "Combat";

  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState | undefined;
  declare previous: TurnState | undefined;

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get nextCombatant(): Combatant | undefined {
    return this.turns[((this.turn ?? -1) + 1) % this.turns.length];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return game.combats.active === this;
  }

  override get visible(): boolean {
    return true;
  }

  /** `_sortCombatants`, unbound as Foundry calls it. */
  get _comparator(): (a: Combatant, b: Combatant) => number {
    return Reflect.get(this, "_sortCombatants");
  }

  override prepareDerivedData(): void {
    this.setupTurns();
    this.current ??= stateOf(this);
  }

  setupTurns(): Combatant[] {
    return (this.turns = this.combatants.contents.sort(this._comparator));
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(
      ({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id),
    );
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(
      ({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id),
    );
  }

  async activate(): Promise<unknown> {
    const updates = game.combats.combats.map((combat) => ({ _id: combat.id, active: combat === this }));
    return getDocumentClass("Combat").updateDocuments(updates);
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length ? go(this, this.round, turn, 1) : this.nextRound();
  }

  previousTurn(): Promise<this> {
    return this.turn ? go(this, this.round, this.turn - 1, -1) : this.previousRound();
  }

  nextRound(): Promise<this> {
    return go(this, this.round + 1, 0, 1);
  }

  previousRound(): Promise<this> {
    const round = Math.max(this.round - 1, 0);
    return go(this, round, round ? Math.max(this.turns.length - 1, 0) : null, -1);
  }

  async endCombat(): Promise<this> {
    const content = `<p>${t("Combat.ConfirmEnd")}</p>`;
    await DialogV2.confirm({
      window: { title: t("Combat.End") },
      content,
      yes: { callback: () => this.delete() },
    });
    return this;
  }

  async rollInitiative(ids: string | string[], options: InitiativeOptions = {}): Promise<this> {
    const { formula, updateTurn = true } = options;
    const { rollMode, messageMode, ...messageData } = asData(options.messageOptions);
    const mode = modeOption(options) ?? modeOption({ rollMode, messageMode });
    const Message = getDocumentClass("ChatMessage") as typeof ChatMessage;
    const [updates, messages]: [Data[], Data[]] = [[], []];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const { id, actor, token, name, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const speaker = Message.getSpeaker({ actor, token, alias: name });
      const flavor = t("Combat.RollsInitiative", { name: escapeHTML(name) });
      const data = { speaker, flavor, flags: { core: { initiativeRoll: true } }, ...messageData };
      const how = { create: false, [MODE_KEY]: mode ?? (hidden ? PRIVATE_MODE : undefined) };
      updates.push({ _id: id, initiative: roll.total });
      messages.push((await roll.toMessage(data, how)) as Data);
    }
    await this.updateEmbeddedDocuments("Combatant", updates, updateTurn ? {} : { combatTurn: this.turn });
    await Message.createDocuments(messages);
    return this;
  }

  rollAll(options?: InitiativeOptions): Promise<this> {
    return this.rollInitiative(unrolled(this.turns), options);
  }

  rollNPC(options?: InitiativeOptions): Promise<this> {
    return this.rollInitiative(unrolled(this.turns.filter(({ isNPC }) => isNPC)), options);
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.updateEmbeddedDocuments("Combatant", [{ _id: id, initiative }]);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    noteTurn(this, options, "round" in changed || "turn" in changed);
  }

  override _onCreateDescendantDocuments(...args: DescendantArgs): void {
    super._onCreateDescendantDocuments(...args);
    if (game.user.isActiveGM)
      for (const combatant of args[2]) void this._onEnter(asKind(combatant, "Combatant"));
    noteTurn(this, args[4], false);
  }

  override _onUpdateDescendantDocuments(...args: DescendantArgs): void {
    super._onUpdateDescendantDocuments(...args);
    noteTurn(this, args[4], false);
  }

  override _onDeleteDescendantDocuments(...args: DescendantArgs): void {
    super._onDeleteDescendantDocuments(...args);
    if (game.user.isActiveGM)
      for (const combatant of args[2]) void this._onExit(asKind(combatant, "Combatant"));
    noteTurn(this, args[4], false);
  }

  async _onEnter(_combatant: Combatant): Promise<void> {}

  async _onExit(_combatant: Combatant): Promise<void> {}

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  async _onEndRound(_context: Data): Promise<void> {}

  async _onStartRound(_context: Data): Promise<void> {}

  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}

function unrolled(combatants: Combatant[]): string[] {
  return combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id);
}

async function go<T extends Combat>(
  combat: T,
  round: number,
  turn: number | null,
  direction: number,
): Promise<T> {
  const rounds = Math.max(round, 1) - Math.max(combat.round, 1);
  const turns = rounds * combat.turns.length + (turn ?? 0) - (combat.turn ?? 0);
  const delta = rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  const [changes, options] = [
    { round, turn },
    { direction, worldTime: { delta } },
  ];
  Hooks.callAll(round === combat.round ? "combatTurn" : "combatRound", combat, changes, options);
  await combat.update(changes, options);
  return combat;
}
