import type { StatSource } from "../../rules/model/characters/character.ts";
import type { Power } from "../../rules/model/powers/power.ts";
import { orRefusal } from "../../rules/core/refusal.ts";
import { waitOf } from "../../rules/powers/advancement/ranks.ts";
import { t } from "../../text/words.ts";

/** The evolutions that have been taken. One that does nothing yet says so. */
export const evolutionNames = (user: StatSource, power: Power): string[] =>
  power.evolutions
    .filter(({ taken }) => taken)
    .map((evolution) =>
      orRefusal(() => waitOf(user, power, evolution))
        ? t("sheet.waiting", { name: evolution.name })
        : evolution.name,
    );
