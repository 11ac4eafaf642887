import { asV14, isV14 } from "./generation.ts";

type Data = Record<string, unknown>;

export type Updatable =
  | Actor.Implementation
  | Item.Implementation
  | TokenDocument.Implementation
  | WallDocument.Implementation
  | Combatant.Implementation
  | ChatMessage.Implementation;

export type Embedded = "ActiveEffect" | "Item";

export type Operation =
  | { readonly action: "post"; readonly data: Data }
  | { readonly action: "unpost"; readonly message: ChatMessage.Implementation }
  | { readonly action: "update"; readonly document: Updatable; readonly data: Data }
  | {
      readonly action: "create" | "revise";
      readonly actor: Actor.Implementation;
      readonly of: Embedded;
      readonly data: Data[];
    }
  | { readonly action: "updateCombatants"; readonly combat: Combat.Implementation; readonly data: Data[] }
  | { readonly action: "createTokens"; readonly scene: Scene.Implementation; readonly data: Data[] }
  | { readonly action: "deleteTokens"; readonly scene: Scene.Implementation; readonly ids: string[] }
  | { readonly action: "displace"; readonly token: TokenDocument.Implementation; readonly to: Data }
  | {
      readonly action: "delete";
      readonly actor: Actor.Implementation;
      readonly of: Embedded;
      readonly ids: string[];
    };

/** An option on our updates, by which hooks tell a push from a walk. */
export const BY_THE_RULES = "openSkyCommit";

/** The rules have already allowed for walls, and Foundry's own test could cut a push or its undo short. */
function updateOptions({ documentName, id }: Updatable): Data {
  const unhindered = { constrainOptions: { ignoreWalls: true, ignoreCost: true } };
  const moving = isV14() ? unhindered : { movement: { [id ?? ""]: unhindered } };
  return { [BY_THE_RULES]: true, ...(documentName === "Token" && moving) };
}

/** A document changes its subtype only if its `system` is replaced whole. */
function updateData(data: Data): Data {
  if (!("type" in data)) return data;
  const { system, ...rest } = data;
  // eslint-disable-next-line no-restricted-syntax -- v13 has no other way.
  if (!isV14()) return { ...rest, "==system": system };
  type Operators = Record<"ForcedReplacement", { create: (value: unknown) => unknown }>;
  const { ForcedReplacement } = asV14<{ operators: Operators }>(foundry.data).operators;
  return { ...rest, system: ForcedReplacement.create(system) };
}

/** Other documents refer to these, and to those embedded in them, by id. */
export const KEEP_IDS = { keepId: true, keepEmbeddedIds: true };

/** Whether several writes can be sent as one request that succeeds or fails whole. */
export const hasBatches = isV14;

function batched(operation: Exclude<Operation, { action: "displace" }>): Data {
  switch (operation.action) {
    case "post":
      return { action: "create", documentName: "ChatMessage", data: [operation.data], keepId: true };
    case "unpost":
      return { action: "delete", documentName: "ChatMessage", ids: [operation.message.id] };
    case "update": {
      const { documentName, parent, id } = operation.document;
      return {
        action: "update",
        documentName,
        parent,
        updates: [{ _id: id, ...updateData(operation.data) }],
        ...updateOptions(operation.document),
      };
    }
    case "create":
      return {
        action: "create",
        documentName: operation.of,
        parent: operation.actor,
        data: operation.data,
        keepId: true,
      };
    case "revise":
      return {
        action: "update",
        documentName: operation.of,
        parent: operation.actor,
        updates: operation.data,
      };
    case "updateCombatants":
      return {
        action: "update",
        documentName: "Combatant",
        parent: operation.combat,
        updates: operation.data,
      };
    case "createTokens":
      return {
        action: "create",
        documentName: "Token",
        parent: operation.scene,
        data: operation.data,
        ...KEEP_IDS,
      };
    case "deleteTokens":
      return { action: "delete", documentName: "Token", parent: operation.scene, ids: operation.ids };
    case "delete":
      return { action: "delete", documentName: operation.of, parent: operation.actor, ids: operation.ids };
  }
}

function single(operation: Operation, options: Data): Promise<unknown> {
  switch (operation.action) {
    case "post":
      return ChatMessage.implementation.create(operation.data, { ...options, keepId: true });
    case "unpost":
      return operation.message.delete({ ...options });
    case "update":
      return (operation.document as { update: (data: Data, options: Data) => Promise<unknown> }).update(
        updateData(operation.data),
        { ...options, ...updateOptions(operation.document) },
      );
    case "create":
      return operation.actor.createEmbeddedDocuments(operation.of, operation.data as never, {
        ...options,
        keepId: true,
      });
    case "revise":
      return operation.actor.updateEmbeddedDocuments(operation.of, operation.data, { ...options });
    case "updateCombatants":
      return operation.combat.updateEmbeddedDocuments("Combatant", operation.data, { ...options });
    case "createTokens":
      return operation.scene.createEmbeddedDocuments("Token", operation.data, { ...options, ...KEEP_IDS });
    case "deleteTokens":
      return operation.scene.deleteEmbeddedDocuments("Token", operation.ids, { ...options });
    // A jump, where an update would be drawn sliding through the wall.
    case "displace":
      return operation.token.move({ ...operation.to, action: "displace" }, {
        ...options,
        [BY_THE_RULES]: true,
      } as object);
    case "delete":
      return operation.actor.deleteEmbeddedDocuments(operation.of, operation.ids, { ...options });
  }
}

/** The documents that an operation updates, each with its changes. */
function updatesIn(
  operation: Operation,
): [document: { toObject: () => object } | undefined, changes: Data][] {
  if (operation.action === "update") return [[operation.document, operation.data]];
  if (operation.action === "displace") return [[operation.token, operation.to]];
  if (operation.action === "updateCombatants")
    return operation.data.map((one) => [operation.combat.combatants.get(String(one._id)), one]);
  if (operation.action !== "revise") return [];
  const held = operation.of === "Item" ? operation.actor.items : operation.actor.effects;
  return operation.data.map((one) => [held.get(String(one._id)), one]);
}

/** Foundry answers with no document both for an update that was vetoed and for one that changed nothing. */
function wasVetoed(operation: Operation, answer: unknown): boolean {
  const updates = updatesIn(operation);
  if ([answer].flat().filter(Boolean).length >= updates.length) return false;
  return updates.some(
    ([document, changes]) =>
      document && !foundry.utils.isEmpty(foundry.utils.diffObject(document.toObject(), changes)),
  );
}

/**
 * One batch on v14; side by side on v13. Rejects only once every write has had its answer.
 * False if an update was vetoed.
 */
export async function writeAll(
  operations: readonly Operation[],
  options: { noHook?: boolean } = {},
): Promise<boolean> {
  const batch = hasBatches() ? operations.filter((operation) => operation.action !== "displace") : [];
  if (batch.length) {
    const answers = await asV14<{ modifyBatch: (batch: Data[]) => Promise<unknown[][]> }>(
      foundry.documents,
    ).modifyBatch(batch.map((operation) => ({ ...batched(operation), ...options })));
    if (!answers.flat().length && batch.some((operation) => wasVetoed(operation, []))) return false;
  }
  const rest = operations.filter(({ action }) => !hasBatches() || action === "displace");
  const results = await Promise.allSettled(
    rest.map(async (operation) => wasVetoed(operation, await single(operation, options))),
  );
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
  return !results.some((result) => result.status === "fulfilled" && result.value);
}
