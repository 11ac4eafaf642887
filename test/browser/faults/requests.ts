import type { Seat } from "../seat.ts";

/**
 * Sends the committer a job as another client would, past every check that the interface makes first.
 * `job` is the text of an object, with `who(name)` in scope. Resolves to the key of the refusal, or to "done".
 */
export const request = (seat: Seat, job: string) =>
  seat.run(`
    const who = (name) => (token(name).actorLink ? actor(name) : token(name)).uuid;
    const job = { id: foundry.utils.randomID(), dice: {}, visibility: "public", ...${job} };
    if (job.intent) job.intent = { scene: game.scenes.active.id, targets: [], ...job.intent };
    return new Promise((resolve) => {
      game.socket.on("system.open-sky", ({ kind, body }) => kind === "done" && body.id === job.id && resolve(body.reason?.key ?? "done"));
      game.socket.emit("system.open-sky", { kind: "job", body: { job } });
    });`);

export const addDeputy = (gm: Seat) =>
  gm.run(`await User.implementation.create({ name: "Deputy", role: 3 })`);

/** Waits until all that was asked before has been committed, and has reached these seats. It leaves a card. */
export async function catchUp(gm: Seat, ...seats: Seat[]) {
  const id = await gm.run(`return (await api.rollCheck(actor("Mira"), { skill: "swim" })).id`);
  for (const { page } of [gm, ...seats])
    await page.locator(`#chat [data-message-id="${id}"] .os-card`).waitFor({ state: "attached" });
}

export async function reload({ page }: Seat) {
  await page.reload();
  await page.waitForFunction("game.ready");
}
