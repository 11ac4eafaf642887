import { dataOf } from "../../data/actors.ts";
import { notation } from "../../rules/core/formula.ts";
import { total } from "../../rules/core/parts.ts";
import { orRefusal, Refusal, refuse } from "../../rules/core/refusal.ts";
import { speedOf } from "../../rules/model/characters/movement.ts";
import { saveParts } from "../../rules/model/characters/stats.ts";
import { RACIAL_SAVES } from "../../rules/model/creatures/creature-types.ts";
import { fractionText } from "../../rules/model/creatures/creature.ts";
import { usualDamage } from "../../rules/procedures/combat/weapons/profile.ts";
import {
  blocksIn,
  type ImportContext,
  type ImportedNpc,
  MODIFIERS_TREE,
  npcFrom,
} from "../../stat-blocks/import.ts";
import { attackTotal } from "../../stat-blocks/totals.ts";
import { iconPath, templatePath } from "../../system.ts";
import { counted, feetText, notify, reasonText, signed, t } from "../../text/words.ts";
import { runOnce } from "../clicks.ts";
import { nextTask } from "../next-task.ts";
import { SystemWindow } from "../system-window.ts";
import { createNpcs, loadImportContext, unsavedActor } from "./actors.ts";

const DEBOUNCE_MS = 150;
const LONGEST_NOTE = 160;

function npcView(npc: ImportedNpc): object {
  const { stats, health, defense, initiative } = dataOf(unsavedActor(npc)) ?? refuse("notACharacter");
  const { name, system, items } = npc.source;
  const { type, challengeRating } = system.creature;
  const saves = RACIAL_SAVES.map((id) => [t(`save.${id}`), signed(total(saveParts(stats, id)))]);
  const figures = [
    [t("resource.health"), health.max],
    [t("stat.defense"), defense],
    [t("stat.initiative"), signed(initiative)],
    [t("statBlock.speed"), feetText(speedOf(stats))],
    ...saves,
  ];
  const rating = challengeRating && t("statBlock.rating", { rating: fractionText(challengeRating) });
  return {
    name,
    img: iconPath(`creatures/${type || "humanoid"}`),
    kind: [t(`size.${system.size}`), type && t(`creatureType.${type}`), rating].filter(Boolean).join(" · "),
    figures: figures.map(([label, value]) => ({ label, value })),
    attacks: stats.build.weapons.map(
      (weapon) =>
        `${weapon.name} ${signed(attackTotal(stats, weapon))} (${notation(usualDamage(stats, weapon))})`,
    ),
    items: items
      .filter((item) => item.type !== "weapon" && item.system.tree !== MODIFIERS_TREE)
      .map((item) => item.name),
    unread: npc.unread.map((piece) =>
      piece.length > LONGEST_NOTE ? `${piece.slice(0, LONGEST_NOTE)}…` : piece,
    ),
  };
}

class Importer extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "open-sky-import",
    tag: "form",
    classes: ["open-sky", "os-tools", "os-import"],
    window: { title: "OS.statBlock.import", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 860, height: 600 },
    form: {
      handler(this: Importer): Promise<void> {
        return runOnce(this.id, () => this.#create());
      },
    },
  };

  static override PARTS = {
    text: { template: templatePath("stat-blocks/text") },
    preview: { template: templatePath("stat-blocks/preview"), scrollable: [".os-import-list"] },
  };

  readonly #context: ImportContext;
  #text = "";
  #preview: object = {};

  constructor(context: ImportContext) {
    super({});
    this.#context = context;
  }

  /** The NPCs that the text holds, or undefined if it has changed meanwhile. */
  async #read(): Promise<ImportedNpc[] | Refusal | undefined> {
    const text = this.#text;
    const blocks = orRefusal(() => blocksIn(text, this.#context.catalog));
    if (blocks instanceof Refusal) return blocks;
    const npcs: ImportedNpc[] = [];
    for (const block of blocks) {
      npcs.push(npcFrom(block, this.#context));
      await nextTask();
      if (text !== this.#text) return undefined;
    }
    return npcs;
  }

  async #showPreview(): Promise<void> {
    const read = await this.#read();
    if (!read) return;
    this.#preview =
      read instanceof Refusal
        ? { refusal: this.#text.trim() && reasonText(read.reason) }
        : { npcs: read.map(npcView), confirm: counted("statBlock.create", read.length) };
    await this.render({ parts: ["preview"] });
  }

  async #create(): Promise<void> {
    const read = await this.#read();
    if (read instanceof Refusal) throw read;
    if (!read) return;
    const made = await createNpcs(read);
    await this.close();
    const sheet: unknown = made.length === 1 && made[0]?.actor.sheet;
    if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
    else notify("info", counted("statBlock.created", made.length));
  }

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({ rootId: this.id, text: this.#text, ...this.#preview });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const follow = foundry.utils.debounce(() => void this.#showPreview(), DEBOUNCE_MS);
    this.element.addEventListener("input", () => {
      this.#text = this.element.querySelector("textarea")?.value ?? "";
      follow();
    });
    this.element.querySelector("textarea")?.focus();
  }
}

export async function showImporter(): Promise<unknown> {
  const open = [...foundry.applications.instances.values()].find((app) => app instanceof Importer);
  return (open ?? new Importer(await loadImportContext())).render({ force: true });
}
