import type { Card } from "../cards/card.ts";
import type { Intent } from "../cards/intents.ts";
import { pointsThrough } from "./standing.ts";

/** How one fight went for one combatant. */
export interface Fortune {
  /** At any point in the fight. */
  down: boolean;
  dead: boolean;
  fled: boolean;
  /** Lost to blows and paid for powers. */
  health: number;
  heroPoints: number;
  dealt: number;
  taken: number;
  /** The weapons and powers that it used, by id. */
  readonly used: string[];
}

export interface FightResult {
  /** The index of a side; none for a fight that neither could finish. */
  readonly winner: 0 | 1 | null;
  readonly rounds: number;
  /** A surge broke out, which only a GM can play. */
  readonly surged: boolean;
  readonly fortunes: Readonly<Record<string, Fortune>>;
}

export const blankFortune = (): Fortune => ({
  ...{ down: false, dead: false, fled: false, used: [] },
  ...{ health: 0, heroPoints: 0, dealt: 0, taken: 0 },
});

function itemOf(intent: Intent): unknown {
  if (intent.type === "combatAction") return intent.options?.weapon;
  return intent.type === "power" || intent.type === "attack" ? intent.item : undefined;
}

/** Adds a card's harm to those who dealt and took it. */
export function tallyCard(fortunes: FightResult["fortunes"], { intent, rows }: Card): void {
  const item = itemOf(intent);
  const used = fortunes[intent.actor ?? ""]?.used;
  if (typeof item === "string" && used && !used.includes(item)) used.push(item);
  for (const row of rows) {
    // An attack of opportunity or a riposte is on the row of whoever provoked it.
    let attacker = intent.actor;
    for (const line of row.lines) {
      const who = line.who ?? row.who;
      if (line.t === "roll" && line.kind === "attack") attacker = who;
      if (line.t !== "harm") continue;
      const victim = fortunes[who];
      const dealer = attacker === who ? undefined : fortunes[attacker ?? ""];
      if (victim) victim.taken += pointsThrough(line);
      if (dealer) dealer.dealt += pointsThrough(line);
    }
  }
}
