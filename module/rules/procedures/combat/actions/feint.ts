import { type Part, total } from "../../../core/parts.ts";
import { refuse } from "../../../core/refusal.ts";
import { openGuard } from "../../../mechanics/checks/feint.ts";
import { isDead } from "../../../mechanics/conditions/marks.ts";
import { perceive } from "../../../mechanics/senses/perception.ts";
import { boostsTo } from "../../../model/characters/boosts.ts";
import type { Character } from "../../../model/characters/character.ts";
import { scoreParts } from "../../../model/characters/stats.ts";
import { checkOf, traitOf } from "../../../model/checks/rollable.ts";
import { lacksScore } from "../../../model/creatures/creature.ts";
import type { CombatAction } from "./combat-action.ts";
import { contest, rollChallenge, situationPart } from "./contest.ts";

const ANIMAL_INTELLIGENCE = 2;
/** The feint's penalty of 8, counted on the animal's side, where a player cannot read it. */
const ANIMALS_BONUS = 8;

const isMindless = (character: Character): boolean =>
  lacksScore(character.build, "int") ||
  total(scoreParts(character, "int")) < 1 ||
  (character.build.construct === true && !character.build.mind);

export const feint: CombatAction = {
  group: "attack",
  aims: "one",
  activity: () => ({ takes: "standard", needs: ["body", "attention", "acuteSense"] }),
  modifier: (actor) => [...traitOf(actor, "bluff").parts, ...boostsTo(actor, "feint")],

  validate(ctx, intent) {
    const {
      actor,
      targets: [target = ""],
    } = intent;
    const slots = { target: ctx.nameOf(target), name: ctx.nameOf(actor) };
    if (isDead(ctx.get(target))) refuse("targetDead", slots);

    return intent;
  },

  target(ctx, intent, target) {
    const ours = ctx.get(intent.actor);
    const theirs = ctx.get(target);
    const isAnimal = total(scoreParts(theirs, "int")) <= ANIMAL_INTELLIGENCE;
    const bluff = checkOf(ours.id, traitOf(ours, "bluff"));
    const parts: Part[] = [...(feint.modifier?.(ours) ?? []), situationPart(intent)];
    const { kind, label, trait, parts: senses } = checkOf(target, traitOf(theirs, "senseMotive"));
    const side = { who: ours.id, kind, label: bluff.label, trait: bluff.trait, parts };
    const mindless = isMindless(theirs);
    const isSeen = perceive(ctx, target, ours.id).sensed;
    // A refusal would tell a player this for nothing.
    if (!ctx.card.overruled && (mindless || !isSeen)) {
      rollChallenge(ctx, "feint", side, target);
      ctx.secretNote(target, mindless ? "noMindToFool" : "missesFeint");
      ctx.row.result = "won";
      return;
    }
    const margin = contest(ctx, "feint", side, {
      ...{ who: target, kind, label, trait },
      parts: [...senses, ["part.animalMind", isAnimal ? ANIMALS_BONUS : 0]],
    });
    if (margin === undefined) return;
    ctx.note(target, "fooled", { name: ctx.nameOf(ours.id) });
    openGuard(ctx, ours.id, target);
  },
};
