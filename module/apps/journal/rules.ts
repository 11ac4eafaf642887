import { literalLabel } from "../../rules/core/parts.ts";
import { refuse } from "../../rules/core/refusal.ts";
import type { Intent } from "../../rules/cards/intents.ts";
import { documentsIn, flagOf, showJournal } from "./packs.ts";

const RULES: Readonly<Record<Intent["type"], string>> = {
  power: "playing#powers-and-attacks",
  direct: "powers#what-a-power-leaves-behind",
  zones: "powers#what-a-power-leaves-behind",
  study: "powers#learning",
  quickEffect: "hazards#quick-effects",
  hazard: "hazards#hazards",
  gear: "gear#devices",
  take: "belongings#taking-and-giving",
  purchase: "gear#buying-and-crafting",
  datamind: "campaign#the-datamind",
  hack: "campaign#hacking",
  order: "minds#orders",
  march: "minds#picking-its-actions",
  attack: "combat#attacks",
  combatAction: "combat-actions",
  check: "playing#checks",
  request: "playing#checks",
  initiative: "combat#starting-a-fight",
  act: "combat#a-turn",
  move: "combat#attacks-of-opportunity",
  surprise: "combat#surprise",
  heroPoint: "playing#hero-points",
  effort: "playing#effort",
  adventure: "playing#hero-points",
  set: "conditions#setting-them",
  impose: "conditions#trees",
  harm: "playing#harm",
  stress: "playing#power-surges",
  vent: "playing#power-surges",
  surgeCall: "running-a-game#surges",
  surge: "playing#power-surges",
  time: "conditions#how-they-end",
  rest: "playing#rest",
  apAction: "ap-powers#actions",
  defend: "ap-powers#ap-hero-points",
  apPush: "ap-powers#pushing",
  apRecover: "ap-powers#recovery",
  retake: "ap-powers#bestow",
  charge: "ratings#charging",
  gains: "ratings#gains",
  wait: "running-a-game#time",
  award: "running-a-game#the-party",
  adjust: "running-a-game#the-party",
  earn: "characters#levelling-up",
  recognize: "characters#reputation-and-allegiances",
};

/** The rule that a card plays out. */
export function ruleOf(intent: Intent): string {
  if (intent.type === "check" && Object.keys(intent.challenges ?? {}).length)
    return "challenges#taking-a-challenge";
  if (intent.type === "gear" && (intent.op === "buy" || intent.op === "craft"))
    return "gear#buying-and-crafting";
  if (intent.type === "gear" && intent.op === "reload") return "weapons#ammunition";
  if (intent.type === "attack" && intent.full) return "weapons#full-attack";
  if (intent.type === "attack" && intent.area)
    return intent.autofire ? "weapons#autofire" : "weapons#explosives-and-splash-weapons";
  return RULES[intent.type];
}

/** Opens the rules at a page of the manual, or at a heading on it: `playing`, or `playing#harm`. */
export async function openRule(link: string): Promise<void> {
  const [name, anchor] = link.split("#");
  const journals = await documentsIn<JournalEntry.Implementation>("rules");
  const page =
    journals.flatMap(({ pages }) => pages.contents).find((one) => flagOf(one, "page") === name) ??
    refuse("noRule", { link: literalLabel(link) });
  await showJournal(page.parent, { pageId: page.id, anchor });
}
