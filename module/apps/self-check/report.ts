import { foundryVersion } from "../../compat/generation.ts";
import { t } from "../../text/words.ts";
import type { CheckResult } from "./runner.ts";

const LONGEST_DETAIL = 400;

/** Addresses, file paths, e-mail addresses and documents' ids. */
const LOCATORS =
  /\w+:\/\/\S+|(?:\b[A-Z]:|~)?(?:[\\/][\w.-]+){2,}|\S+@\S+|\b\d+(?:\.\d+){3}\b|\b(?=\w*\d)[A-Za-z0-9]{16}\b/g;

function worldNames(): string[] {
  const { users, actors, items, scenes, journal, macros, folders, world } = game;
  const held = [
    ...actors.contents.flatMap((actor) => actor.items.contents),
    ...scenes.contents.flatMap((scene) => scene.tokens.contents),
  ];
  const named: Iterable<{ name: string }>[] = [users, actors, items, scenes, journal, macros, folders, held];
  return [
    world.id,
    world.title,
    location.host,
    ...named.flatMap((list) => [...list].map(({ name }) => name)),
  ];
}

/** An error may come from Foundry or a module, and so may mention anything in the world. */
function withoutPrivate(text: string, names: readonly string[]): string {
  const literal = (name: string): string =>
    name.replace(/[^\p{L}\p{N}]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16) ?? ""}}`);
  const whole = (name: string): RegExp =>
    new RegExp(`(?<![\\p{L}\\p{N}])${literal(name)}(?![\\p{L}\\p{N}])`, "gu");
  return names
    .filter((name) => name && text.includes(name))
    .sort((a, b) => b.length - a.length)
    .reduce((rest, name) => rest.replace(whole(name), "…"), text.replace(LOCATORS, "…"))
    .slice(0, LONGEST_DETAIL);
}

export const failedFirst = <T extends { state: string }>(results: readonly T[]): T[] =>
  results.toSorted((a, b) => Number(b.state === "failed") - Number(a.state === "failed"));

export function resultCounts(results: readonly CheckResult[]): string {
  const count = (wanted: CheckResult["state"]): number =>
    results.filter(({ state }) => state === wanted).length;
  return t("selfCheck.tally", {
    passed: count("passed"),
    failed: count("failed"),
    skipped: count("skipped"),
  });
}

/** Plain text for a bug report. Of the world it tells only how many modules are active. */
export function reportOf(results: readonly CheckResult[]): string {
  const names = worldNames();
  const lines = failedFirst(results).map(({ id, state, detail }) =>
    [`${t(`selfCheck.state.${state}`)}: ${id}`, detail ? withoutPrivate(detail, names) : []]
      .flat()
      .join(" - "),
  );
  const about = {
    system: game.system.version,
    foundry: foundryVersion(),
    browser: navigator.userAgent.match(/(?:Firefox|Chrome|Electron|Version)\/\d+/g)?.join(" ") ?? "?",
    modules: game.modules.filter(({ active }) => active).length,
  };
  return [t("selfCheck.about", about), resultCounts(results), "", ...lines].join("\n");
}
