import { ITEM_MODELS } from "../data/items.ts";
import type { RollData } from "../data/roll-data.ts";
import { iconPath } from "../system.ts";

export class OpenSkyItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type: string = data?.type ?? "";
    return type in ITEM_MODELS ? { img: iconPath(`types/${type}`) } : super.getDefaultArtwork(data);
  }

  /** Its owner's roll data, with its own under `item`. */
  override getRollData(): RollData {
    return { ...this.actor?.getRollData(), item: this.system };
  }
}
