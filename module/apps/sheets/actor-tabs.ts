import { deepEqual } from "../../rules/core/records.ts";
import { hasApPower } from "../../rules/model/ap/attributes.ts";
import { PLAIN_CREATURE } from "../../rules/model/creatures/creature.ts";
import { isRated } from "../../rules/model/ratings/ratings.ts";
import { pointsToSpend } from "../../rules/powers/advancement/skill-points.ts";
import type { ActorContext } from "./actor-context.ts";
import { listedMarks } from "./listed-marks.ts";
import { otherEffects, otherEffectsView } from "./other-effects.ts";

interface ActorTab {
  readonly id: string;
  readonly icon: string;
  readonly template: string;
  /** The template's context. It is worked out only while the tab is open. */
  readonly view: (actorCtx: ActorContext) => object | Promise<object>;
  readonly shown?: (actorCtx: ActorContext) => boolean;
  readonly count?: (actorCtx: ActorContext) => number;
}

export const ACTOR_TABS: readonly ActorTab[] = [
  {
    id: "powers",
    icon: "fa-bolt",
    template: "actor/powers",
    view: async (actorCtx) => ({
      ...(await (await import("./powers-view.ts")).powersView(actorCtx)),
      ...(actorCtx.character.build.feats?.length &&
        (await import("./feats-view.ts")).featActionsView(actorCtx)),
      ...(await import("./combat-actions-view.ts")).combatActionsView(actorCtx.character),
    }),
  },
  {
    id: "ap",
    icon: "fa-table-cells",
    template: "actor/ap",
    view: async (actorCtx) => (await import("./ap-view.ts")).apView(actorCtx),
    shown: ({ character }) => hasApPower(character),
  },
  {
    id: "ratings",
    icon: "fa-fire-flame-curved",
    template: "actor/ratings",
    view: async (actorCtx) => (await import("./ratings-view.ts")).ratingsView(actorCtx),
    shown: ({ character }) =>
      isRated(character) || character.build.powers.some(({ transforms }) => transforms),
  },
  {
    id: "skills",
    icon: "fa-dice-d20",
    template: "actor/skills",
    view: async (actorCtx) => (await import("./skills-view.ts")).skillsView(actorCtx),
  },
  {
    id: "feats",
    icon: "fa-medal",
    template: "actor/feats",
    view: async (actorCtx) => (await import("./feats-view.ts")).featsView(actorCtx),
  },
  {
    id: "gear",
    icon: "fa-toolbox",
    template: "actor/gear",
    view: async (actorCtx) => (await import("./gear-view.ts")).gearView(actorCtx),
  },
  {
    id: "conditions",
    icon: "fa-heart-pulse",
    template: "actor/conditions",
    view: async (actorCtx) => ({
      ...(await import("./marks-view.ts")).marksView(actorCtx),
      effects: otherEffectsView(actorCtx.actor),
    }),
    count: ({ actor, character }) => {
      // One that gives a condition is listed among the conditions too.
      const ids = listedMarks(character).map(({ id }) => id);
      return (
        ids.length + otherEffects(actor).filter(({ id, active }) => active && !ids.includes(id ?? "")).length
      );
    },
  },
  {
    id: "creature",
    icon: "fa-paw",
    template: "actor/creature",
    view: async (actorCtx) => (await import("./creature-view.ts")).creatureView(actorCtx),
    shown: ({ character: { build }, editing }) =>
      editing ||
      (build.powerLevel !== null && !build.construct) ||
      !deepEqual(build.creature, PLAIN_CREATURE),
  },
  {
    id: "details",
    icon: "fa-feather",
    template: "actor/details",
    view: async (actorCtx) => (await import("./details-view.ts")).detailsView(actorCtx),
  },
  {
    id: "build",
    icon: "fa-stairs",
    template: "actor/build",
    view: async (actorCtx) => (await import("./advancement/view.ts")).buildView(actorCtx),
    shown: ({ character }) => character.build.powerLevel === null,
    count: ({ character }) => pointsToSpend(character.build),
  },
];
