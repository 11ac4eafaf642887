import { readOption } from "../../rules/core/input.ts";
import { SPHERE_IDS } from "../../rules/model/ap/spheres.ts";
import type * as Forms from "../forms/ap.ts";
import { submitOrOverrule } from "../forms/intent-form.ts";
import type { SheetClick } from "./actor-context.ts";

const forms = (): Promise<typeof Forms> => import("../forms/ap.ts");

export const AP_ACTIONS: Readonly<Record<string, (click: SheetClick) => unknown>> = {
  apAction: async ({ who, id, quick }) =>
    (await forms()).openApAction(who, readOption(id, "field.sphere", SPHERE_IDS), quick),
  apPush: async ({ who }) => (await forms()).openPush(who),
  apRecover: async ({ who }) => (await forms()).openRecover(who),
  defend: async ({ who }) => (await forms()).openDefend(who),
  retake: async ({ who, id }) => (await forms()).openRetake(who, id),
  charge: ({ who, id }) => submitOrOverrule({ type: "charge", actor: who, item: id, targets: [] }),
};
