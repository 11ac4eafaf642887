import { dataOf } from "../data/actors.ts";
import { SYSTEM } from "../system.ts";
import { actorOf, documentAt } from "./identity.ts";
import type { Write } from "./operations.ts";

type Data = Record<string, unknown>;

const isData = (value: unknown): value is Data => foundry.utils.getType(value) === "Object";

/** What is stored now at each of the keys that an update would change. */
const valuesAt = (source: Data, changes: Data): Data =>
  Object.fromEntries(
    Object.entries(changes).map(([key, value]) => {
      const stored = source[key] ?? null;
      return [key, isData(value) && isData(stored) ? valuesAt(stored, value) : stored];
    }),
  );

const sourceOf = (document: unknown): Data | undefined =>
  document instanceof foundry.abstract.Document ? document.toObject() : undefined;

/** The writes that would take one back, worked out before it is made. */
export function reverseOf(write: Write): Write[] {
  switch (write.t) {
    case "post":
      return [{ t: "unpost", id: write.data._id }];
    case "unpost":
      return [];
    case "clock":
      return [{ ...write, time: game.time.worldTime }];
    case "turn":
      return [{ ...write, combatant: game.combats.get(write.combat)?.combatant?.uuid ?? "" }];
    case "setting":
      return [{ ...write, value: game.settings.get(SYSTEM, write.key) }];
    case "summon":
      return [{ t: "dismiss", scene: write.scene, id: write.data._id }];
    case "dismiss": {
      const data = sourceOf(game.scenes.get(write.scene)?.tokens.get(write.id));
      return data ? [{ t: "summon", scene: write.scene, data: { ...data, _id: write.id } }] : [];
    }
    case "initiatives": {
      const { combatants } = game.combats.get(write.combat) ?? {};
      return [
        {
          ...write,
          data: write.data.map((one) => valuesAt(sourceOf(combatants?.get(String(one._id))) ?? one, one)),
        },
      ];
    }
    case "document":
    case "displace": {
      const document = documentAt(write.uuid);
      const source = sourceOf(document) ?? {};
      // With its type, a card's `system` is replaced whole, so that no answer or die is left over.
      const whole = document instanceof ChatMessage && { type: source.type, system: source.system };
      return [{ ...write, data: { ...valuesAt(source, write.data), ...whole } }];
    }
    default:
      return reverseOnActor(write);
  }
}

function reverseOnActor(write: Extract<Write, { who: string }>): Write[] {
  const actor = actorOf(write.who);
  if (!actor) return [];
  if (write.t === "actor") {
    const system = valuesAt(actor.toObject().system as Data, write.system);
    return [{ ...write, system: { ...system, stamp: dataOf(actor)?.stamp ?? "" } }];
  }
  const { who, of } = write;
  const stored = (id: unknown): Data | undefined =>
    sourceOf((of === "Item" ? actor.items : actor.effects).get(String(id)));
  if (write.t === "delete")
    return [{ t: "create", who, of, data: write.ids.map(stored).filter((data) => data !== undefined) }];
  return write.t === "create"
    ? [{ t: "delete", who, of, ids: write.data.map(({ _id }) => String(_id)) }]
    : [{ ...write, data: write.data.map((one) => valuesAt(stored(one._id) ?? one, one)) }];
}
