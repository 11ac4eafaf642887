import { once } from "node:events";
import path from "node:path";
import { parseArgs } from "node:util";
import { watch } from "chokidar";
import { sandbox, SANDBOX_OPTIONS } from "../../bin/sandbox.js";
import { messageOf } from "../../sandbox/common/runtime.ts";
import { debounce } from "../../sandbox/common/utils.ts";
import type { Sandbox } from "../../sandbox/server/index.ts";
import { emptyDist } from "../assets.ts";
import { type Step, STEPS } from "./steps.ts";

/** One save can write several files. */
const SETTLE_MS = 100;

/** Saved files that are not built yet. Those of a failed build stay, to be tried again with the next save. */
const pending = new Set<string>();

const inputsOf = ({ inputs }: Step, files: readonly string[]): string[] =>
  files.filter((file) => inputs.some((input) => `${file}/`.startsWith(`${input}/`)));

async function rebuild(host: Sandbox): Promise<void> {
  const [files, start] = [[...pending], Date.now()];
  const steps = STEPS.filter((step) => inputsOf(step, files).length);
  if (!steps.length) return;
  pending.clear();
  try {
    for (const step of steps) await step.run(inputsOf(step, files));
    await host.refresh(steps.map(({ refresh }) => refresh));
    console.log(`Rebuilt ${steps.map(({ name }) => name).join(", ")} in ${Date.now() - start} ms`);
  } catch (error) {
    for (const file of files) pending.add(file);
    console.error(
      `${messageOf(error)}\nThe build failed after a change to ${files.join(", ")}. Save again to retry.`,
    );
  }
}

async function develop(): Promise<void> {
  const { system, ...options } = SANDBOX_OPTIONS;
  const { values } = parseArgs({ options });
  await emptyDist();
  await Promise.all(STEPS.map(({ run, inputs }) => run(inputs)));
  const host = await sandbox(values);

  let queue = Promise.resolve();
  const rebuildSoon = debounce(() => (queue = queue.then(() => rebuild(host))), SETTLE_MS);
  const watcher = watch(
    STEPS.flatMap(({ inputs }) => inputs),
    // Editors keep their swap files beside the real ones.
    {
      ignoreInitial: true,
      ignored: (file) => /^[.#]|~$/.test(path.basename(file)) && path.resolve(file) !== process.cwd(),
    },
  );
  watcher.on("all", (_event, file) => {
    pending.add(file.replaceAll(path.sep, "/"));
    rebuildSoon();
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void watcher.close());
  await once(watcher, "ready");
  console.log("Watching for changes.");
}

await develop().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
