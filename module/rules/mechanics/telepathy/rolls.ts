import type { RuleStep } from "../../engine/row-context.ts";
import { hasTrait } from "../../model/characters/special-traits.ts";
import type { Check } from "../../model/checks/check.ts";
import { isSentient, mindOf } from "../../model/telepathy/minds.ts";
import { gapBetween } from "../map/reach.ts";
import { ongoingOn } from "../marks/ongoing.ts";

const NEAR_FEET = 10;

/** Nearness and strangeness tell on the telepath; meeting the eyes, touch and strangeness on the one resisting. */
export const applyTelepathy: RuleStep<[Check]> = {
  name: "telepathy",
  run(ctx, { who, telepathy, parts, kind }) {
    if (!telepathy || telepathy.other === who || !ctx.state.character(telepathy.other)) return;
    const { sender, other, skin } = telepathy;
    const eyes =
      telepathy.eyes === true ||
      ongoingOn(ctx, who).some(
        ({ maker, grants }) => maker === other && grants?.some(({ what }) => what === "eyeContact"),
      );
    if (!sender) {
      parts.push(
        ["part.eyeContact", eyes && isSentient(ctx.get(who)) ? -1 : 0],
        ["part.skinContact", skin ? -4 : 0],
      );
      if (kind === "save") parts.push(["part.alienMind", mindOf(ctx.get(who)).saves]);
      return;
    }
    const near = (gapBetween(ctx, who, other)?.feet ?? (skin ? 0 : Infinity)) <= NEAR_FEET;
    const { checks } = mindOf(ctx.get(other));
    parts.push(
      ["part.proximity", Number(near)],
      ["part.alienMind", hasTrait(ctx.get(who), "xenopath") ? checks / 2 : checks],
    );
    // Touch opens both minds, so the telepath is as exposed to an answer.
    if (kind === "save") parts.push(["part.skinContact", skin ? -4 : 0]);
  },
};
