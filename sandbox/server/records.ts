import { SchemaField } from "../common/fields/objects.ts";
import { asData, deepClone, records, text } from "../common/objects.ts";
import type { Manifest } from "../common/protocol.ts";
import { coreSchema, embeddedFields } from "../common/schemas/index.ts";
import type { Data, Generation } from "../common/types.ts";
import { upgradeEffect, upgradeScene } from "../common/upgrade.ts";
import { randomID } from "../common/utils.ts";

/** Cleans and checks the core fields of stored documents. System models never run on the server. */
export class Records {
  readonly generation: Generation;
  manifest: Manifest;
  readonly #schemas = new Map<string, SchemaField>();

  constructor(generation: Generation, manifest: Manifest) {
    this.generation = generation;
    this.manifest = manifest;
  }

  schema(documentName: string): SchemaField {
    const schema =
      this.#schemas.get(documentName) ?? new SchemaField(coreSchema(documentName, this.generation));
    this.#schemas.set(documentName, schema);
    return schema;
  }

  /** The key under which a parent stores children of one kind. */
  collectionKey(parentName: string, documentName: string): string {
    const field = embeddedFields(this.schema(parentName)).find((each) => each.documentName === documentName);
    if (!field) throw new Error(`${documentName} is not embedded in ${parentName}`);
    return field.name;
  }

  /** Visits a record and then all its descendants, those in a token's delta included. */
  walk(documentName: string, source: Data, visit: (documentName: string, source: Data) => void): void {
    visit(documentName, source);
    const [holderName, holder] =
      documentName === "Token" ? ["Actor", asData(source.delta)] : [documentName, source];
    for (const field of embeddedFields(this.schema(holderName))) {
      for (const child of records(holder[field.name]))
        if (!child._tombstone) this.walk(field.documentName, child, visit);
    }
  }

  /** Cleans one record in place, leaving its children alone. */
  clean(documentName: string, source: Data, pruned?: (path: string) => void): void {
    const schema = this.schema(documentName);
    const cleaned = schema.clean(source, { pruned }) as Data;
    const problems = [...schema.problems(cleaned, "", cleaned), ...this.#typeProblems(documentName, cleaned)];
    if (problems.length) {
      throw new Error(
        `${documentName} "${text(source.name ?? source._id)}" is invalid: ${problems.join("; ")}`,
      );
    }
    for (const key of Object.keys(source)) if (!(key in cleaned)) Reflect.deleteProperty(source, key);
    Object.assign(source, cleaned);
  }

  /** Completes a partial record, children included, and brings v13 shapes up to the running generation. */
  load(documentName: string, data: Data, pruned?: (path: string) => void): Data {
    const root = deepClone(data);
    this.walk(documentName, root, (name, source) => {
      source._id ??= randomID();
      delete source._key;
      if (name === "Scene") source.grid = { ...this.#defaultGrid(), ...asData(source.grid) };
      // The pack tool gives every scene this list, whatever its generation.
      if (name === "Scene" && !records(source.levels).length) delete source.levels;
      if (name === "Token") source.delta ??= {};
      if (this.generation === 14 && name === "Scene") upgradeScene(source);
      if (this.generation === 14 && name === "ActiveEffect") upgradeEffect(source);
      this.clean(name, source, pruned && ((path) => pruned(`${name} "${text(source.name)}": ${path}`)));
    });
    return root;
  }

  #defaultGrid(): Data {
    const { diagonals, ...grid } = this.manifest.grid ?? {};
    return grid;
  }

  #typeProblems(documentName: string, { type, system }: Data): string[] {
    if (!system || documentName === "JournalEntryPage") return [];
    const declared = Object.keys(this.manifest.documentTypes?.[documentName] ?? {});
    if (declared.includes(text(type)) || type === "base") return [];
    return [`the type "${text(type)}" is not in the manifest's documentTypes`];
  }
}
