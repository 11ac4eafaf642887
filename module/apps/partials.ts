import { templatePath } from "../system.ts";

/** Loads some partials when it is first called, and again if that failed. Whatever uses one waits on that. */
function loaderOf(names: readonly string[]): () => Promise<unknown> {
  const paths = Object.fromEntries(names.map((name) => [`os/${name}`, templatePath(name)]));
  let loading: Promise<unknown> | undefined;
  const forget = (error: unknown): never => {
    loading = undefined;
    throw error;
  };
  return () => (loading ??= foundry.applications.handlebars.loadTemplates(paths).catch(forget));
}

export const loadCardPartials = loaderOf([
  "card/row",
  "card/lines",
  "card/buttons",
  "card/chips",
  "parts",
  "rule",
]);

const loadWindowPartials = loaderOf([
  "control",
  "input",
  "number",
  "palette",
  "pills",
  "empty",
  "scale",
  "actor/background",
  "actor/skill",
  "item/plan",
  "actor/usable",
  "actor/feat",
  "actor/mark",
  "actor/combat-actions",
  "actor/turn",
  "actor/item-tools",
  "loot/contents",
  "item/entries",
  "item/evolutions",
  "item/levels",
]);

export const loadPartials = (): Promise<unknown> => Promise.all([loadCardPartials(), loadWindowPartials()]);
