import { hasMap } from "../../canvas/placing.ts";
import { BY_THE_RULES, writeAll } from "../../compat/batch.ts";
import { canPickSpot } from "../../compat/placement.ts";
import { PHASE } from "../../documents/token.ts";
import { doorUpdate, isDoor } from "../../play/doors.ts";
import { mapOf } from "../../play/map.ts";
import { centreOf } from "../../rules/model/map/map.ts";
import { t } from "../../text/words.ts";
import { expect, expectSoon, required, type SelfCheck, Skip, withHook } from "./check.ts";
import { SPACE } from "./fixture.ts";

type Movement = TokenDocument.MovementOperation;

export const spaceOf = ({ _source: { x, y } }: TokenDocument.Implementation): number[] => [
  x / SPACE,
  y / SPACE,
];

/** That a scene can be read and its tokens moved with nobody viewing it. */
export const MAP_CHECKS: Readonly<Record<string, SelfCheck>> = {
  squares({ scene }) {
    const { measure, snap, extent, tokens } = mapOf(scene);
    const hero = tokens.find(({ name }) => name === "hero");
    expect([hero?.x, hero?.width, extent], [500, 100, { x: 2000, y: 2000 }]);
    expect(
      [measure({ x: 50, y: 50 }, { x: 450, y: 50 }), snap({ x: 240, y: 260 })],
      [20, { x: 200, y: 300 }],
    );
  },

  hexagons({ scene }) {
    for (const type of [CONST.GRID_TYPES.HEXODDR, CONST.GRID_TYPES.HEXEVENQ]) {
      const hexed = scene.clone({ name: scene.name, grid: { type } }, { keepId: true });
      const { measure, snap, tokens } = mapOf(hexed);
      const mapToken = required(tokens[0], "Token");
      const [from, to] = [
        hexed.grid.getCenterPoint({ i: 4, j: 4 }),
        hexed.grid.getCenterPoint({ i: 4, j: 7 }),
      ];
      const rested = centreOf({ ...mapToken, ...snap({ x: to.x - 40, y: to.y - 60 }) });
      const isCentred = Math.hypot(rested.x - to.x, rested.y - to.y) < 2;
      expect([mapToken.width, mapToken.height, measure(from, to), isCentred], [100, 100, 15, true]);
    }
  },

  async walls({ scene, token }) {
    const [door, ds] = [CONST.WALL_DOOR_TYPES.DOOR, CONST.WALL_DOOR_STATES.OPEN];
    await scene.createEmbeddedDocuments("Wall", [
      { c: [0, 1200, 400, 1200] },
      { c: [400, 1200, 500, 1200], door, ds },
    ]);
    expect(
      mapOf(scene, token("hero")).walls.map(({ from, to }) => [from.x, to.x]),
      [[0, 400]],
    );
    const hatch = scene.walls.find(isDoor);
    await hatch?.update({ ds: CONST.WALL_DOOR_STATES.LOCKED });
    const fields: unknown[] = [];
    for (const damage of [10, 0]) {
      await hatch?.update(doorUpdate(hatch, { damage }));
      fields.push(hatch?.ds, hatch?.move);
    }
    expect(fields, [1, 0, 2, 20]);
    await hatch?.update({ ds });
  },

  async walking({ token }) {
    const dummy = token("dummy");
    const told: unknown[] = [];
    const judge = (
      moved: TokenDocument.Implementation,
      { origin, passed, pending, history, chain }: Movement,
    ): boolean => {
      if (moved !== dummy) return true;
      const last = [...passed.waypoints, ...pending.waypoints].at(-1);
      told.push([
        origin.x,
        last?.y,
        passed.cost + pending.cost,
        history.recorded.waypoints.length,
        chain.length,
      ]);
      return false;
    };
    await withHook("preMoveToken", judge, () => dummy.move([{ x: 300 }, { y: 200 }]));
    expect([told, spaceOf(dummy)], [[[100, 200, 15, 0, 0]], [1, 1]]);
  },

  async pushing({ token }) {
    const twin = token("twin");
    const told: boolean[] = [];
    const hear = (
      moved: TokenDocument.Implementation,
      _: Movement,
      options: object,
      user: User.Implementation,
    ): void => {
      if (moved === twin) told.push(BY_THE_RULES in options && user.isSelf);
    };
    await withHook("moveToken", hear, async () => {
      await writeAll([{ action: "update", document: twin, data: { y: 1400 } }]);
      await expectSoon(() => spaceOf(twin), [1, 14]);
      await writeAll([{ action: "displace", token: twin, to: { y: 300 } }]);
      await expectSoon(
        () => [spaceOf(twin), told],
        [
          [1, 3],
          [true, true],
        ],
      );
    });
  },

  async phasing({ token }) {
    const twin = token("twin");
    const costs: number[] = [];
    const hear = (moved: TokenDocument.Implementation, { passed }: Movement): void => {
      if (moved === twin) costs.push(passed.cost);
    };
    await writeAll([{ action: "displace", token: twin, to: { y: 1100 } }]);
    await withHook("moveToken", hear, async () => {
      await twin.move({ y: 1200, action: PHASE });
      await twin.move({ y: 1300, action: "climb" });
      await expectSoon(
        () => [spaceOf(twin), costs],
        [
          [1, 13],
          [5, 5],
        ],
      );
    });
    await writeAll([{ action: "displace", token: twin, to: { y: 300 } }]);
  },

  placing() {
    if (!hasMap()) throw new Skip(t("selfCheck.noMap"));
    expect(canPickSpot(), true);
  },
};
