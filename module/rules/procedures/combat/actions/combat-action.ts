import type { Label, Part } from "../../../core/parts.ts";
import type { ActorIntent, Procedure } from "../../../engine/procedure.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import type { Activity } from "../../../model/actions/action.ts";
import type { Character } from "../../../model/characters/character.ts";
import type { Circumstances } from "../../../model/checks/circumstances.ts";

/** The headings of the sheet's panel, in order. */
export const ACTION_GROUPS = ["grapple", "attack", "defense", "movement", "timing"] as const;

export type OptionValues = Readonly<Record<string, string | boolean>>;

export interface CombatActionIntent extends ActorIntent, Circumstances {
  readonly type: "combatAction";
  /** An id in `COMBAT_ACTIONS`. */
  readonly action: string;
  readonly options?: OptionValues;
}

/** Something that the user settles in the dialog. Its label is `actionOption.<name>`. */
export type CombatActionOption = { readonly name: string } & (
  | { readonly type: "flag"; readonly initial?: boolean }
  | { readonly type: "text" }
  | {
      readonly type: "item";
      /** One of the target's things. The action checks what was picked. */
      readonly items: (target: Character) => readonly { readonly id: string; readonly name: string }[];
    }
  | {
      readonly type: "choice";
      /** The first is the default. */
      readonly choices: (actor: Character) => readonly (readonly [value: string, label: Label])[];
    }
);

/**
 * One row of the table of actions. Its name is `combatAction.<id>`, its description `combatActionText.<id>` and its icon
 * `actions/<id>`. The steps are those of any procedure, and run after the checks and the cost that all actions share.
 */
export interface CombatAction extends Pick<
  Procedure<CombatActionIntent>,
  "validate" | "open" | "target" | "close"
> {
  readonly group: (typeof ACTION_GROUPS)[number];
  readonly activity: (actor: Character, options: OptionValues) => Activity;
  /** `one` is exactly one target, and `some` is left to `validate`. Without it, targets are ignored. */
  readonly aims?: "one" | "some";
  /** Its dialog offers the doors nearby as targets. */
  readonly doors?: boolean;
  /** Closes in, after `open`, and plays the attacks of opportunity that this provokes. False if they stop it. */
  readonly approach?: (ctx: RowContext, intent: CombatActionIntent, target: string) => boolean;
  /** It counts as an attack, for the powers that end or answer when their bearer attacks. */
  readonly attacks?: boolean;
  readonly options?: readonly CombatActionOption[];
  /** The modifier of its deciding roll. The sheet shows it, and the dialog takes a bonus to it. */
  readonly modifier?: (actor: Character) => Part[];
  /** Whether the sheet lists it just now. Without this, it always does. */
  readonly isListed?: (actor: Character) => boolean;
}
