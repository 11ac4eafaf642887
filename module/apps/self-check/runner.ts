import { checkWorldIsOpen } from "../../migrations/format.ts";
import { Refusal, refuse } from "../../rules/core/refusal.ts";
import { reasonText, t } from "../../text/words.ts";
import { expect, type Fixture, type SelfCheck, Skip, withHook } from "./check.ts";
import { DATA_CHECKS } from "./data-checks.ts";
import { FIGHT_CHECKS } from "./fight-checks.ts";
import { clearLeftovers, createFixture, isRunByAnotherGm, leftovers, removeFixture } from "./fixture.ts";
import { MAP_CHECKS } from "./map-checks.ts";
import { PACKAGE_CHECKS } from "./package-checks.ts";
import { VISION_CHECKS } from "./vision-checks.ts";
import { WINDOW_CHECKS } from "./window-checks.ts";

export interface CheckResult {
  readonly id: string;
  readonly state: "passed" | "failed" | "skipped";
  readonly detail?: string;
}

/** The sheets come last, so that they draw characters that have been through a fight. */
const CHECKS: Readonly<Record<string, SelfCheck>> = {
  ...PACKAGE_CHECKS,
  ...DATA_CHECKS,
  ...MAP_CHECKS,
  ...VISION_CHECKS,
  ...FIGHT_CHECKS,
  ...WINDOW_CHECKS,
};

export const CHECK_IDS = ["stage", ...Object.keys(CHECKS), "tidying"];

const LIMIT_SECONDS = 60;

async function attempt(id: string, action: () => Promise<void> | void): Promise<CheckResult> {
  const { promise: failure, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(
    () => reject(new Error(t("selfCheck.late", { seconds: LIMIT_SECONDS }))),
    LIMIT_SECONDS * 1000,
  );
  // Foundry catches what goes wrong in a hook or in preparing data, and tells of it only through this hook.
  const caught: unknown[] = [];
  const note = (_where: string, error: unknown): void => void caught.push(error);
  try {
    await withHook("error", note, () => Promise.race([action(), failure]));
    if (caught.length) throw caught[0];
    return { id, state: "passed" };
  } catch (error) {
    const detail =
      error instanceof Refusal
        ? reasonText(error.reason)
        : error instanceof Error
          ? error.message
          : String(error);
    return { id, state: error instanceof Skip ? "skipped" : "failed", detail };
  } finally {
    clearTimeout(timer);
  }
}

/** Runs every check on documents of its own, and removes them whatever happens. */
export async function runChecks(tell: (result: CheckResult) => void): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  if (isRunByAnotherGm()) refuse("selfCheckTaken");
  checkWorldIsOpen();
  let fixture: Fixture | undefined;
  tell(
    await attempt("stage", async () => {
      await clearLeftovers();
      fixture = await createFixture();
    }),
  );
  for (const [id, check] of Object.entries(CHECKS))
    tell(
      await attempt(id, () => {
        if (!fixture) throw new Skip(t("selfCheck.noStage"));
        return check(fixture);
      }),
    );
  tell(
    await attempt("tidying", async () => {
      await removeFixture();
      expect(leftovers(), 0);
    }),
  );
}
