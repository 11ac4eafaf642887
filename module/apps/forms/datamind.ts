import { NpcData } from "../../data/actors.ts";
import { idOf } from "../../data/marker.ts";
import { readOption } from "../../rules/core/input.ts";
import { total } from "../../rules/core/parts.ts";
import { keysOf } from "../../rules/core/records.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { asRolled } from "../../rules/mechanics/conditions/rolls.ts";
import { SKILL_IDS } from "../../rules/model/characters/skills.ts";
import { checkOf, traitOf } from "../../rules/model/checks/rollable.ts";
import { ATTITUDES } from "../../rules/model/minds/attitude.ts";
import { AVATAR_POWER_LEVEL } from "../../rules/powers/advancement/restrictions.ts";
import { DATAMIND_USES } from "../../rules/procedures/campaign/datamind.ts";
import { DISPOSITION_LADDER, dispositionOf, HACKS } from "../../rules/procedures/campaign/hacking.ts";
import { signed, t } from "../../text/words.ts";
import type { PartView } from "../breakdown.ts";
import { byLabel, checkboxControl, choicesOf, type FormValues, selectControl, textIn } from "./controls.ts";
import {
  characterAt,
  openIntentForm,
  submitOrOverrule,
  targetedCharacters,
  titleFor,
} from "./intent-form.ts";

export function openDatamind(actor: string, typed: string): Promise<unknown> {
  const intent = {
    type: "datamind",
    actor,
    use: readOption(typed, "field.action", DATAMIND_USES),
    targets: [],
  } as const;
  if (intent.use !== "manual") return submitOrOverrule(intent);
  return openIntentForm({
    title: titleFor(t("datamind.manual"), actor),
    sections: () => [
      {
        id: "manual",
        controls: [
          selectControl("trait", byLabel(choicesOf("stat", SKILL_IDS)), undefined, {
            hint: t("form.operatorHint"),
          }),
        ],
      },
    ],
    intent: (values) => ({ ...intent, targets: targetedCharacters(), skill: textIn(values.trait) }),
  });
}

/** How the target's Datamind stands toward the hacker, and what a break-in must roll to better that. */
function hackFigures(actor: string, { hack, unresisting }: FormValues): PartView[] {
  const [target] = targetedCharacters().map(characterAt);
  if (!target) return [];
  const now = dispositionOf(target, actor, unresisting === true);
  const standing = { label: t("hacking.disposition"), value: t(`disposition.${now}`) };
  if (hack !== "breach") return [standing];
  const { parts } = checkOf(actor, traitOf(characterAt(actor), "computers"));
  return [
    standing,
    { label: t("skill.computers"), value: signed(total(asRolled(characterAt(actor), parts))) },
    ...ATTITUDES.slice(ATTITUDES.indexOf(now) + 1).flatMap((better) => {
      const dc = DISPOSITION_LADDER[now][better];
      return dc ? { label: t(`disposition.${better}`), value: t("card.dc", { dc }) } : [];
    }),
  ];
}

export const openHack = (actor: string): Promise<unknown> =>
  openIntentForm({
    title: titleFor(t("sheet.hack"), actor),
    sections: ({ hack }) => [
      {
        id: "hack",
        controls: [
          selectControl("hack", choicesOf("hack", keysOf(HACKS)), undefined, {
            hint: t(`hacking.${textIn(hack) ?? "breach"}`),
          }),
          game.user.isGM && checkboxControl("unresisting"),
        ],
      },
    ],
    figures: (values) => hackFigures(actor, values),
    intent: (values) => ({
      ...{ type: "hack", actor, targets: targetedCharacters() },
      ...{ hack: textIn(values.hack) ?? "breach", unresisting: values.unresisting === true || undefined },
    }),
  });

export const avatarOf = (actor: Actor.Implementation): Actor.Implementation | undefined =>
  game.actors.find(({ system }) => system instanceof NpcData && system.avatarOf === idOf(actor));

/** Opens a character's second self in Cyberspace, making it first if there is none. */
export async function openAvatar(actor: Actor.Implementation): Promise<void> {
  if (!avatarOf(actor) && !game.user.can("ACTOR_CREATE")) refuse("avatarNeedsGm");
  const data: object = {
    ...{
      type: "npc",
      name: t("sheet.avatarName", { name: actor.name }),
      img: actor.img,
      ownership: { ...actor.ownership },
    },
    system: { avatarOf: idOf(actor), powerLevel: AVATAR_POWER_LEVEL },
    prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY },
  };
  const avatar = avatarOf(actor) ?? (await Actor.implementation.create(data as Actor.CreateData));
  const sheet: unknown = avatar?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}
