import { text } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { canvas } from "../canvas/state.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import type { TokenDocument } from "../documents/token.ts";
import { button, type Child, h, iconButton } from "../dom.ts";
import { CONFIG, game, getDocumentClass, t, ui } from "../state.ts";
import { changesIn, livePanel } from "./panel.ts";

const act = (action: string, run: () => unknown): Data => ({
  "data-action": action,
  click: () => void run(),
});

const tokenClass = (): typeof TokenDocument => getDocumentClass("Token") as typeof TokenDocument;

function add(tokens: TokenDocument[]): unknown {
  return tokens.length
    ? tokenClass().createCombatants(tokens)
    : ui.notifications.warn(t("Combat.NoneSelected"));
}

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, img, initiative, isOwner, hidden, isDefeated } = combatant;
  const isCurrent = combat.started && combat.combatant === combatant;
  const classes = ["combatant", isCurrent && "active", hidden && "hide", isDefeated && "defeated"];
  const score =
    initiative === null ? "" : text(Number(initiative.toFixed(CONFIG.Combat.initiative.decimals)));
  const roll = iconButton(
    "dice-d20",
    t("Combat.Roll", { name }),
    act("rollInitiative", () => combat.rollInitiative([id])),
  );
  return h(
    "li",
    {
      class: classes.filter(Boolean).join(" "),
      "data-combatant-id": id,
      "aria-current": isCurrent && "true",
    },
    h("img", { src: img, alt: "" }),
    h("span", { class: "name" }, name),
    h("span", { class: "token-initiative" }, initiative === null && isOwner ? roll : score),
    game.user.isGM &&
      iconButton(
        "xmark",
        t("Combat.Remove", { name }),
        act("removeCombatant", () => combatant.delete()),
      ),
  );
}

function turnControls(combat: Combat): Child[] {
  if (!game.user.isGM) {
    const isMine = combat.started && combat.combatant?.isOwner;
    return [
      isMine &&
        button(
          t("Combat.EndTurn"),
          act("nextTurn", () => combat.nextTurn()),
        ),
    ];
  }
  const end = button(
    t("Combat.End"),
    act("endCombat", () => combat.endCombat()),
  );
  if (!combat.started)
    return [
      button(
        t("Combat.Begin"),
        act("startCombat", () => combat.startCombat()),
      ),
      end,
    ];
  return [
    iconButton(
      "arrow-left",
      t("Combat.PreviousTurn"),
      act("previousTurn", () => combat.previousTurn()),
    ),
    end,
    iconButton(
      "arrow-right",
      t("Combat.NextTurn"),
      act("nextTurn", () => combat.nextTurn()),
    ),
  ];
}

function tracker(): Child[] {
  const { combat, user } = game;
  const title = combat?.started
    ? t("Combat.Round", { round: combat.round })
    : t(combat ? "Combat.NotStarted" : "Combat.None");
  const tools = [
    !combat &&
      button(
        t("Combat.Create"),
        act("createCombat", () => tokenClass()._requireCombat()),
      ),
    button(
      t("Combat.AddSelected"),
      act("addSelected", () => add(canvas.tokens?.controlled.map((token) => token.document) ?? [])),
    ),
    button(
      t("Combat.AddAll"),
      act("addAll", () => add(canvas.scene?.tokens.contents ?? [])),
    ),
    combat &&
      button(
        t("Combat.RollAll"),
        act("rollAll", () => combat.rollAll()),
      ),
  ];
  const rows =
    combat?.turns.filter(({ visible }) => visible).map((combatant) => row(combat, combatant)) ?? [];
  return [
    h("h2", { "data-combat-id": combat?.id }, title),
    user.isGM && h("div", { class: "toolbar" }, ...tools),
    h("ol", { class: "combat-tracker directory-list" }, ...rows),
    combat && h("div", { class: "toolbar combat-controls" }, ...turnControls(combat)),
  ];
}

/** All that the tracker shows. */
function contents(): unknown {
  const { combat, user } = game;
  const rows = combat?.turns.map(({ id, name, img, initiative, isOwner, hidden, isDefeated, visible }) => [
    id,
    name,
    img,
    initiative,
    isOwner,
    hidden,
    isDefeated,
    visible,
  ]);
  return [user.isGM, combat?.id, combat?.round, combat?.turn, rows];
}

export function combatPanel(): HTMLElement {
  return livePanel({ class: "panel" }, tracker, changesIn(contents));
}
