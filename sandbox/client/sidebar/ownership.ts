import { OWNERSHIP } from "../../common/constants.ts";
import { asData, isObject } from "../../common/objects.ts";
import { replacement } from "../../common/operators.ts";
import { DialogV2 } from "../apps/dialog.ts";
import type { ClientDocument } from "../documents/document.ts";
import { formGroup, h } from "../dom.ts";
import { game, t } from "../state.ts";

const LEVELS = ["NONE", "LIMITED", "OBSERVER", "OWNER"] as const;

/** Lets a GM say what each player may do with a document. */
export async function ownershipDialog(document: ClientDocument): Promise<void> {
  const ownership = (): Record<string, unknown> => asData(document._source.ownership);
  const row = (name: string, label: string): string => {
    const levels = LEVELS.map((level) => {
      const value = OWNERSHIP[level];
      return h("option", { value, selected: value === ownership()[name] }, t(`Ownership.${level}`));
    });
    const asAll = name !== "default" && h("option", { value: "" }, t("Ownership.AsAll"));
    const attributes = { id: `ownership-${document.id}-${name}`, name, "data-dtype": "Number" };
    return formGroup(label, h("select", attributes, asAll, ...levels)).outerHTML;
  };
  const answer = await DialogV2.input({
    window: { title: t("Ownership.Title", document._source) },
    content: [
      row("default", t("Ownership.All")),
      ...game.users.players.map(({ id, name }) => row(id, name)),
      h("p", { class: "hint" }, t("Ownership.Hint")).outerHTML,
    ].join(""),
    ok: { label: t("Ownership.Save") },
  });
  if (!isObject(answer)) return;
  const levels = Object.entries({ ...ownership(), ...answer }).filter(([, level]) => level !== null);
  await document.update(replacement("ownership", Object.fromEntries(levels)));
}
