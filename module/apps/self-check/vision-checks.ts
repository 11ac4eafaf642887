import { refreshTokenVision, SENSES_MODE } from "../../canvas/token-vision.ts";
import { detectionModeOf } from "../../compat/detection-modes.ts";
import { mapOf } from "../../play/map.ts";
import { DARK } from "../../rules/model/senses/lighting.ts";
import { expect, type SelfCheck } from "./check.ts";

/** That a scene's light can be read with nobody viewing it, and that a token's vision can follow its sheet. */
export const VISION_CHECKS: Readonly<Record<string, SelfCheck>> = {
  async lights({ scene }) {
    await scene.update({
      tokenVision: true,
      environment: { darknessLevel: 1, globalLight: { enabled: false } },
    });
    const lamps = await scene.createEmbeddedDocuments("AmbientLight", [
      { x: 1850, y: 1850, config: { bright: 5, dim: 10 } },
      { x: 1850, y: 150, config: { negative: true, dim: 5 } },
    ]);
    const { ambient, sources = [] } = mapOf(scene).lighting ?? {};
    await scene.deleteEmbeddedDocuments(
      "AmbientLight",
      lamps.map(({ id }) => id),
    );
    await scene.update({ tokenVision: false, environment: { darknessLevel: 0 } });
    const found = sources.toSorted((a, b) => b.y - a.y).map(({ dim, negative }) => ({ dim, negative }));
    expect([ambient, ...found], [DARK, { dim: 10, negative: false }, { dim: 5, negative: true }]);
  },

  async tokenSenses({ actor, token }) {
    const hero = token("hero");
    await hero.update({ sight: { enabled: true, range: 0 } });
    await actor("hero").update({ system: { senses: { darkvision: 60 } } });
    refreshTokenVision(hero);
    const rangeOf = (id: string): string => String(detectionModeOf(hero, id)?.range);
    expect(
      [
        hero.sight.range,
        hero._source.sight.range,
        ...["basicSight", "lightPerception", SENSES_MODE].map(rangeOf),
      ],
      [60, 0, "60", "Infinity", "Infinity"],
    );
  },
};
