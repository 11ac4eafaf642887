import { dataOf } from "../data/actors.ts";
import { idOf } from "../data/marker.ts";
import { actorOf } from "../play/identity.ts";
import { refuse } from "../rules/core/refusal.ts";
import { traitOf } from "../rules/model/checks/rollable.ts";
import { iconPath } from "../system.ts";
import { t, textOf } from "../text/words.ts";
import { closestTo } from "./clicks.ts";

export const SHORTCUT = "open-sky.shortcut";

/** The API call for each kind of shortcut. */
const CALLS = { check: "useCheck", builtIn: "useBuiltIn", combatAction: "useCombatAction" } as const;

/** What is dragged for something that is no document: a check, a combat action, bare hands, or one power of a device. */
export interface Shortcut {
  readonly type: typeof SHORTCUT;
  readonly kind: keyof typeof CALLS;
  readonly who: string;
  readonly id: string;
  readonly name: string;
  readonly img: string;
}

export function enableHotbarDrag(part: HTMLElement, actor: Actor.Implementation): void {
  part.addEventListener("dragstart", (event) => {
    const dragged = closestTo(event, "[data-hotbar]");
    if (!dragged) return;
    const [who, { hotbar: kind, id = "" }] = [idOf(actor), dragged.dataset];
    const looks =
      kind === "check"
        ? {
            name: textOf(traitOf(dataOf(actor)?.stats ?? refuse("gone"), id).label),
            img: iconPath("cards/check"),
          }
        : {
            name:
              kind === "combatAction"
                ? t(`combatAction.${id}`)
                : dragged.querySelector("button")?.textContent,
            img: dragged.querySelector("img")?.getAttribute("src"),
          };
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: SHORTCUT, kind, who, id, ...looks }));
  });
}

export async function putOnHotbar(
  { name, img }: { name: string; img: string | null },
  call: string,
  slot: number | string,
): Promise<void> {
  const command = `game.system.api.${call};`;
  const known = game.macros.find((macro) => macro.command === command && macro.isAuthor);
  const macro = known ?? (await Macro.implementation.create({ name, img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, Number(slot));
}

export function putShortcut(shortcut: Shortcut, slot: number | string): Promise<void> {
  const { kind, who, id } = shortcut;
  if (!actorOf(who)?.isOwner) refuse("notYours");
  const call = CALLS[kind];
  return putOnHotbar(shortcut, `${call}(${JSON.stringify(who)}, ${JSON.stringify(id)})`, slot);
}
