import { FOES, FRAIL, GMS, HEROES, LEAVINGS, WEAVER } from "./cast.ts";
import type { Chance } from "./chance.ts";

export interface Action {
  kind: string;
  user: string;
  /** Runs in the user's page. It returns the id of the card concerned, or false if it found nothing to do. */
  script: string;
  /** The type of the card that it must make, unless it is refused. */
  posts?: string;
}

const PLAYERS = Object.keys(HEROES);
const EVERYONE = [...Object.values(HEROES), ...FOES];

const POWERS: Record<string, string[]> = {
  Kestrel: ["Bolt", "Bolt", "Blast", "Force Field"],
  Wren: ["Bolt", "Bolt", "Blast"],
  Mira: ["Shock", "Bolt", "Ability Boost"],
  "Captain Vane": ["Bolt", "Bolt", "Bolt", "Blast", "Armor"],
};

function seated({ pick }: Chance) {
  const user = pick([...PLAYERS, ...PLAYERS, ...GMS, ...GMS]);
  return { user, name: HEROES[user] ?? "Captain Vane" };
}

function aimOf(power: string, name: string, { pick }: Chance): string {
  if (power === "Blast") return `targets: [], area: { x: ${pick([350, 450, 550])}, y: 750 }`;
  if (power === "Force Field" || power === "Armor") return "targets: []";
  const others = [...EVERYONE, "Wren", "Wren"].filter((other) => other !== name);
  return `targets: [token("${pick(power === "Ability Boost" ? ["Kestrel", "Wren"] : others)}")]`;
}

const NEWEST = "game.messages.contents.slice(-8).reverse()";
const UNFINISHED = `game.messages.filter(({ system }) => system.card.rows.some(({ state }) => ["waiting", "pending"].includes(state)))`;

/** Presses a button on the first of these cards to have one, and waits until it changes or the user is told why not. */
const press = (cards: string, selector: string, nth: number) => `
  for (const message of ${cards}) {
    const state = () => JSON.stringify([message._source, soak.warnings]);
    const before = state();
    const buttons = (await message.renderHTML()).querySelectorAll('${selector}');
    if (!buttons.length) continue;
    buttons[${nth} % buttons.length].click();
    await soak.until(() => state() !== before);
    return message.id;
  }
  return false;`;

/** A question from someone who has since been deleted has no answer, so a GM takes that card back. */
export const answerOldest = (nth: number) => `
  for (const message of game.user.isGM ? ${UNFINISHED} : []) {
    const maker = message.system.card.intent.actor;
    if (maker && !fromUuidSync(maker, { strict: false })) await api.undo(message);
  }
  ${press(UNFINISHED, "[data-state=waiting] > div > [data-os=choose], [data-os=apply]", nth)}`;

/** Puts `scene`, one of its `weaver`s and one of its `construct`s in scope. */
const onASideScene = ({ below }: Chance) => `
  const any = (list) => list[${below(60)} % list.length];
  const scenes = game.scenes.filter(({ active }) => !active);
  const scene = any(scenes);
  const weaver = any(scene.tokens.filter(({ name, actor }) => name === "${WEAVER}" && !actor.statuses.has("dead")));
  const construct = any(scene.tokens.filter(({ actor }) => actor?.type === "construct"));`;

const COPY_WEAVER = `await scene.createEmbeddedDocuments("Token", [(weaver ?? scene.tokens.getName("${WEAVER}"))?.toObject() ?? { name: "${WEAVER}", actorId: game.actors.getName("${WEAVER}").id }]);`;

const UPHEAVALS = [
  `await weaver?.actor.toggleStatusEffect("dead");`,
  `await weaver?.delete();`,
  `await construct?.delete();`,
  `if (construct) await scene.createEmbeddedDocuments("Token", [construct.toObject()]);`,
  COPY_WEAVER,
  COPY_WEAVER,
  `const wren = scene.tokens.getName("Wren"); await wren?.delete(); await scene.createEmbeddedDocuments("Token", wren ? [wren.toObject()] : []);`,
  `if (scenes.length > 2) await scene.delete(); else await scene.clone({}, { save: true });`,
  `await (await actor("Wren").clone({ name: "Twin" }, { save: true })).importFromJSON(JSON.stringify({ ...actor("Mira").toObject(), name: "Twin" }));`,
];

/** The committer tidies up by itself, and may delete a construct or a copied marker just before the GM's hand does. */
const unlessGone = (script: string) => `
  try { ${script} } catch (error) {
    if (!/^(Token|ActiveEffect) "\\w+" does not exist$/.test(error.message)) throw error;
    return false;
  }`;

/** The dead take no harm, and make no card. Anyone may be dead by now, since an Injury kills at any Health. */
const harm = (victim: string, amount: string) =>
  `return (await api.harm(actor("${victim}"), { amount: "${amount}" }))?.id ?? false;`;

const MAKERS: Record<string, [weight: number, make: (chance: Chance) => Omit<Action, "kind">]> = {
  power: [
    24,
    (chance) => {
      const { user, name } = seated(chance);
      const power = chance.pick(POWERS[name]!);
      const effort = name === "Mira" && chance.below(2) ? ", effort: { heroPoints: 1 }" : "";
      const options = `{ ${aimOf(power, name, chance)}${effort} }`;
      const script = `return (await api.usePower(item("${name}", "${power}"), ${options}))?.id`;
      return { user, script, posts: "power" };
    },
  ],
  check: [
    10,
    (chance) => {
      const { user, name } = seated(chance);
      const options = `{ skill: "${chance.pick(["notice", "stealth", "climb"])}", dc: ${chance.below(25)} }`;
      return {
        user,
        script: `return (await api.rollCheck(actor("${name}"), ${options}))?.id`,
        posts: "check",
      };
    },
  ],
  harm: [
    14,
    (chance) => {
      const { user, name } = seated(chance);
      const victim = GMS.includes(user) ? chance.pick(EVERYONE) : name;
      return { user, script: harm(victim, chance.pick(["3", "7", "2d6"])), posts: "harm" };
    },
  ],
  // It asks for a hero point against death, and later rows queue behind that.
  deathblow: [
    4,
    ({ pick }) => ({
      user: pick(GMS),
      posts: "harm",
      script: `
        await actor("${FRAIL}").toggleStatusEffect("dead", { active: false });
        ${harm(FRAIL, "150")}`,
    }),
  ],
  condition: [
    6,
    (chance) => {
      const { user, name } = seated(chance);
      return { user, script: `await actor("${name}").toggleStatusEffect("prone")` };
    },
  ],
  undo: [
    10,
    ({ pick, below }) => ({
      user: pick(GMS),
      script: `
        const message = game.messages.contents.at(-1 - ${below(12)});
        return message ? (await api.undo(message)).id : false;`,
    }),
  ],
  undoRow: [
    3,
    ({ pick, below }) => ({ user: pick(GMS), script: press(NEWEST, "[data-os=undo][data-row]", below(12)) }),
  ],
  reroll: [
    10,
    (chance) => ({ ...seated(chance), script: press(NEWEST, ".os-line [data-os=choose]", chance.below(12)) }),
  ],
  answer: [
    10,
    ({ pick, below }) => ({ user: pick([...GMS, ...GMS, "Player3"]), script: answerOldest(below(12)) }),
  ],
  turn: [6, ({ pick }) => ({ user: pick(GMS), script: "await game.combat.nextTurn()" })],
  leave: [
    8,
    (chance) => ({
      user: chance.pick(GMS),
      posts: "power",
      script: `${onASideScene(chance)}
        const power = weaver?.actor.items.getName("${chance.pick(LEAVINGS)}");
        const wren = scene.tokens.getName("Wren");
        const area = power?.name === "Lift" ? undefined : { x: 850, y: ${chance.pick([650, 750, 850])} };
        return power && wren ? (await api.usePower(power, { targets: [wren], area, level: 1 }))?.id : false;`,
    }),
  ],
  upheaval: [
    9,
    (chance) => ({
      user: chance.pick(GMS),
      script: onASideScene(chance) + unlessGone(chance.pick(UPHEAVALS)),
    }),
  ],
  sideFight: [
    5,
    (chance) => ({
      user: chance.pick(GMS),
      script: `${onASideScene(chance)}
        const old = game.combats.find((combat) => combat.scene === scene);
        if (old) return void (await old.${chance.pick(["nextTurn", "nextRound", "nextRound", "delete"])}());
        const combat = await Combat.implementation.create({ scene: scene.id });
        await combat.createEmbeddedDocuments("Combatant", scene.tokens.filter(({ actor }) => actor?.type !== "construct")
          .map(({ id, actorId }, index) => ({ tokenId: id, sceneId: scene.id, actorId, initiative: index })));
        await combat.startCombat();`,
    }),
  ],
};

/** They change documents directly, and two at once could pull one from under the other. */
export const ONE_AT_A_TIME = ["leave", "upheaval", "sideFight"];

export const KINDS = Object.keys(MAKERS);

const BAG = KINDS.flatMap((kind) => Array<string>(MAKERS[kind]![0]).fill(kind));

export function drawAction(chance: Chance): Action {
  const kind = chance.pick(BAG);
  return { kind, ...MAKERS[kind]![1](chance) };
}
