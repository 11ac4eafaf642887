import { refuse } from "../../rules/core/refusal.ts";
import { t } from "../../text/words.ts";
import { addToSidebar } from "../sidebar.ts";

export async function openParty(): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  await (await import("./party.ts")).showParty();
}

export function registerPartyButton(): void {
  Hooks.on("renderActorDirectory", (_, element) => {
    if (game.user.isGM) addToSidebar(element, "os-open-party", "fa-users", t("tool.party"), openParty);
  });
}
