import { since14, strict, until13 } from "../../common/strict.ts";
import type { Dimensions, Scene } from "../documents/scene.ts";
import type { CanvasLayer, TokenLayer } from "./layers.ts";

interface Canvas {
  ready: boolean;
  loading: boolean;
  scene: Scene | null;
  dimensions: Dimensions | null;
  activeLayer: CanvasLayer | null;
  tokens: TokenLayer | undefined;
  perception: { update(): void } | undefined;
  draw(scene: Scene | null): Promise<unknown>;
}

const unset = {
  tokens: undefined,
  regions: undefined,
  stage: undefined,
  app: undefined,
  interface: undefined,
  perception: undefined,
};
const blank = { ready: false, loading: false, scene: null, dimensions: null, activeLayer: null, ...unset };
const byGeneration = { ...since14({ level: null }), ...until13({ templates: undefined }) };

/** With `core.noCanvas` on, it stays as it is here. */
export const canvas = strict<Canvas>("canvas", { ...blank, ...byGeneration, draw: () => Promise.resolve() }, [
  "grid",
]);
