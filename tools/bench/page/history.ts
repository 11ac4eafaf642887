import { ACTIONS } from "./actions.ts";
import { lastCard, posting } from "./cards.ts";
import { api, scene, sure } from "./props.ts";

/** What play leaves in a world, for a long campaign to be filled with. */
export interface History {
  /** Four raiders: untouched, hurt, knocked out and dead. */
  readonly fates: readonly { readonly uuid: string; readonly source: object }[];
  readonly card: object;
  readonly worldTime: number;
}

const YEAR = 365 * 86_400;

/** Hurts some raiders, and lets a year go by. */
export async function playASession(): Promise<void> {
  const [hurt, out, dead] = [2, 3, 4].map((number) =>
    sure(scene().tokens.getName(`Raider ${number}`), "raider"),
  );
  await api().harm(sure(hurt, "raider"), { amount: 3 });
  await sure(out?.actor, "raider").modifyTokenAttribute("health", 0);
  await sure(out?.actor, "raider").modifyTokenAttribute("hitPoints", 0);
  await sure(dead?.actor, "raider").toggleStatusEffect("dead");
  await game.time.advance(YEAR);
}

export async function takeHistory(): Promise<History> {
  const raiders = [1, 2, 3, 4].map((number) => sure(scene().tokens.getName(`Raider ${number}`), "raider"));
  await posting((await ACTIONS.power(3)).call);
  return {
    fates: raiders.map((token) => ({ uuid: token.uuid, source: token.toObject() })),
    card: lastCard().toObject(),
    worldTime: game.time.worldTime,
  };
}
