import { SYSTEM } from "../../system.ts";
import { CHANNEL, FIXTURE_ID } from "./ids.ts";

/** A settings menu has to be an application. This one only fetches the real one. */
class SelfCheckMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    const { openSelfCheck } = await import("./window.ts");
    await openSelfCheck();
    return this;
  }
}

export function registerSelfCheck(): void {
  game.settings.registerMenu(SYSTEM, "selfCheck", {
    name: "OS.selfCheck.title",
    label: "OS.selfCheck.open",
    hint: "OS.selfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckMenu,
    restricted: true,
  });
  // Not through `onSignal`, which drops a message with no sender: whether there is one is the question.
  game.socket.on(CHANNEL, (packet: { kind?: string } | null, senderId?: string) => {
    if (packet?.kind === "knock") game.socket.emit(CHANNEL, { kind: "knocked", by: senderId });
  });
  Hooks.once("ready", () => {
    if (game.user.isGM && game.scenes.has(FIXTURE_ID))
      void import("./fixture.ts").then(({ clearLeftovers }) => clearLeftovers());
  });
}
