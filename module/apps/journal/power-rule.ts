import { dataOf } from "../../data/actors.ts";
import { actorOf } from "../../play/identity.ts";
import type { Card } from "../../rules/cards/card.ts";
import { literalText, shownLabel } from "../../rules/core/parts.ts";
import { effectsInForce } from "../../rules/model/characters/boosts.ts";
import { documentsIn, flagOf, showJournal } from "./packs.ts";
import { openRule } from "./rules.ts";

const PREFIX = "power?";

/** What the build notes on a page of the Book of Powers about each power on it. */
interface BookEntry {
  readonly name: string;
  readonly type: string;
  readonly uuid: string;
}

function powerOn({ intent, title }: Card): { item?: string; name?: string } | undefined {
  if (intent.type === "power" || intent.type === "surge" || intent.type === "charge")
    return { item: intent.item, name: literalText(title) };
  if (intent.type !== "direct") return undefined;
  const stats = dataOf(actorOf(intent.actor))?.stats;
  const mark = stats && effectsInForce(stats).find(({ id }) => id === intent.mark);
  return mark && { item: mark.power?.id, name: literalText(shownLabel(mark.cause)) };
}

/** A link to the rule of the power that a card plays, if it plays one. */
export function powerRuleOf(card: Card): string | undefined {
  const { item = "", name } = powerOn(card) ?? {};
  return name && PREFIX + new URLSearchParams({ who: card.intent.actor ?? "", item, name }).toString();
}

async function openPowerRule(query: URLSearchParams): Promise<unknown> {
  const item = actorOf(query.get("who") ?? "")?.items.get(query.get("item") ?? "");
  const entries = (await documentsIn<JournalEntry.Implementation>("rules"))
    .flatMap(({ pages }) => pages.contents)
    .flatMap((page) => ((flagOf(page, "powers") ?? []) as BookEntry[]).map((entry) => ({ ...entry, page })));
  // An AP power and a ranked one may share a name.
  const named = entries.filter(({ name }) => name === query.get("name"));
  const found =
    entries.find(({ uuid }) => uuid === item?._stats.compendiumSource) ??
    named.find(({ type }) => type === item?.type) ??
    named[0];
  if (found) {
    const anchor = JournalEntryPage.implementation.slugifyHeading(found.name);
    return showJournal(found.page.parent, { pageId: found.page.id, anchor });
  }
  // A power that is not in the book is its own rule.
  const sheet = item?.sheet as foundry.applications.api.ApplicationV2 | undefined;
  return sheet && item?.testUserPermission(game.user, "OBSERVER")
    ? sheet.render({ force: true })
    : openRule("playing#powers-and-attacks");
}

/** Follows a book icon, to a power's rule or to a page of the manual. */
export const followRuleLink = (link: string): Promise<unknown> =>
  link.startsWith(PREFIX) ? openPowerRule(new URLSearchParams(link.slice(PREFIX.length))) : openRule(link);
