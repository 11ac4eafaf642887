import { isV14 } from "./generation.ts";

const FIRST_RENDER_MS = 300;

/** Resolves once a message that has just been posted may be updated. v13 can show it twice if it is still being drawn. */
export const afterFirstRender = (): Promise<void> =>
  isV14() ? Promise.resolve() : new Promise((resolve) => setTimeout(resolve, FIRST_RENDER_MS));
