import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { importAll, importOne } from "./importing.ts";
import { orRefusal, Refusal } from "../../module/rules/core/refusal.ts";
import { IMPORT_LIMITS } from "../../module/stat-blocks/split.ts";
import { MIRE_HULK, PIT_BULLY, SKY_MARSHAL } from "./blocks.ts";

const BLOCKS = [MIRE_HULK, SKY_MARSHAL, PIT_BULLY];
const ALL = BLOCKS.join("\n\n");
const SEED = { seed: 20_260, numRuns: 25 };

const gist = (text) => importAll(text).map((npc) => [npc.written(), ...npc.unread].join("\n").toLowerCase());
const CLEAN = gist(ALL);

const wrapped = (text, width) =>
  text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "gm"), "$1\n").replace(/\n\n/g, "\n");

test.each([
  ["a byte-order mark and Windows line ends", `\uFEFF${ALL.replaceAll("\n", "\r\n")}\r\n`],
  ["capitals", ALL.toUpperCase()],
  ["small letters", ALL.toLowerCase()],
  ["minus signs", ALL.replaceAll("–", "−")],
  ["hyphens", ALL.replace(/[–—]/g, "-")],
  ["double hyphens", ALL.replace(/[–—]/g, "--")],
  ["ligatures", ALL.replaceAll("fi", "ﬁ").replaceAll("fl", "ﬂ").replaceAll("ft.", "ft.")],
  ["non-breaking and doubled spaces", ALL.replaceAll("; ", ";  ").replaceAll(" +", "\u00a0+")],
  ["no spaces after semicolons", ALL.replaceAll("; ", ";")],
  ["soft hyphens", ALL.replaceAll("Defense", "De\u00adfense").replaceAll("resistance", "re\u00ad\nsistance")],
  [
    "hyphenated line ends",
    ALL.replaceAll("Defense", "De-\nfense")
      .replaceAll("melee", "me-\nlee")
      .replaceAll("Initiative", "Initia-\ntive"),
  ],
  ["a field to a line", ALL.replaceAll("; ", "\n")],
  [
    "colons after labels",
    ALL.replace(/\b(CR|HD|hp|Init|Spd|Defense|BAB|Grap|Atk|SQ|AL|Str|Dex(?= \d)|Fort) /g, "$1: "),
  ],
  ["the name on its own line", ALL.replaceAll(": CR", "\nCR")],
  [
    "labels in words",
    ALL.replaceAll("; Init", "; Initiative")
      .replaceAll("; Spd", "; Speed")
      .replaceAll("; HD", "; Hit Dice")
      .replaceAll("; BAB", "; Base Attack")
      .replaceAll("; SV", "; Saves"),
  ],
  [
    "Markdown",
    ALL.replace(/^(.+?:)/gm, "**$1**").replaceAll("Listen", "[Listen](https://example.com/listen)"),
  ],
  ["forum tags", ALL.replace(/^(.+?:)/gm, "[b]$1[/b]")],
  ["HTML", ALL.replace(/^(.+?:)(.*)/gm, "<p><b>$1</b>$2</p>")],
  ["a narrow column", wrapped(ALL, 28)],
  ["everything on one line", ALL.replace(/\n+/g, " ")],
])("%s changes nothing", (_, text) => expect(gist(text)).toEqual(CLEAN));

test("lines may break at any space", () =>
  fc.assert(
    fc.property(fc.infiniteStream(fc.nat(5)), (breaks) => {
      expect(gist(ALL.replace(/ /g, () => (breaks.next().value ? " " : "\n")))).toEqual(CLEAN);
    }),
    SEED,
  ));

const [name, figures] = MIRE_HULK.split(".\n")[0].split(": ");
const fields = figures.split("; ");
const lists = MIRE_HULK.slice(MIRE_HULK.indexOf("\n"));

test("fields may come in any order", () =>
  fc.assert(
    fc.property(fc.shuffledSubarray(fields, { minLength: fields.length }), (order) => {
      expect(gist(`${name}: ${order.join("; ")}.${lists}`)).toEqual([CLEAN[0]]);
    }),
    SEED,
  ));

test("any field may be missing", () => {
  for (const gone of fields.filter((field) => !field.startsWith("hp"))) {
    const [hulk, marshal] = importAll(
      `${name}: ${fields.filter((field) => field !== gone).join("; ")}.${lists}\n${SKY_MARSHAL}`,
    );
    expect([gone, hulk.source.name, hulk.system.health.max, marshal.source.name]).toEqual([
      gone,
      "Mire Hulk",
      61,
      "Sky Marshal",
    ]);
  }
});

test("the longer form, with a name before each attack, is read too", () => {
  const npc = importOne(
    "Reef Hound\nMedium magical beast\nHit Dice: 3d10+6 (22 hp)\nInitiative: +2\nSpeed: 40 ft. (8 squares)\nArmor Class: 15 (+2 Dex, +3 natural), touch 12, flat-footed 13\nBase Attack/Grapple: +3/+5\nAttack: Bite +5 melee (1d6+3)\nSpace/Reach: 5 ft./5 ft.\nSaves: Fort +5, Ref +5, Will +2\nAbilities: Str 14, Dex 15, Con 14, Int 2, Wis 12, Cha 6\nChallenge Rating: 2",
  );
  expect(npc.unread).toEqual([]);
  expect(npc.written()).toMatch(
    /^Reef Hound: CR 2; Medium-size magical beast; .*hp 22; .*Spd 40 ft.; Defense 15, touch 12, flat-footed 13 .*BAB \+3; Grap \+5; Atk \+5 melee \(1d6\+3, Bite\)/,
  );
});

test.each([
  ["", "noStatBlock"],
  [" \n ", "noStatBlock"],
  ["The troll has 63 hit points and a bad temper. Its Defense is high.", "notAStatBlock"],
  ["Str 12, Dex 14, Con 10", "notAStatBlock"],
  ["x".repeat(IMPORT_LIMITS.characters + 1), "statBlockSize"],
  ["Rat: CR 1; hp 1; Init +1.\n".repeat(IMPORT_LIMITS.blocks + 1), "statBlockCount"],
])("text %# is refused, and says why", (text, key) =>
  expect(orRefusal(() => importAll(text)).reason.key).toBe(key),
);

test("a damaged block is imported as valid data, or refused", () => {
  const scrap = fc.oneof(
    fc.constantFrom(...ALL.split(/(?=[ (;,])/)),
    fc.constantFrom(
      "(",
      ")",
      ":",
      "\n",
      "-",
      "0",
      "99999999",
      "0d0",
      "999d999",
      "1/0",
      "$&",
      "constructor",
      "__proto__",
    ),
    fc.string({ unit: "binary", maxLength: 5 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(1200), fc.nat(12), scrap), { minLength: 1, maxLength: 12 });
  let imported = 0;
  fc.assert(
    fc.property(fc.constantFrom(...BLOCKS), edits, (block, changes) => {
      const text = changes.reduce((so, [at, cut, put]) => so.slice(0, at) + put + so.slice(at + cut), block);
      const result = orRefusal(() => importAll(text).map((npc) => npc.written()));
      if (result instanceof Refusal) expect(result.reason.key).toBe("notAStatBlock");
      else imported += 1;
    }),
    { ...SEED, numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
  );
  expect(imported).toBeGreaterThan(100);
});
