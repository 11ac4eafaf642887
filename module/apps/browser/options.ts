export interface BrowserOptions {
  /** An item type, `gear` for every type of gear or, for a GM, `creature`. */
  readonly type?: string;
  readonly group?: string;
  /** Who is shopping. Without one, it is the selected token's actor or the user's character. */
  readonly actor?: Actor.Implementation;
  /** A device or fetish that takes the powers, in place of a character. */
  readonly device?: Item.Implementation;
}
