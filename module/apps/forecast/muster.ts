import { levelOf } from "../../compat/levels.ts";
import { dataOf } from "../../data/actors.ts";
import { scenarioOn } from "../../play/forecast/scene.ts";
import { idOfToken } from "../../play/identity.ts";
import { documentPosition, feetPerUnit } from "../../play/map.ts";
import { characterOf } from "../../play/snapshot.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { recruitPrefix, type Troop, withTroops } from "../../rules/forecast/lineup.ts";
import type { Scenario } from "../../rules/forecast/scenario.ts";
import type { MapToken } from "../../rules/model/map/map.ts";

type Fighter = TokenDocument.Implementation;

/** The foes that share an actor. */
export interface FoeGroup {
  readonly actor: Actor.Implementation;
  tokens: Fighter[];
  count: number;
}

const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;

const canFight = (token: Fighter): boolean =>
  ["character", "npc"].includes(String(token.actor?.type)) && !token.hasStatusEffect("dead");

const isFriend = ({ disposition, actor }: Fighter): boolean =>
  disposition === FRIENDLY || (disposition !== HOSTILE && actor?.type === "character");

/** A linked character fights once, however many tokens it has. */
const distinct = (tokens: readonly Fighter[]): Fighter[] =>
  tokens.filter((token) => tokens.find((other) => idOfToken(other) === idOfToken(token)) === token);

function tokensFor({ combat, party }: ForecastStart, scene: Scene.Implementation): Fighter[] {
  if (party) return scene.tokens.filter((token) => party.includes(idOfToken(token) ?? ""));
  if (combat)
    return combat.combatants.contents.flatMap(({ token, isDefeated }) => (token && !isDefeated ? token : []));
  return canvas.ready ? (canvas.tokens?.controlled ?? []).map(({ document }) => document) : [];
}

export const isUnique = ({ tokens }: FoeGroup): boolean => tokens.some(({ actorLink }) => actorLink);

/** Who is in a forecast, as the GM has set it. It holds documents, and reads them afresh for each run. */
export class Muster {
  readonly scene: Scene.Implementation;
  readonly groups: FoeGroup[] = [];
  #heroes: Fighter[];

  constructor(start: ForecastStart) {
    const scene = start.combat?.scene ?? game.scenes.current ?? refuse("forecastNoScene");
    const picked = distinct(
      tokensFor(start, scene).filter((token) => token.parent === scene && canFight(token)),
    );
    const side = (isIn: (token: Fighter) => boolean, isOnScene: (token: Fighter) => boolean): Fighter[] =>
      picked.some(isIn)
        ? picked.filter(isIn)
        : distinct(scene.tokens.filter((token) => canFight(token) && isOnScene(token)));
    const isHero = (token: Fighter): boolean => start.party !== undefined || isFriend(token);
    this.scene = scene;
    this.#heroes = side(isHero, isFriend);
    if (!this.#heroes.length) refuse("forecastNeedsSides");
    const foes = side(
      (token) => !isHero(token),
      ({ disposition }) => disposition === HOSTILE,
    );
    for (const token of foes.filter(
      (foe) => !this.#heroes.some((hero) => idOfToken(hero) === idOfToken(foe)),
    )) {
      const actor = game.actors.get(token.actorId ?? "");
      if (actor) this.add(actor).tokens.push(token);
    }
  }

  get heroes(): readonly Fighter[] {
    return this.#heroes;
  }

  /** Whether the map has other foes on it than the forecast has. */
  get differsFromMap(): boolean {
    return this.groups.some(({ tokens, count }) => count !== tokens.length);
  }

  add(actor: Actor.Implementation): FoeGroup {
    if (!dataOf(actor) || !["character", "npc"].includes(String(actor.type))) refuse("notACharacter");
    const group = this.groups.find((one) => one.actor.uuid === actor.uuid) ?? { actor, tokens: [], count: 0 };
    if (!this.groups.includes(group)) this.groups.push(group);
    group.count = isUnique(group) ? 1 : group.count + 1;
    return group;
  }

  /** The fight with everyone who is on the map, and the troops from which any other lineup is made. */
  read(): { scenario: Scenario; troops: Troop[] } {
    const isThere = (token: Fighter): boolean =>
      this.scene.tokens.has(token.id ?? "") && idOfToken(token) !== undefined;
    this.#heroes = this.#heroes.filter(isThere);
    for (const group of this.groups) group.tokens = group.tokens.filter(isThere);
    const foes = this.groups.flatMap(({ tokens }) => tokens);
    const scenario = scenarioOn(this.scene, [this.#heroes, foes]);
    const placeOf = (token: Fighter | undefined): MapToken =>
      scenario.map.tokens.find(({ id }) => id === token?.uuid) ?? refuse("forecastNeedsSides");
    const troops = this.groups.map((group): Troop => {
      const { actor, tokens, count } = group;
      const present = tokens.flatMap((token) => idOfToken(token) ?? []);
      const character = !isUnique(group) && characterOf(actor, new Map());
      if (!character) return { present, count };
      const { width, height } = actor.prototypeToken;
      const size = tokens.length
        ? {}
        : { width: width * scenario.map.space, height: height * scenario.map.space };
      const token = { ...placeOf(tokens[0] ?? foes[0] ?? this.#heroes[0]), ...size, name: actor.name };
      return { present, count, recruit: { character: structuredClone(character), token } };
    });
    return { scenario, troops };
  }

  /** Makes the map match: newcomers are put where they were forecast, and those left out are hidden, never deleted. */
  async place(): Promise<void> {
    const { scenario, troops } = this.read();
    const { tokens: planned } = withTroops(scenario, troops).map;
    const [model] = this.groups.flatMap(({ tokens }) => tokens);
    const combat = model?.combatant?.combat;
    for (const [index, group] of this.groups.entries()) {
      const places = planned.filter(({ id }) => id.startsWith(recruitPrefix(index)));
      const created = places.length ? await this.#create(group, places) : [];
      if (combat && created.length) await TokenDocument.implementation.createCombatants(created, { combat });
      for (const token of group.tokens.splice(group.count)) {
        await token.combatant?.delete();
        await token.update({ hidden: true });
      }
      group.tokens.push(...created);
    }
  }

  async #create(
    { actor: source, tokens: [model] }: FoeGroup,
    places: readonly MapToken[],
  ): Promise<Fighter[]> {
    const actor = source.pack ? await worldCopyOf(source) : source;
    const level: object = levelOf(this.#heroes[0]);
    const template = model ?? (await actor.getTokenDocument(level, { parent: this.scene }));
    const { _id, delta, _movementHistory, ...look } = template.toObject();
    const data = places.map((place): object => ({
      ...structuredClone(look),
      ...documentPosition(this.scene, place),
      ...(!model && { disposition: HOSTILE, elevation: place.elevation / feetPerUnit(this.scene) }),
      ...{ actorId: actor.id, actorLink: false },
    }));
    return this.scene.createEmbeddedDocuments("Token", data as TokenDocument.CreateData[]);
  }
}

/** A token needs an actor in the world. */
async function worldCopyOf(packed: Actor.Implementation): Promise<Actor.Implementation> {
  const known = game.actors.find(({ _stats }) => _stats.compendiumSource === packed.uuid);
  const data: object = game.actors.fromCompendium(packed, { clearFolder: true });
  return known ?? (await Actor.implementation.create(data as Actor.CreateData)) ?? refuse("vetoed");
}

/** Who to start from. With nobody, it is the selected tokens. A side that is missing is made up from the scene. */
export interface ForecastStart {
  readonly combat?: Combat.Implementation | null;
  /** Characters, by id. */
  readonly party?: readonly string[];
}
