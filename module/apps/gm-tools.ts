import { campaign } from "../data/settings.ts";
import { keysOf } from "../rules/core/records.ts";
import { refuse } from "../rules/core/refusal.ts";
import { SYSTEM, templatePath } from "../system.ts";
import { t } from "../text/words.ts";
import { runOnce } from "./clicks.ts";
import { openParty } from "./party/open.ts";
import { SystemWindow } from "./system-window.ts";

const forms = (): Promise<typeof import("./forms/gm.ts")> => import("./forms/gm.ts");

const TOOLS = {
  party: { icon: "fa-users", open: openParty },
  request: { icon: "fa-dice-d20", open: async () => (await forms()).openRequest() },
  surprise: { icon: "fa-eye-slash", open: async () => (await import("./forms/surprise.ts")).openSurprise() },
  harm: { icon: "fa-burst", open: async () => (await forms()).openHarm() },
  impose: { icon: "fa-head-side-virus", open: async () => (await forms()).openImpose() },
  quickEffect: {
    icon: "fa-wand-magic-sparkles",
    open: async () => (await import("./forms/quick-effect.ts")).openQuickEffect(),
  },
  hazards: { icon: "fa-skull-crossbones", open: () => game.packs.get(`${SYSTEM}.hazards`)?.render(true) },
  doors: { icon: "fa-door-closed", open: async () => (await import("./forms/doors.ts")).openDoors() },
  stress: { icon: "fa-bolt", open: async () => (await forms()).openStress() },
  rest: { icon: "fa-bed", open: async () => (await forms()).openRest() },
  wait: { icon: "fa-hourglass-half", open: async () => (await forms()).openWait() },
  award: { icon: "fa-star", open: async () => (await forms()).openAward() },
  adventure: { icon: "fa-flag", open: async () => (await forms()).openAdventure() },
  complex: {
    icon: "fa-puzzle-piece",
    open: async () => (await import("./conditions/complex.ts")).openComplexConditions(),
  },
} as const;

class GmTools extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "open-sky-gm-tools",
    classes: ["open-sky", "os-tools"],
    window: { title: "OS.tool.title", icon: "fa-solid fa-cloud-bolt" },
    position: { width: 320, left: 20, top: 80 },
    actions: {
      tool(_event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
        const tool = keysOf(TOOLS).find((id) => id === dataset.tool);
        return runOnce(`tool-${tool ?? ""}`, () => tool && TOOLS[tool].open());
      },
    },
  };

  static override PARTS = { tools: { template: templatePath("gm-tools") } };

  protected override _prepareContext(): Promise<object> {
    const ids = keysOf(TOOLS).filter((id) => id !== "stress" || campaign().surges);
    return Promise.resolve({
      tools: ids.map((id) => ({
        id,
        icon: TOOLS[id].icon,
        name: t(`tool.${id}`),
        hint: t(`toolText.${id}`),
      })),
    });
  }
}

export async function openGmTools(): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  await (foundry.applications.instances.get(GmTools.DEFAULT_OPTIONS.id) ?? new GmTools()).render({
    force: true,
  });
}

export function registerGmTools(): void {
  const texts = { name: "OS.tool.title", label: "OS.tool.open", hint: "OS.tool.hint" };
  game.settings.registerMenu(SYSTEM, "tools", {
    ...texts,
    icon: "fa-solid fa-cloud-bolt",
    type: GmTools,
    restricted: true,
  });
  Hooks.on("combatTurnChange", (combat, prior, current) => {
    if (game.user.isActiveGM && !prior.round && current.round === 1)
      void import("./forms/surprise.ts").then(({ offerSurprise }) => offerSurprise(combat));
  });
}
