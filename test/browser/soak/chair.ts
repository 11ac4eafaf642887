import type { Seat } from "../seat.ts";
import { seeded } from "./chance.ts";

export type Outcome =
  | { is: "done"; card?: string }
  | { is: "idle" }
  | { is: "refused"; key: string }
  /** The asker left, or the last GM did, so it may or may not have happened. */
  | { is: "unknown" };

/** A user's place at the table, which outlasts their page. */
export class Chair {
  /** Every warning that the user has been shown. */
  readonly warnings: string[] = [];
  online = false;
  #left: Promise<Outcome> = Promise.resolve({ is: "unknown" });
  #visits = 0;

  constructor(
    readonly seat: Seat,
    private readonly seed: number,
  ) {}

  async settleIn() {
    const { page } = this.seat;
    if (!this.#visits++) await page.exposeFunction("noteWarning", (text: string) => this.warnings.push(text));
    await this.seat.run(`
      CONFIG.Dice.randomUniform = (${seeded.toString()})(${this.seed + this.#visits});
      // Nobody looks at these pages, and laying five of them out would take most of the time.
      document.body.style.display = "none";
      await game.settings.set("core", "noCanvas", ${this.#visits % 2 === 1});
      globalThis.soak = {
        warnings: [],
        left: new Promise((resolve) => game.socket.once("disconnect", resolve)),
        async until(holds) {
          while (!holds()) await new Promise((resolve) => setTimeout(resolve, 15));
        },
      };
      ui.notifications.warn = (key, { format }) => format && noteWarning(soak.warnings[soak.warnings.push(format.text) - 1]);`);
    this.online = true;
    this.#left = this.seat
      .run("await soak.left")
      .catch(() => null)
      .then(() => {
        this.online = false;
        return { is: "unknown" };
      });
  }

  async act(script: string): Promise<Outcome> {
    const attempt = this.seat.run(`
      try {
        const card = await (async () => { ${script} })();
        return card === false ? { is: "idle" } : { is: "done", card };
      } catch (error) {
        if (!error.cause?.key) throw error;
        return error.cause.key === "gmLeft" ? { is: "unknown" } : { is: "refused", key: error.cause.key };
      }`);
    return Promise.race([attempt as Promise<Outcome>, this.#left]);
  }

  async drop() {
    await this.seat.run("game.socket.disconnect()");
    await this.#left;
  }

  /** Cuts the line as soon as this many more writes have been sent, which on v13 is partway through a commit. */
  async dropAfter(writes: number) {
    await this.seat.run(`
      let left = ${writes};
      game.socket.onAnyOutgoing((event) => {
        if (event !== "write" || --left) return;
        game.socket.emit = () => game.socket;
        queueMicrotask(() => game.socket.disconnect());
      });`);
  }

  async comeBack() {
    await this.drop();
    await this.seat.page.reload();
    await this.seat.page.waitForFunction("game.ready");
    await this.settleIn();
  }
}
