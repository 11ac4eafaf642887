import { describe, expect, test } from "@jest/globals";
import { withOffset } from "../../../module/rules/model/time/moment.ts";
import {
  combatTimes,
  NO_TIMEKEEPING,
  reckonTime,
  worldTimeOf,
} from "../../../module/rules/model/time/timekeeping.ts";

/** A world's clock and trackers, moved as Foundry moves them, with the record kept as a GM's client keeps it. */
class Table {
  kept = NO_TIMEKEEPING;
  now = { worldTime: 1000, trackers: [] };
  offsets = {};

  change(worldTime, trackers = this.now.trackers, undone = 0) {
    const next = { worldTime, trackers };
    const { kept, changes } = reckonTime(this.kept, this.now, next, undone);
    for (const [who, { by }] of changes) this.offsets[who] = (this.offsets[who] ?? 0) + by;
    [this.kept, this.now] = [kept, next];
    return changes;
  }

  /** Sets a combat's round, whose turn it is, and its initiatives. */
  set(id, round, current, initiatives) {
    const old = this.now.trackers.find((tracker) => tracker.id === id);
    const turns = initiatives
      ? Object.entries(initiatives).map(([who, value]) => ({ who, order: -value }))
      : old.turns;
    const place = turns.find(({ who }) => who === current).order;
    const others = this.now.trackers.filter((tracker) => tracker !== old);
    const rounds = round - (old?.round ?? round);
    const tracker = { ...old, id, round, current, place, turns, combatants: turns.map(({ who }) => who) };
    return this.change(this.now.worldTime + 6 * rounds, [...others, tracker]);
  }

  end = (id) =>
    this.change(
      this.now.worldTime,
      this.now.trackers.filter((tracker) => tracker.id !== id),
    );
  pass = (seconds) => this.change(this.now.worldTime + seconds);

  of(who) {
    const time = combatTimes(this.kept, this.now).get(who) ?? worldTimeOf(this.kept, this.now.worldTime);
    return withOffset(time, this.offsets[who]);
  }

  lived = (who) => this.of(who).now[0] - 1000;
}

describe("a character's time follows the combat that last advanced with them in it", () => {
  test("rounds that leave the world clock alone pass for the fighters only", () => {
    const table = new Table();
    table.set("fight", 1, "ann", { ann: 20 });
    table.change(1000, [{ ...table.now.trackers[0], round: 3 }]);
    expect([table.lived("ann"), table.lived("bystander"), table.kept.setBack]).toEqual([12, 0, 0]);
    table.end("fight");
    expect(table.lived("ann")).toBe(12);
  });

  test("a forgotten combat holds nobody who has fought since", () => {
    const table = new Table();
    table.set("old", 1, "ann", { ann: 20, rat: 5 });
    table.set("new", 1, "ann", { ann: 20, orc: 5 });
    table.set("new", 4, "ann");
    expect([table.lived("ann"), table.lived("rat")]).toEqual([18, 0]);
    table.end("new");
    expect([table.lived("ann"), table.of("ann").fight]).toEqual([18, undefined]);
  });

  test("clearing a forgotten combat's dead away calls nobody back to it", () => {
    const table = new Table();
    table.set("old", 1, "rat", { ann: 20, rat: 5, bat: 3 });
    table.set("new", 1, "ann", { ann: 20, orc: 5 });
    table.end("new");
    table.set("old", 1, "bat", { ann: 20, bat: 3 });
    expect(table.of("ann").fight).toBeUndefined();
  });

  test("undoing an hour puts everyone back in the turn that it interrupted", () => {
    const table = new Table();
    table.set("a", 1, "ann", { ann: 20, rat: 5 });
    const before = table.of("rat");
    table.pass(3600);
    table.change(1000, undefined, 3600);
    expect(table.of("rat")).toEqual(before);
  });

  test("a combat that an earlier format left under way keeps its own time, however far the clock has gone", () => {
    const table = new Table();
    const turns = [{ who: "ann", order: -20 }];
    const tracker = {
      id: "a",
      round: 3,
      current: "ann",
      place: -20,
      turns,
      combatants: ["ann"],
      startedAt: 1000,
    };
    table.now = { worldTime: 1030, trackers: [tracker] };
    table.pass(0);
    expect(table.lived("ann")).toBe(12);
    table.set("a", 4, "ann");
    table.end("a");
    expect(table.lived("ann")).toBe(18);
  });

  test("rounds of another combat cost nothing, even on leaving", () => {
    const table = new Table();
    table.set("a", 1, "ann", { ann: 20 });
    table.set("b", 1, "bob", { bob: 20 });
    table.set("a", 3, "ann");
    table.set("b", 6, "bob");
    table.end("a");
    table.end("b");
    expect(["ann", "bob", "bystander"].map(table.lived)).toEqual([12, 30, 42]);
  });

  test("one who is in two lives the rounds of each as it advances", () => {
    const table = new Table();
    table.set("a", 1, "ann", { ann: 20 });
    table.set("b", 1, "ann", { ann: 20 });
    table.set("b", 3, "ann");
    table.set("a", 2, "ann");
    expect(table.lived("ann")).toBe(18);
  });

  test("time that the GM passes is passed for all, and a long stretch takes them out of combat until it goes on", () => {
    const table = new Table();
    table.set("a", 1, "ann", { ann: 20, rat: 5 });
    table.pass(12);
    expect([table.lived("ann"), table.of("ann").fight?.order]).toEqual([12, -20]);
    table.pass(3600);
    expect([table.lived("ann"), table.of("ann").fight]).toEqual([3612, undefined]);
    table.set("a", 2, "ann");
    expect([table.lived("ann"), table.of("ann").fight?.order]).toEqual([3618, -20]);
  });
});

test("setting the clock back takes no time from anyone, where rewinding a tracker or undoing a card does", () => {
  const table = new Table();
  table.set("a", 1, "ann", { ann: 20 });
  table.set("a", 3, "ann");
  table.pass(-86_400);
  expect(["ann", "bystander"].map(table.lived)).toEqual([12, 12]);
  table.set("a", 2, "ann");
  expect(["ann", "bystander"].map(table.lived)).toEqual([6, 6]);
  table.pass(30);
  table.change(table.now.worldTime - 30, undefined, 30);
  expect(["ann", "bystander"].map(table.lived)).toEqual([6, 6]);
});

describe("a combatant is flat-footed until their first turn", () => {
  const flat = (table) => ["ann", "bob", "cat"].filter((who) => table.of(who).fight?.flatFooted);

  test("whatever is done to the order", () => {
    const table = new Table();
    table.set("a", 1, "ann", { ann: 20, bob: 15, cat: 10 });
    expect(flat(table)).toEqual(["bob", "cat"]);
    table.set("a", 1, "bob");
    table.set("a", 1, "bob", { cat: 30, bob: 15, ann: 1 });
    expect(flat(table)).toEqual(["cat"]);
    table.set("a", 1, "ann");
    expect(flat(table)).toEqual(["cat"]);
    table.set("a", 2, "cat");
    expect(flat(table)).toEqual([]);
  });

  test("in whichever round they join", () => {
    const table = new Table();
    table.set("a", 1, "ann", { ann: 20 });
    table.set("a", 2, "ann");
    table.set("a", 2, "ann", { ann: 20, bob: 5 });
    expect(flat(table)).toEqual(["bob"]);
    table.set("a", 2, "bob");
    expect(flat(table)).toEqual([]);
  });

  test("with no GM there to keep the record", () => {
    const table = new Table();
    table.set("a", 1, "ann", { ann: 20, bob: 15, cat: 10 });
    table.now = { ...table.now, trackers: [{ ...table.now.trackers[0], current: "cat", place: -10 }] };
    expect(flat(table)).toEqual([]);
  });
});
