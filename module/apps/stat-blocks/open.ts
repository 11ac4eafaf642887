import { reportingRefusals } from "../../play/asking.ts";
import { t } from "../../text/words.ts";
import { addToSidebar } from "../sidebar.ts";

export function registerImportButton(): void {
  Hooks.on("renderActorDirectory", (_, element) => {
    if (game.user.isGM)
      addToSidebar(element, "os-open-import", "fa-paste", t("statBlock.import"), () =>
        reportingRefusals(async () => (await import("./importer.ts")).showImporter()),
      );
  });
}
