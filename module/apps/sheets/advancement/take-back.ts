import { refuse } from "../../../rules/core/refusal.ts";
import { skillOf } from "../../../rules/model/characters/stats.ts";
import { type LevelUndoing, undoingOfLevel } from "../../../rules/powers/advancement/taking-back.ts";
import { listText, t, textOf } from "../../../text/words.ts";
import { askToConfirm } from "../../forms/intent-form.ts";
import { listAt, queueSave, update } from "../editing.ts";
import { changeWealth, wealthAt } from "./levelling.ts";
import { buildOf, goTo } from "./progress.ts";
import { setRanks } from "./ranks.ts";

function question(actor: Actor.Implementation, undoing: LevelUndoing): string {
  const { level, removed, scores, skills, powers, languages } = undoing;
  const back = (name: string, value: number): string => t("build.backTo", { name, value });
  const wealth = wealthAt(actor, level.level);
  const lost = [
    ...removed.map(({ name }) => name),
    ...languages,
    ...(wealth ? [t("build.wealthOf", { wealth })] : []),
  ];
  const lowered = [
    ...scores.map(([id, score]) => back(t(`ability.${id}`), score)),
    ...skills.map(([id, ranks]) => back(textOf(skillOf(buildOf(actor), id)?.label ?? id), ranks)),
    ...powers.map(({ name, ranks }) => back(name, ranks)),
  ];
  return [
    t("build.takeBackAsk", { name: actor.name, class: level.of.name, levels: level.classLevel }),
    lost.length && t("build.takeBackLoses", { list: listText(lost) }),
    lowered.length && t("build.takeBackLowers", { list: listText(lowered) }),
    !level.record?.before && t("build.takeBackUnrecorded"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The class goes last, so that if a write fails the level is still there to be taken back. */
async function undo(actor: Actor.Implementation, undoing: LevelUndoing): Promise<void> {
  const { level, removed, scores, skills, powers, languages } = undoing;
  const { background, levelRecords = [] } = buildOf(actor);
  await setRanks(actor, new Map(skills));
  for (const { id, ranks, evolutions } of powers) {
    const item = actor.items.get(id) ?? refuse("itemGone");
    const stored = listAt(item, "system.evolutions") as object[];
    const earlier = stored.map((evolution, index) => ({
      ...evolution,
      taken: evolutions[index]?.taken ?? 0,
    }));
    await update(item, { system: { ranks, evolutions: earlier } });
  }
  await update(actor, {
    ...Object.fromEntries(scores.map(([id, score]) => [`system.abilities.${id}.score`, score])),
    ...(languages.length > 0 && {
      "system.languages": background?.languages.filter((one) => !languages.includes(one)).join(", "),
    }),
  });
  const classId = level.of.id ?? "";
  const gone = [...removed.map(({ id }) => id), ...(level.classLevel === 1 ? [classId] : [])];
  if (gone.length) await actor.deleteEmbeddedDocuments("Item", gone);
  await actor.items.get(classId)?.update({ system: { levels: level.classLevel - 1 } });
  await update(actor, {
    "system.levelRecords": levelRecords.filter((record) => record.level !== level.level),
  });
  await changeWealth(actor, -wealthAt(actor, level.level));
  goTo(actor, "class");
}

/** Takes back a hero's latest level and all that was bought with it, once its user has seen what that is. */
export async function takeBackLevel(actor: Actor.Implementation): Promise<void> {
  const asked = undoingOfLevel(buildOf(actor)) ?? refuse("itemGone");
  const text = question(actor, asked);
  if (!(await askToConfirm(t("build.takeBack"), text))) return;
  await queueSave(() => {
    const undoing = undoingOfLevel(buildOf(actor));
    return undoing && question(actor, undoing) === text ? undo(actor, undoing) : refuse("buildChanged");
  });
}
