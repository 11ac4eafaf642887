import type { CharacterData } from "../../data/actors.ts";
import { pointsToSpend } from "../../rules/powers/advancement/skill-points.ts";
import { hasApPower } from "../../rules/model/ap/attributes.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { isRated } from "../../rules/model/ratings/ratings.ts";
import { marksOn } from "./listed-marks.ts";

/** Whose sheet is being drawn, and how. */
export interface Subject {
  readonly actor: Actor.Implementation;
  readonly data: CharacterData;
  readonly character: Character;
  readonly editing: boolean;
  /** Whether its user has gone past the first screenful of a long list. */
  readonly unfolded: boolean;
}

interface ActorTab {
  readonly id: string;
  readonly icon: string;
  readonly template: string;
  /** The template's context. It is worked out only while the tab is open. */
  readonly view: (subject: Subject) => object | Promise<object>;
  readonly shown?: (subject: Subject) => boolean;
  readonly count?: (subject: Subject) => number;
}

export const ACTOR_TABS: readonly ActorTab[] = [
  {
    id: "powers",
    icon: "fa-bolt",
    template: "actor/powers",
    view: async (subject) => (await import("./powers-view.ts")).powersView(subject),
  },
  {
    id: "ap",
    icon: "fa-table-cells",
    template: "actor/ap",
    view: async (subject) => (await import("./ap-view.ts")).apView(subject),
    shown: ({ character }) => hasApPower(character),
  },
  {
    id: "ratings",
    icon: "fa-fire-flame-curved",
    template: "actor/ratings",
    view: async (subject) => (await import("./ratings-view.ts")).ratingsView(subject),
    shown: ({ character }) =>
      isRated(character) || character.build.powers.some(({ transforms }) => transforms),
  },
  {
    id: "skills",
    icon: "fa-dice-d20",
    template: "actor/skills",
    view: async (subject) => (await import("./skills-view.ts")).skillsView(subject),
  },
  {
    id: "gear",
    icon: "fa-toolbox",
    template: "actor/gear",
    view: async (subject) => (await import("./gear-view.ts")).gearView(subject),
  },
  {
    id: "conditions",
    icon: "fa-heart-pulse",
    template: "actor/conditions",
    view: async (subject) => (await import("./marks-view.ts")).marksView(subject),
    count: ({ character }) => marksOn(character).length,
  },
  {
    id: "details",
    icon: "fa-feather",
    template: "actor/details",
    view: async (subject) => (await import("./details-view.ts")).detailsView(subject),
  },
  {
    id: "build",
    icon: "fa-stairs",
    template: "actor/build",
    view: async (subject) => (await import("./build-view.ts")).buildView(subject),
    shown: ({ character }) => character.build.powerLevel === null,
    count: ({ character }) => pointsToSpend(character.build),
  },
];
