import { expect, test } from "@jest/globals";
import { forbiddenMove } from "../../../module/rules/mechanics/actions/limits.ts";
import { loadParts, speedOf } from "../../../module/rules/model/characters/movement.ts";
import { CONDITION_IDS, CONDITIONS, type ConditionId } from "../../../module/rules/model/conditions/table.ts";
import { total } from "../../../module/rules/core/parts.ts";
import { homebrew, refusal, weapon, World } from "../world.ts";

const thought = homebrew("thought", {
  mental: true,
  group: "alteration",
  action: "free",
  reach: "self",
  ranks: 6,
});

function afflicted(condition?: string) {
  const world = new World({
    hero: { dex: 14, weapons: [weapon("club")], powers: [thought], at: [5, 5] },
    foe: { at: [6, 5] },
  });
  world.fight("hero", "foe").rounds(1);
  if (condition) world.impose("hero", condition, { attackRank: 2 });
  return world;
}

/** Everything that a condition could change, each read from a fresh world. */
function profileOf(condition?: string) {
  const world = () => afflicted(condition);
  const can = (...acts: ((world: World) => unknown)[]) => {
    const fresh = world();
    return !refusal(() => acts.forEach((act) => act(fresh)));
  };
  const act = (name: "move" | "standard") => (on: World) =>
    on.play({ type: "act", actor: "hero", act: name }, { d20: 20 });
  const overrule = true;
  const save = world().check("hero", "will", { dc: 2 });
  const use = world().use("hero", "thought", { overrule }, { activation: 12 });
  const incoming = world().attack("foe", "hero", { overrule }).rollsOf("attack").at(0);
  const outgoing = world().attack("hero", "foe", { overrule }).roll("attack");
  const moved = world().play({ type: "act", actor: "hero", act: "move", overrule }, { d20: 20 });
  return {
    turn: [can(act("move"), act("standard")), can(act("standard")), can(act("move"))].filter(Boolean).length,
    thinks: can((on) => on.use("hero", "thought")),
    walks: !forbiddenMove(world().get("hero"), 5),
    wields: can((on) => on.check("hero", "treatInjury", { takes: "free" })),
    speaks: can((on) => on.check("hero", "diplomacy", { takes: "free" })),
    notices: can((on) => on.check("hero", "notice")),
    save: save.roll().modifier,
    succeeds: save.roll().success,
    toughness: world().check("hero", "toughness").roll().modifier,
    helpless: world().check("hero", "will", { dc: 11 }).roll().degrees < -4,
    bruises: save.world.conditions("hero").filter((id) => id === "bruised").length,
    strains: moved.rollsOf("dying").length > 0,
    guided: moved.notes.find((key) => key.startsWith("influence")),
    attack: outgoing.modifier,
    blind: outgoing.missChance === 50,
    defense: world().defense("hero"),
    toBeHit: incoming?.modifier ?? 0,
    speed: speedOf(world().get("hero")),
    load: total(loadParts(world().get("hero"))),
    activation: use.rollsOf("activation").length > 0,
    level: use.note("used")?.level,
  };
}

const HEALTHY: ReturnType<typeof profileOf> = {
  ...{
    turn: 3,
    thinks: true,
    walks: true,
    wields: true,
    speaks: true,
    notices: true,
    save: 0,
    succeeds: true,
  },
  ...{
    toughness: 0,
    helpless: false,
    bruises: 0,
    strains: false,
    guided: undefined,
    attack: 0,
    blind: false,
  },
  ...{ defense: 12, toBeHit: 0, speed: 30, load: 100, activation: false, level: "level.3" },
};

const checks = (penalty: number) => ({ save: penalty, toughness: penalty, attack: penalty });
const staggered = { turn: 1 };
const stunned = { turn: 0, thinks: false, walks: false, wields: false, speaks: false, notices: false };
const defenseless = { defense: 10 };
const unaware = { notices: false, speaks: false, blind: true };
const unconscious = { ...stunned, ...defenseless, ...unaware };
// Rank -5 is 6 inches and a pound and a half.
const depleted = { ...checks(-5), defense: 5, speed: 0, load: 1, walks: false };
const [impaired, disabled] = [checks(-2), checks(-5)];
const impotent = { ...disabled, succeeds: false };
const critical = { bruises: 1, strains: true };
const helpless = { ...defenseless, helpless: true };
const restricted = { wields: false };
const immobile = { walks: false, speed: 0 };

/** Each entry's tier, and how it differs from health. A turn of 3 has both actions, 2 either one, 1 a move. */
const ENTRIES: [ConditionId, number, Partial<typeof HEALTHY>][] = [
  ["dazed", 1, { turn: 2 }],
  ["staggered", 2, staggered],
  ["stunned", 3, stunned],
  ["unconscious", 4, unconscious],
  ["fatigued", 1, { speed: 15, load: 50 }],
  ["exhausted", 2, { speed: 6, load: 25 }],
  ["depleted", 3, depleted],
  ["spent", 4, { ...depleted, ...stunned }],
  ["impaired", 1, impaired],
  ["disabled", 2, disabled],
  ["impotent", 3, impotent],
  ["incapacitated", 4, { ...impotent, ...staggered, ...defenseless }],
  ["influenced", 1, { guided: "influence1" }],
  ["compelled", 2, { guided: "influence2" }],
  ["controlled", 3, { guided: "influence3" }],
  ["commanded", 4, { guided: "influence4" }],
  ["injured", 1, { bruises: 1 }],
  ["wounded", 2, { bruises: 1 }],
  ["critical", 3, critical],
  ["dying", 4, { ...critical, ...staggered, ...disabled }],
  ["suppressed", 1, { activation: true }],
  // 12 + 6 ranks beats DC 15 by 3, and 3 ranks are level II.
  ["drained", 2, { activation: true, level: "level.2" }],
  ["neutralized", 3, { thinks: false }],
  ["powerless", 4, { thinks: false, ...staggered, ...disabled }],
  ["vulnerable", 1, { toBeHit: 5 }],
  ["defenseless", 2, defenseless],
  ["helpless", 3, helpless],
  ["exposed", 4, { ...helpless, ...disabled, activation: true, level: undefined }],
  ["bruised", 0, { toughness: -1, bruises: 1 }],
  ["crippled", 0, {}],
  ["hampered", 0, {}],
  ["hindered", 0, { speed: 15 }],
  ["weakened", 0, { attack: -1, load: 80 }],
  ["disarmed", 0, {}],
  ["pushed", 0, {}],
  ["prone", 0, { attack: -5, toBeHit: 5, speed: 6 }],
  ["mute", 0, { speaks: false }],
  ["restricted", 0, restricted],
  ["revealed", 0, {}],
  ["immobile", 1, immobile],
  ["unaware", 2, { ...unaware, toBeHit: 2 }],
  ["dead", 0, { ...stunned, blind: true }],
  ["entranced", 2, stunned],
  ["restrained", 2, { toBeHit: 5, ...impaired, speed: 15, ...restricted }],
  ["asleep", 3, unconscious],
  ["bound", 3, { ...defenseless, ...immobile, ...impaired, ...restricted }],
  // The one action left is a standard action of the mind.
  ["paralyzed", 3, { turn: 1, walks: false, wields: false, ...defenseless }],
];

test("there are 47 conditions, and five statuses beside them", () => {
  expect(ENTRIES).toHaveLength(47);
  expect([...ENTRIES.map(([id]) => id), "flatfooted", "invisible", "hidden", "flying", "grappled"]).toEqual(
    CONDITION_IDS,
  );
});

test("a healthy character", () => {
  expect(profileOf()).toEqual(HEALTHY);
});

// What the entries with no difference here do is tested with recovery, pushes, disarming and concealment.
test.each(ENTRIES)("%s is tier %i, and does this and no more: %j", (id, tier, difference) => {
  expect(CONDITIONS[id].tier).toBe(tier);
  expect(profileOf(id)).toEqual({ ...HEALTHY, ...difference });
});
