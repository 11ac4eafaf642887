import { idOf } from "../../data/marker.ts";
import { campaign } from "../../data/settings.ts";
import { actorOf } from "../../play/identity.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import { orRefusal, Refusal, refuse } from "../../rules/core/refusal.ts";
import { IMPOSABLE } from "../../rules/mechanics/conditions/inflict.ts";
import { TRAIT_IDS, traitLabel } from "../../rules/model/checks/rollable.ts";
import { isConditionId } from "../../rules/model/conditions/table.ts";
import { counted, reasonText, t, textOf } from "../../text/words.ts";
import { rollTrait } from "../forms/check.ts";
import {
  openHarm,
  openImpose,
  openRequest,
  partyMembers,
  selectedCharacters,
  targetedOrSelected,
} from "../forms/gm.ts";
import { submitOrOverrule } from "../forms/intent-form.ts";
import { readCheck, readCondition, readDamage } from "./link-parser.ts";
import { LINK_PATTERN } from "./link-pattern.ts";

/** A check, damage or a condition that a text calls for. */
interface TextLink {
  readonly icon: string;
  readonly label: string;
  readonly tip?: string;
  readonly gmOnly?: boolean;
  /** `quick` skips the dialog. */
  readonly run: (quick: boolean) => unknown;
}

const withDc = (name: string, dc?: number): string =>
  dc === undefined ? name : t("journal.withDc", { name, dc });

function ownCharacter(): string {
  const { character } = game.user;
  return selectedCharacters()[0] ?? (character ? idOf(character) : refuse("noCharacter"));
}

function checkLink(text: string): TextLink {
  const traits = TRAIT_IDS.map((id) => ({ id, name: textOf(traitLabel(id)) }));
  const { trait: subject, dc } = readCheck(text, traits);
  const trait = subject.id;
  return {
    icon: "fa-dice-d20",
    label: withDc(subject.name, dc),
    run(quick) {
      if (!game.user.isGM) return rollTrait(ownCharacter(), trait, quick, dc);
      const heroes = selectedCharacters().filter((one) => String(actorOf(one)?.type) === "character");
      const who = heroes.length ? heroes : partyMembers();
      return quick
        ? submitOrOverrule({ type: "request", targets: who, trait, dc, secretDc: true })
        : openRequest({ trait, dc, who });
    },
  };
}

function damageLink(text: string): TextLink {
  const terms = readDamage(text);
  const { amount, lethal, damageType: type, save, dc, onSave } = terms;
  const damage = t(lethal ? "journal.lethal" : "journal.nonlethal", {
    amount: type ? t("journal.typed", { amount, type }) : amount,
  });
  return {
    icon: "fa-burst",
    label: save ? t(`journal.saveFor.${onSave}`, { damage, save: withDc(t(`save.${save}`), dc) }) : damage,
    gmOnly: true,
    run: (quick) =>
      quick ? submitOrOverrule({ ...terms, type: "harm", targets: targetedOrSelected() }) : openHarm(terms),
  };
}

function conditionLink(text: string): TextLink {
  const listed = IMPOSABLE.map((id) => ({ id, name: t(`condition.${id}`) }));
  const { what, ...terms } = readCondition(text, [...listed, ...campaign().complexConditions]);
  const { save, dc, rounds } = terms;
  const details = [save && withDc(t(`save.${save}`), dc), rounds && counted("unit.round", rounds)].filter(
    Boolean,
  );
  return {
    icon: "fa-head-side-virus",
    label: details.length ? `${what.name} (${details.join(", ")})` : what.name,
    tip: isConditionId(what.id) ? t(`conditionText.${what.id}`) : undefined,
    gmOnly: true,
    // These two cannot be imposed without answers that only the dialog asks for.
    run: (quick) =>
      quick && what.id !== "pushed" && what.id !== "weakened"
        ? submitOrOverrule({ ...terms, type: "impose", what: what.id, targets: targetedOrSelected() })
        : openImpose(what.id, undefined, terms),
  };
}

const LINK_KINDS: Readonly<Record<string, (text: string) => TextLink>> = {
  check: checkLink,
  damage: damageLink,
  condition: conditionLink,
};

function parseLink(written: string): TextLink {
  const [, kind = "", text = ""] = LINK_PATTERN.exec(written) ?? [];
  return LINK_KINDS[kind.toLowerCase()]?.(text) ?? refuse("notALink", { link: literalLabel(written) });
}

export function followLink(written: string, quick: boolean): unknown {
  const link = parseLink(written);
  return link.gmOnly && !game.user.isGM ? refuse("gmOnly") : link.run(quick);
}

function chip(
  tag: string,
  icon: string,
  text: string,
  attributes: Record<string, string | undefined>,
): HTMLElement {
  const [element, mark] = [document.createElement(tag), document.createElement("i")];
  mark.className = `fa-solid ${icon}`;
  mark.ariaHidden = "true";
  element.append(mark, text);
  for (const [name, value] of Object.entries({ class: "os-call", ...attributes }))
    if (value) element.setAttribute(name, value);
  return element;
}

export function enricher([written, , , ownLabel]: RegExpMatchArray): HTMLElement {
  const link = orRefusal(() => parseLink(written));
  if (link instanceof Refusal)
    return chip("span", "fa-triangle-exclamation", `${written} ${reasonText(link.reason)}`, {
      class: "os-call os-miswritten",
    });
  const [label, tip] = [ownLabel?.trim() || link.label, { "data-tooltip-text": link.tip }];
  return link.gmOnly && !game.user.isGM
    ? chip("span", link.icon, label, tip)
    : chip("a", link.icon, label, { ...tip, role: "button", tabindex: "0", "data-os-call": written });
}
