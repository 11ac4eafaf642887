import { isCommitter } from "../play/committer.ts";
import { SYSTEM } from "../system.ts";
import { notify, prompting, reasonText, t } from "../text/words.ts";
import { FORMAT, holdOnWorld, isFromNewerVersion, registerFormat, worldFormat } from "./format.ts";
import { KINDS } from "./step.ts";

const OTHER_DOCUMENTS = [
  ...["Scene", "Token", "Region", "Wall", "Combat", "Combatant"],
  ...["JournalEntry", "JournalEntryPage", "Macro", "Folder", "User", "Setting"],
];

const announce = (level: "warn" | "error", text: string): object =>
  ui.notifications[level]("OS.plain", { format: { text }, permanent: true, console: false });

const tellOfHold = foundry.utils.debounce((text: string) => notify("warn", text), 100);

function veto(): boolean {
  const hold = holdOnWorld();
  if (hold) tellOfHold(reasonText(hold));
  return !hold;
}

/** Set while play waits for the stamp. */
let onStamped: (() => void) | undefined;

/** Call at `init`. Keeps this client from writing to a world that is not in this version's format. */
export function guardWorld(): void {
  registerFormat(() => onStamped?.());
  if (!holdOnWorld()) return;
  for (const name of [...KINDS, ...(isFromNewerVersion() ? OTHER_DOCUMENTS : [])])
    for (const verb of ["Create", "Update", "Delete"])
      Hooks.on(`pre${verb}${name}` as "preCreateActor", veto);
}

let tried = false;

async function migrate(): Promise<void> {
  if (worldFormat() >= FORMAT || !(await isCommitter()) || tried) return;
  tried = true;
  try {
    const { rewriteWorld } = await import("./rewriting.ts");
    await prompting(t("migration.underWay"), rewriteWorld);
    await game.settings.set(SYSTEM, "format", FORMAT);
  } catch (error) {
    console.error(error);
    announce(
      "error",
      t("migration.failed", { cause: error instanceof Error ? error.message : String(error) }),
    );
  }
}

/** Call at `ready`. Has the active GM migrate the world, and starts play once it may be written to. */
export function openWorld(startPlay: () => void): void {
  const hold = holdOnWorld();
  if (!hold) startPlay();
  else {
    const notice = announce("warn", reasonText(hold));
    onStamped = () => {
      if (holdOnWorld()) return;
      onStamped = undefined;
      ui.notifications.remove(notice as never);
      startPlay();
    };
  }
  void migrate();
  Hooks.on("userConnected", () => void migrate());
}
