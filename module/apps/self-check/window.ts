import { templatePath } from "../../system.ts";
import { notify, t } from "../../text/words.ts";
import { runOnce } from "../clicks.ts";
import { SystemWindow } from "../system-window.ts";
import { failedFirst, reportOf, resultCounts } from "./report.ts";
import { CHECK_IDS, type CheckResult, runChecks } from "./runner.ts";

const ICONS = { passed: "fa-check", failed: "fa-xmark", skipped: "fa-minus", waiting: "fa-ellipsis" };

class SelfCheckWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "open-sky-self-check",
    classes: ["open-sky", "os-tools", "os-self-check"],
    window: { title: "OS.selfCheck.title", icon: "fa-solid fa-stethoscope", resizable: true },
    position: { width: 580, height: 640 },
    actions: {
      run(this: SelfCheckWindow): Promise<void> {
        return runOnce(this.id, () => this.#run());
      },
      async copy(this: SelfCheckWindow): Promise<void> {
        await game.clipboard.copyPlainText(this.#report);
        notify("info", t("selfCheck.copied"));
      },
    },
  };

  static override PARTS = { body: { template: templatePath("self-check"), scrollable: [".os-checks"] } };

  #results: CheckResult[] = [];
  #running = false;
  #report = "";

  async #run(): Promise<void> {
    [this.#results, this.#running, this.#report] = [[], true, ""];
    try {
      void this.render();
      await runChecks((result) => {
        this.#results.push(result);
        void this.render();
      });
      this.#report = reportOf(this.#results);
    } finally {
      this.#running = false;
      await this.render({ force: true });
    }
  }

  protected override _prepareContext(): Promise<object> {
    const checks = CHECK_IDS.map((id) => {
      const { state = "waiting", detail } = this.#results.find((result) => result.id === id) ?? {};
      return {
        id,
        state,
        detail,
        icon: ICONS[state],
        title: t(`selfCheck.check.${id}`),
        verdict: t(`selfCheck.state.${state}`),
      };
    });
    const progress = t("selfCheck.progress", { done: this.#results.length, count: CHECK_IDS.length });
    return Promise.resolve({
      checks: failedFirst(checks),
      running: this.#running,
      report: this.#report,
      status: this.#running ? progress : this.#report && resultCounts(this.#results),
    });
  }
}

/** One for the session, so that closing it loses neither a run nor its report. */
let shown: SelfCheckWindow | undefined;

export const openSelfCheck = (): Promise<unknown> =>
  (shown ??= new SelfCheckWindow()).render({ force: true });
