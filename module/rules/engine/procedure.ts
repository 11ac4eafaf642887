import type { Label } from "../core/parts.ts";
import type { Character } from "../model/characters/character.ts";
import type { ChosenOptions } from "../model/characters/with-options.ts";
import type { Doing } from "../model/checks/occasion.ts";
import type { Situation } from "../model/checks/situations.ts";
import type { RowContext } from "./row-context.ts";
import type { WorkingState } from "./working-state.ts";

/** What every intent says: who acts, on whom, and where. */
export interface BaseIntent {
  readonly type: string;
  readonly actor?: string;
  readonly targets: readonly string[];
  readonly scene?: string;
  /** A GM lets it happen in spite of a condition or a limit. */
  readonly overrule?: boolean;
  /** The controller who picks this action for the one acting, and whose player may then ask for it. */
  readonly orderedBy?: string;
  /** What the system would notice about its attacks, and the user has switched off. */
  readonly ignored?: readonly Situation[];
  /** The options of the actor's feats that are taken with it. */
  readonly feats?: ChosenOptions;
}

export interface ActorIntent extends BaseIntent {
  readonly actor: string;
}

export interface CardHeading {
  readonly title: Label;
  /** What is done, where the title is only the name of an item. */
  readonly verb?: Label;
  readonly img?: string;
}

/** How one type of intent is played out, a row at a time. Any row can be run again by itself. */
export interface Procedure<I extends BaseIntent> {
  /** Runs once, before the first row: refuses what cannot be done, and fixes the targets. */
  readonly validate?: (ctx: RowContext, intent: I) => I;
  readonly heading: (ctx: RowContext, intent: I) => CardHeading;
  /** What it counts as for the feats of the one acting. An action without this has no options. */
  readonly doing?: (actor: Character, intent: I) => Doing | undefined;
  readonly open?: (ctx: RowContext, intent: I) => void;
  readonly target?: (ctx: RowContext, intent: I, who: string) => void;
  readonly close?: (ctx: RowContext, intent: I) => void;
  /** A character may be named more than once, and gets a row each time. */
  readonly repeatsTargets?: boolean;
  /** Whether the opening row's dice have left out a target whom they might have caught, and who then gets no row. */
  readonly spares?: (intent: I, fact: (name: string) => number, index: number) => boolean;
  /** Runs once a target's row has been undone, alone or with the whole card. */
  readonly afterUndo?: (state: WorkingState, intent: I, who: string, alone: boolean) => void;
  /** Anything else is for the owner of the one acting or, with no one acting, of every target. */
  readonly forGm?: (intent: I) => boolean;
  /** It moves goods, so it is undone whole or not at all. */
  readonly undoesWhole?: (intent: I) => boolean;
  /** Posts a card only when it has something to explain. */
  readonly quiet?: boolean;
  /** Whether the GM's "confirm before applying" setting holds its rows. */
  readonly confirmable?: boolean;
  readonly blind?: (intent: I) => boolean;
}

export const always = (): boolean => true;

export const titled = (title: Label) => (): CardHeading => ({ title });
