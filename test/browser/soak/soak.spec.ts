import { writeFile } from "node:fs/promises";
import { idle, leftovers, pass } from "../campaign.ts";
import { expect, test } from "../table.ts";
import { answerOldest, drawAction, KINDS, ONE_AT_A_TIME, type Action } from "./actions.ts";
import { GMS, HEROES, setTheScene } from "./cast.ts";
import { Chair, type Outcome } from "./chair.ts";
import { Chance } from "./chance.ts";
import { booksOf, counterFaults, looseEnds, markFaults, repeatedRounds } from "./ledger.ts";

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 1000);
const SEED = Number(process.env.SOAK_SEED ?? 1);
const AT_ONCE = 4;
const LATENCY_MS = 15;
/** Something goes wrong once in this many actions, and is put right halfway to the next time. */
const SPELL = 70;

test("a long, unruly evening loses nothing and does nothing twice", async ({ gm, sit, sandbox }) => {
  test.setTimeout(20 * 60_000);
  const chance = new Chance(SEED);
  await setTheScene(gm);
  const chairs: Record<string, Chair> = {};
  for (const user of [...GMS, ...Object.keys(HEROES)]) {
    chairs[user] = new Chair(user === "Gamemaster" ? gm : await sit(user), chance.below(1e6));
    await chairs[user].settleIn();
  }
  const [chief, deputy] = GMS.map((user) => chairs[user]) as [Chair, Chair];
  const start = await booksOf(gm);
  sandbox.setLatency(LATENCY_MS);

  const mishaps: (() => Promise<Chair[]>)[] = [
    async () => chief.dropAfter(1 + chance.below(9)).then(() => [chief]),
    async () => [chairs[chance.pick(Object.keys(chairs))]!],
    async () => chief.dropAfter(1 + chance.below(9)).then(() => [chief]),
    async () => deputy.drop().then(() => chief.dropAfter(1 + chance.below(9)).then(() => [deputy, chief])),
  ];
  const log: (Action & Outcome)[] = [];
  let exclusive: Promise<unknown> = Promise.resolve();
  const underWay = new Set<Promise<unknown>>();
  let [away, returning]: [Chair[], Promise<unknown>] = [[], Promise.resolve()];
  const bringBack = () => (returning = Promise.all(away.splice(0).map((chair) => chair.comeBack())));

  for (let step = 0; step < ACTIONS; step++) {
    if (step % SPELL === 0) away = await returning.then(mishaps[(step / SPELL) % mishaps.length]);
    if (step % SPELL === SPELL / 2) void bringBack();
    // Players on their own are quick, and would use up the evening before a GM's page had loaded.
    if (step % SPELL === SPELL / 2 + 10 && !chief.online && !deputy.online) await returning;
    let action = drawAction(chance);
    // Someone else takes the go of a user who is away.
    for (const other = new Chance(SEED + step); !chairs[action.user]!.online;) action = drawAction(other);
    const isExclusive = ONE_AT_A_TIME.includes(action.kind);
    if (isExclusive) await exclusive;
    const acting = chairs[action.user]!.act(action.script).then((outcome) => {
      log.push({ ...action, ...outcome });
      underWay.delete(acting);
    });
    underWay.add(acting);
    if (isExclusive) exclusive = acting;
    if (underWay.size >= AT_ONCE) await Promise.race(underWay);
  }
  await Promise.all([...underWay, returning]);
  await bringBack();

  // This goes to the back of the committer's queue, behind any rows that an answer has let run.
  const catchUp = () => chief.act(`await api.undo(game.messages.contents.at(0))`);
  await catchUp();
  const answerAll = async () => {
    for (let left = 300; left && (await chief.act(answerOldest(0))).is !== "idle"; left--) await catchUp();
  };
  await answerAll();
  const leftAtDawn = (await leftovers(gm)) as string[];
  await pass(gm, 7 * 86_400);
  await answerAll();
  await idle(gm);
  await answerAll();
  expect.soft(leftAtDawn.length).toBeGreaterThan(0);
  expect.soft(await leftovers(gm)).toEqual([]);

  // A newcomer reads the world from the server.
  const seats = [...Object.values(chairs).map(({ seat }) => seat), await sit("Player1")];
  const views = async () =>
    new Set((await Promise.all(seats.map(booksOf))).map((one) => JSON.stringify(one)));
  await expect.poll(async () => (await views()).size, { timeout: 60_000 }).toBe(1);

  const end = await booksOf(gm);
  await writeFile(test.info().outputPath("evening.json"), JSON.stringify({ start, end, log }));
  expect.soft(end.plan).toBe("");
  expect
    .soft([
      ...counterFaults(start, end),
      ...markFaults(end, ["prone", "dead"]),
      ...repeatedRounds(end),
      ...looseEnds(end),
    ])
    .toEqual([]);
  const warnings = Object.values(chairs).flatMap(({ warnings }) => warnings);
  expect
    .soft(warnings.filter((text) => /has not answered|could not be|module stopped/.test(text)))
    .toEqual([]);

  const cards = new Map(end.cards.map((card) => [card.id, card]));
  const done = log.filter((entry) => entry.is === "done");
  expect.soft(done.filter(({ posts, card }) => posts && cards.get(card!)?.intent.type !== posts)).toEqual([]);
  // A round's card may have grown since it was undone, but its first row was there.
  const stands = (id: string) => {
    const { intent, rows } = cards.get(id)!;
    return ("round" in intent ? rows.slice(0, 1) : rows).some(({ state }) => state !== "undone");
  };
  expect.soft(done.filter(({ kind, card }) => kind === "undo" && stands(card!))).toEqual([]);
  for (const type of ["power", "check", "harm"]) {
    const mayHave = log.filter(({ posts, is }) => posts === type && is !== "refused");
    expect
      .soft(end.cards.filter(({ intent }) => intent.type === type).length)
      .toBeLessThanOrEqual(mayHave.length);
  }

  // An evening of refusals would prove nothing.
  for (const kind of KINDS)
    expect.soft(done.filter((entry) => entry.kind === kind).length, kind).toBeGreaterThan(ACTIONS / 100);
});
