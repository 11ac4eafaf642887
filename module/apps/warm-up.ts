import { loadPartials } from "./partials.ts";

/** By then the scene has been drawn, and few users have opened a sheet. */
const DELAY_MS = 2000;

async function warmUp(): Promise<void> {
  await loadPartials();
  await (await import("./sheets/warm-up.ts")).warmUpSheets();
}

/** It only saves time, so whatever stops it is left for the real sheet to report. */
export function warmUpSoon(): void {
  setTimeout(() => void warmUp().catch(() => undefined), DELAY_MS);
}
