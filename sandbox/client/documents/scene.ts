import type { Schema } from "../../common/fields/base.ts";
import { TypedSchemaField } from "../../common/fields/models.ts";
import { StringField } from "../../common/fields/scalars.ts";
import { DataModel, type ModelClass } from "../../common/model.ts";
import { mapValues } from "../../common/objects.ts";
import { notImplemented, report, runtime } from "../../common/runtime.ts";
import { region, regionShapes } from "../../common/schemas/scene.ts";
import { divide } from "../../common/strict.ts";
import type { Data } from "../../common/types.ts";
import { Grid } from "../canvas/grid.ts";
import { canvas } from "../canvas/state.ts";
import { game } from "../state.ts";
import { ClientDocument } from "./document.ts";
import type { EmbeddedCollection } from "./embedded.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

type Measure = "width" | "height" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight";
export type Dimensions = Record<Measure | "size" | "distance" | "distancePixels", number>;

export class Scene extends ClientDocument {
  static override documentName = "Scene";

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: Grid;
  declare dimensions: Dimensions;
  declare tokens: EmbeddedCollection<TokenDocument>;
  declare walls: EmbeddedCollection<WallDocument>;
  declare regions: EmbeddedCollection<RegionDocument>;
  declare lights: EmbeddedCollection<AmbientLightDocument>;
  declare tokenVision: boolean;
  declare environment: {
    darknessLevel: number;
    globalLight: Pick<LightData, "darkness"> & { enabled: boolean };
  };

  get isView(): boolean {
    return canvas.scene === this;
  }

  override prepareBaseData(): void {
    this.grid = new Grid(this._source.grid as Data);
    const { size, distance } = this.grid;
    const margin = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    const [sceneX, sceneY] = [margin(this.width), margin(this.height)];
    const outer = { width: this.width + 2 * sceneX, height: this.height + 2 * sceneY };
    const inner = { sceneX, sceneY, sceneWidth: this.width, sceneHeight: this.height };
    this.dimensions = { ...outer, ...inner, size, distance, distancePixels: size / distance };
  }

  async view(): Promise<this> {
    if (canvas.loading) report(`${this.name} cannot be viewed while a scene is loading`);
    else await canvas.draw(this);
    return this;
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  /** With no scene active, a new one becomes so, however it was made. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (!game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) takeOver(this, userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active === true) takeOver(this, userId);
    else if (this.isView && ["grid", "width", "height", "padding"].some((key) => key in changed))
      void canvas.draw(this);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) void canvas.draw(game.scenes.active ?? null);
  }
}

divide(Scene.prototype, "Scene#", { v13: ["background", "backgroundColor", "foreground", "templates"] });

/** Only one scene is active, and everyone is brought to it. */
function takeOver(scene: Scene, userId: string): void {
  void canvas.draw(scene);
  if (userId !== game.userId) return;
  for (const other of game.scenes) if (other !== scene && other.active) void other.update({ active: false });
}

export class WallDocument extends ClientDocument {
  static override documentName = "Wall";

  declare c: [number, number, number, number];
  declare move: number;
  declare door: number;
  declare ds: number;

  get isDoor(): boolean {
    return this.door > 0;
  }

  get isOpen(): boolean {
    return this.isDoor && this.ds === 1;
  }
}

export interface LightData {
  dim: number;
  bright: number;
  angle: number;
  negative: boolean;
  priority: number;
  darkness: { min: number; max: number };
}

export class AmbientLightDocument extends ClientDocument {
  static override documentName = "AmbientLight";
  declare x: number;
  declare y: number;
  declare rotation: number;
  declare walls: boolean;
  declare hidden: boolean;
  declare config: LightData;
}

export class Level extends ClientDocument {
  static override documentName = "Level";
}

export class MeasuredTemplateDocument extends ClientDocument {
  static override documentName = "MeasuredTemplate";
}

function shapeModel(type: string): ModelClass {
  return class ShapeData extends DataModel {
    static override defineSchema(): Schema {
      const tag = new StringField({ required: true, initial: type, choices: [type] });
      return { type: tag, ...regionShapes(runtime.generation)[type] };
    }
  };
}

function outlineOf(shape: Data): number[] {
  if (shape.type === "polygon") return shape.points as number[];
  if (shape.type !== "rectangle" || shape.rotation || shape.anchorX || shape.anchorY)
    return notImplemented("The outline of any shape but a polygon or an upright rectangle");
  const { x, y, width, height } = shape as Record<"x" | "y" | "width" | "height", number>;
  return [x, y, x + width, y, x + width, y + height, x, y + height];
}

export class RegionDocument extends ClientDocument {
  static override documentName = "Region";

  declare shapes: DataModel[];
  declare visibility: number;

  static override defineSchema(): Schema {
    const shapes = mapValues(regionShapes(runtime.generation), (_schema, type) => shapeModel(type));
    return region(runtime.generation, new TypedSchemaField(shapes));
  }

  /** One for each shape. Foundry would also merge those that overlap. */
  get polygons(): { points: number[] }[] {
    return this.shapes.map(({ _source }) => ({ points: outlineOf(_source) }));
  }
}
