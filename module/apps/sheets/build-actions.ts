import { MOST_LEVELS, MOST_RANKS } from "../../data/items.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { isSkill } from "../../rules/model/characters/skills.ts";
import { giveItem } from "../drops.ts";
import { submitOrOverrule } from "../forms/intent-form.ts";
import type { SheetClick } from "./actor-context.ts";
import { changeAt, listAt, queueSave, update } from "./editing.ts";

const MOST_SCORE = 200;

type Place = readonly [
  document: Actor.Implementation | Item.Implementation,
  path: string,
  min: number,
  max: number,
];

function placeOf(actor: Actor.Implementation, kind: string, id: string): Place {
  if (kind === "score") return [actor, `system.abilities.${id}.score`, 1, MOST_SCORE];
  if (kind === "skill") {
    const own = (listAt(actor, "system.ownSkills") as { id: string }[]).findIndex((skill) => skill.id === id);
    if (own < 0 && !isSkill(id)) refuse("itemGone");
    return [actor, own < 0 ? `system.skills.${id}.ranks` : `system.ownSkills.${own}.ranks`, 0, MOST_RANKS];
  }
  const item = actor.items.get(id) ?? refuse("itemGone");
  return kind === "levels" ? [item, "system.levels", 1, MOST_LEVELS] : [item, "system.ranks", 0, MOST_RANKS];
}

function step({ actor, id: key }: SheetClick): Promise<unknown> {
  const [kind = "", id = "", by] = key.split("|");
  const [document, path, min, max] = placeOf(actor, kind, id);
  const now = Number(foundry.utils.getProperty(document._source, path));
  return update(document, changeAt(document, path, Math.clamp(now + Number(by), min, max)));
}

export const BUILD_ACTIONS: Readonly<Record<string, (click: SheetClick) => unknown>> = {
  step: (click) => queueSave(() => step(click)),
  async takeClass({ actor, id }) {
    const item: unknown = await fromUuid(id);
    return giveItem(actor, item instanceof Item ? (item as Item.Implementation) : refuse("itemGone"));
  },
  earn: ({ who }) => submitOrOverrule({ type: "earn", actor: who, targets: [] }),
};
