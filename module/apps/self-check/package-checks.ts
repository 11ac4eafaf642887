import { backdropOf } from "../../compat/scenes.ts";
import { rollOf } from "../../play/dice-so-nice.ts";
import { CONDITION_IDS } from "../../rules/model/conditions/table.ts";
import { iconPath, SYSTEM } from "../../system.ts";
import { hasText, t } from "../../text/words.ts";
import { importEncounter } from "../journal/encounter.ts";
import { expect, expectSoon, type SelfCheck, Skip } from "./check.ts";
import { outOfView, ownId } from "./fixture.ts";
import { CHANNEL } from "./ids.ts";

function lacksModel(document: unknown): boolean {
  const system: unknown = document instanceof Actor || document instanceof Item ? document.system : undefined;
  return system !== undefined && !(system instanceof foundry.abstract.TypeDataModel);
}

/** That Foundry has loaded the system whole, and gives it the services that it uses. */
export const PACKAGE_CHECKS: Readonly<Record<string, SelfCheck>> = {
  async packs() {
    const ours = game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM);
    expect(ours.length, [...game.system.packs].length);
    for (const pack of ours) {
      const { name } = pack.metadata;
      const documents: unknown[] = await pack.getDocuments();
      const untyped = documents.filter(lacksModel);
      const found = {
        name,
        loaded: documents.length,
        invalid: pack.invalidDocumentIds.size,
        untyped: untyped.length,
      };
      expect(found, { name, loaded: Math.max(1, pack.index.size), invalid: 0, untyped: 0 });
    }
  },

  async encounter() {
    const { encounter, scene, notes } = await outOfView(() => importEncounter("boarders", ownId));
    const { tokens } = encounter.scene;
    const found = {
      tokens: tokens.filter(({ _id }) => scene.tokens.get(_id)?.actor?.items.size).length,
      macros: encounter.macros.filter((id) => game.macros.get(ownId(id))?.isAuthor).length,
      notes: Boolean(notes?.pages.size),
      map: backdropOf(scene) === encounter.map.src,
    };
    expect(found, { tokens: tokens.length, macros: encounter.macros.length, notes: true, map: true });
  },

  async files() {
    expect([hasText("plain"), t("plain", { text: "<b>$&</b>" })], [true, "<b>$&</b>"]);
    expect(getComputedStyle(document.body).getPropertyValue("--os-paper") !== "", true);
    expect((await fetch(iconPath("conditions/dazed"))).status, 200);
  },

  statuses() {
    const listed = (id: string): boolean => CONFIG.statusEffects.some((status) => status.id === id);
    const { DEFEATED, BLIND } = CONFIG.specialStatusEffects;
    expect(
      [...CONDITION_IDS, DEFEATED, BLIND].filter((id) => !listed(id)),
      [],
    );
  },

  async dice() {
    const roll = await new Roll("3d6").evaluate({ allowInteractive: false });
    const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
    expect(
      faces.map((face) => face >= 1 && face <= 6),
      [true, true, true],
    );
    expect(rollOf(6, [2, 5]).total, 7);
    expect(Math.floor(CONFIG.Dice.randomUniform()), 0);
  },

  async socket() {
    if (!game.users.some(({ active, isSelf }) => active && !isSelf)) throw new Skip(t("selfCheck.alone"));
    let answer: object | undefined;
    const hear = (packet: { kind?: string; by?: string } | null, senderId: string): void => {
      if (packet?.kind === "knocked")
        answer = { there: packet.by === game.userId, back: game.users.has(senderId) };
    };
    game.socket.on(CHANNEL, hear);
    game.socket.emit(CHANNEL, { kind: "knock" });
    await expectSoon(() => answer, { there: true, back: true }).finally(() => game.socket.off(CHANNEL, hear));
  },
};
