import { dataOf } from "../data/actors.ts";
import { isGranted } from "../rules/model/characters/grants.ts";
import { delegates } from "./delegates.ts";

/** What Foundry's vision takes for invisible. No effect gives it: it is worked out for each user. */
export const UNSEEN_STATUS = "openSkyUnseen";

const NUMBERED = /^(.*) (\d+)$/;

/** The name itself if it is free, or else its stem with the next number: Rat, Rat 2, Rat 3. */
function freeName(name: string, taken: ReadonlySet<string>): string {
  if (!taken.has(name)) return name;
  const stem = NUMBERED.exec(name)?.[1] ?? name;
  const numbers = [...taken]
    .map((one) => NUMBERED.exec(one))
    .map((match) => (match?.[1] === stem ? Number(match[2]) : 1));
  return `${stem} ${Math.max(...numbers) + 1}`;
}

type PreCreate = Parameters<(typeof TokenDocument)["_preCreateOperation"]>;

/** The movement action that takes a token through walls. */
export const PHASE = "phase";

export function isPhasing({ actor }: TokenDocument.Implementation): boolean {
  const stats = dataOf(actor)?.stats;
  return stats !== undefined && isGranted(stats, "incorporeal");
}

export class OpenSkyToken extends TokenDocument {
  protected override _inferMovementAction(): string {
    return isPhasing(this) ? PHASE : super._inferMovementAction();
  }

  /** Numbers unlinked tokens that would share a name. Foundry's own option repeats a number within one batch. */
  protected static override async _preCreateOperation(
    ...[tokens, operation, user]: PreCreate
  ): Promise<boolean | void> {
    if ((await super._preCreateOperation(tokens, operation, user)) === false) return false;
    const taken = new Set(tokens[0]?.parent?.tokens.map(({ name }) => name));
    for (const token of tokens) {
      const type = String(game.actors.get(token.actorId ?? "")?.type);
      if (token.actorLink || (type !== "npc" && type !== "character")) continue;
      const name = freeName(token.name, taken);
      taken.add(name);
      if (name !== token.name) token.updateSource({ name });
    }
  }

  protected override _prepareDetectionModes(): void {
    delegates.prepareVision?.(this);
    super._prepareDetectionModes();
  }

  /** A token that a user's characters cannot sense leaves their map, unless it is theirs or an ally's. */
  override hasStatusEffect(statusId: string): boolean {
    if (statusId !== UNSEEN_STATUS) return super.hasStatusEffect(statusId);
    if (this.isOwner || this.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return false;
    return delegates.isVeiledFromUser?.(this) ?? false;
  }
}
