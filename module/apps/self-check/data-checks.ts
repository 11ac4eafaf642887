import { writeAll } from "../../compat/batch.ts";
import { isShownOnToken } from "../../compat/effects.ts";
import { dataOf } from "../../data/actors.ts";
import { idOf, markerSource, markOf } from "../../data/marker.ts";
import { actorOf } from "../../play/identity.ts";
import { SYSTEM } from "../../system.ts";
import { update } from "../sheets/editing.ts";
import { expect, required, type SelfCheck, withHook } from "./check.ts";
import { FULL_HEALTH, tokenData } from "./fixture.ts";

export const healthOf = (actor: Actor.Implementation): unknown => dataOf(actor)?.health.value;

const prone = (): Record<string, unknown> =>
  markerSource("", { id: foundry.utils.randomID(), condition: "prone" });

/** That documents are stored and read back as the commit path expects. */
export const DATA_CHECKS: Readonly<Record<string, SelfCheck>> = {
  creation({ actor }) {
    const hero = actor("hero");
    expect([hero.prototypeToken.actorLink, hero.hasPlayerOwner, healthOf(hero)], [true, false, FULL_HEALTH]);
  },

  async updates({ actor }) {
    const [dummy, path] = [actor("dummy"), `flags.${SYSTEM}.probe`];
    await update(dummy, { [path]: { kept: 1, emptied: 2, list: [{ a: 1 }, { a: 2 }] } });
    await update(dummy, { [path]: { emptied: null, list: [{ b: 3 }] }, "system.speed": -5 });
    expect(foundry.utils.getProperty(dummy, path), { kept: 1, emptied: null, list: [{ b: 3 }] });
    expect(dataOf(dummy)?.speed, 0);
  },

  async veto({ actor }) {
    const dummy = actor("dummy");
    const { name } = dummy;
    const refusing = (one: Actor.Implementation): boolean => one.uuid !== dummy.uuid;
    const result = await withHook("preUpdateActor", refusing, () => update(dummy, { name: "-" }));
    expect([result, dummy.name], [undefined, name]);
  },

  async html({ actor }) {
    await update(actor("hero"), { "system.biography": `<p onclick="void 0">a</p><script></script>` });
    expect(dataOf(actor("hero"))?.biography, "<p>a</p>");
  },

  async unlinked({ actor, token }) {
    const heard: string[] = [];
    const hear = (one: Actor.Implementation): void => void heard.push(idOf(one));
    await withHook("updateActor", hear, () => update(actor("dummy"), { "system.health.value": 7 }));
    const { uuid } = token("dummy");
    expect([healthOf(required(actorOf(uuid), "fromUuidSync")), healthOf(actor("twin"))], [7, FULL_HEALTH]);
    expect(heard.includes(uuid), true);
  },

  async together({ actor, token }) {
    const twin = actor("twin");
    const [first, second] = [prone(), prone()];
    await writeAll([{ action: "create", actor: twin, of: "ActiveEffect", data: [first] }]);
    await writeAll([
      { action: "create", actor: twin, of: "ActiveEffect", data: [second] },
      { action: "delete", actor: twin, of: "ActiveEffect", ids: [String(first._id)] },
      { action: "update", document: twin, data: { system: { health: { value: 9 } } } },
      { action: "update", document: token("twin"), data: { elevation: 5 } },
      // One that changes nothing must not cancel the others.
      { action: "update", document: token("dummy"), data: { hidden: true } },
    ]);
    const effects = actor("twin").effects.map(({ id }) => id === second._id);
    expect([effects, healthOf(actor("twin")), token("twin")._source.elevation], [[true], 9, 5]);
  },

  async returning({ actor, token }) {
    const [_id, of] = [foundry.utils.randomID(), "Item"] as const;
    const data = (): Record<string, unknown>[] => [{ _id, name: _id, type: "equipment" }];
    const holders = (): boolean[] => [actor("dummy"), actor("twin")].map(({ items }) => items.has(_id));
    await writeAll([
      { action: "create", actor: required(token("dummy").baseActor, "Token#baseActor"), of, data: data() },
    ]);
    await writeAll([{ action: "delete", actor: actor("dummy"), of, ids: [_id] }]);
    expect(holders(), [false, true]);
    await writeAll([{ action: "create", actor: actor("dummy"), of, data: data() }]);
    expect(holders(), [true, true]);
  },

  async summoning({ scene }) {
    const delta = { effects: [prone()], system: { health: { value: 3 } }, ownership: { default: 0 } };
    await writeAll([{ action: "createTokens", scene, data: [{ ...tokenData("summoned", 3, 1), delta }] }]);
    const made = required(scene.tokens.getName("summoned")?.actor, "Token#actor");
    expect([healthOf(made), [...made.statuses]], [3, ["prone"]]);
  },

  async markers({ actor }) {
    const dummy = actor("dummy");
    const running = markerSource("", { id: foundry.utils.randomID(), cause: "cause.surge" });
    await writeAll([{ action: "create", actor: dummy, of: "ActiveEffect", data: [prone(), running] }]);
    const sound = (effect: ActiveEffect.Implementation): boolean[] => [
      markOf(effect) !== undefined,
      effect.active,
      isShownOnToken(effect),
    ];
    expect(dummy.effects.map(sound).flat(), Array<boolean>(6).fill(true));
    expect([...dummy.statuses], ["prone"]);
  },
};
