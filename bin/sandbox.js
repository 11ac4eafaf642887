import { pathToFileURL } from "node:url";
import { built } from "./built.js";

const DEFAULT_PORT = "30013";

export const SANDBOX_OPTIONS = /** @type {const} */ ({
  port: { type: "string" },
  generation: { type: "string" },
  system: { type: "string" },
  world: { type: "string" },
  "no-open": { type: "boolean" },
});

/**
 * @param {{ port?: string, generation?: string, system?: string, world?: string, "no-open"?: boolean }} options
 * @returns {Promise<import("../sandbox/server/index.ts").Sandbox>}
 */
export async function sandbox({
  port = DEFAULT_PORT,
  generation: typed = "14",
  system,
  world,
  "no-open": stayShut,
}) {
  const generation = /** @type {const} */ ([13, 14]).find(
    (one) => String(one) === typed.trim().replace(/^v/i, ""),
  );
  if (!generation) throw new Error(`--generation must be 13 or 14, not "${typed}".`);
  if (!/^\s*\d+\s*$/.test(port) || Number(port) > 65535)
    throw new Error(`--port must be a number up to 65535, not "${port}".`);

  /** @type {typeof import("../sandbox/server/index.ts")} */
  const { startSandbox } = await import(pathToFileURL(built("build/sandbox/server.js")).href);
  const host = await startSandbox({
    system: system ?? built("dist"),
    // A world that v14 has opened cannot go back, so each generation keeps its own.
    world: world ?? `.sandbox/v${generation}`,
    seed: built("build/demo.json"),
    generation,
    port: Number(port),
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void host.close());

  const address = (/** @type {string} */ user) => `${host.url}/game?user=${user}`;
  console.log(`The sandbox is running as v${generation}. Press Ctrl+C to stop it.`);
  for (const user of ["Gamemaster", "Player1", "Player2"]) console.log(`  ${address(user)}`);
  if (!stayShut) await (await import("open")).default(address("Gamemaster"));
  return host;
}
