import { SYSTEM } from "../../system.ts";

/** The id of the scene that a check plays on. It is made first and removed last. */
export const FIXTURE_ID = "openSkySelfCheck";

export const CHANNEL = `system.${SYSTEM}`;
