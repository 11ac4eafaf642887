/** What Foundry's vision takes for invisible. No effect gives it: it is worked out for each user. */
export const UNSEEN_STATUS = "openSkyUnseen";

/** The statuses that it depends on. */
export const SIGHT_STATUSES = ["invisible", "revealed"] as const;

export class OpenSkyToken extends TokenDocument {
  /** An invisible token stays on the map for its owners and its allies, and for everyone while it is Revealed. */
  override hasStatusEffect(statusId: string): boolean {
    if (statusId !== UNSEEN_STATUS) return super.hasStatusEffect(statusId);
    if (!super.hasStatusEffect("invisible") || super.hasStatusEffect("revealed")) return false;
    return !this.isOwner && this.disposition !== CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  }
}
