import { SPHERE_IDS } from "../../rules/model/ap/spheres.ts";
import { readOption } from "../../rules/core/input.ts";
import type * as Forms from "../forms/ap.ts";
import { playOrOverrule } from "../forms/playing.ts";
import type { Click } from "./actor-actions.ts";

const forms = (): Promise<typeof Forms> => import("../forms/ap.ts");

export const AP_ACTIONS: Readonly<Record<string, (click: Click) => unknown>> = {
  apAction: async ({ who, id, quick }) =>
    (await forms()).openApAction(who, readOption(id, "field.sphere", SPHERE_IDS), quick),
  apPush: async ({ who }) => (await forms()).openPush(who),
  apRecover: async ({ who }) => (await forms()).openRecover(who),
  defend: async ({ who }) => (await forms()).openDefend(who),
  retake: async ({ who, id }) => (await forms()).openRetake(who, id),
  charge: ({ who, id }) => playOrOverrule({ type: "charge", actor: who, item: id, targets: [] }),
};
