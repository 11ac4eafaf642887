import type { Line } from "../../rules/engine/outcome.ts";
import type { PartView } from "../breakdown.ts";

export interface LineView {
  readonly kind: Line["t"];
  /** Whose it is, when that is not the row's character. */
  readonly name?: string;
  readonly text: string;
  readonly total?: string;
  readonly against?: string;
  readonly verdict?: { readonly text: string; readonly tone: "good" | "bad" };
  readonly parts?: readonly PartView[];
  readonly dcParts?: readonly PartView[];
  readonly tables?: readonly ActionTableView[];
  /** The name of its die, for the buttons that belong to it. */
  readonly die?: string;
}

/** One table's share of the way from the dice to the RAPs. */
export interface ActionTableView {
  readonly title: string;
  readonly parts: readonly PartView[];
}
