import { iconNeedsTemporary } from "../compat/effects.ts";
import { markOf, tokenIconOf } from "../data/marker.ts";

export class OpenSkyEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** A running power has no status or duration that would put its icon on the token. */
  override get isTemporary(): boolean {
    const mark = iconNeedsTemporary() && markOf(this);
    return mark ? tokenIconOf(mark) !== undefined : super.isTemporary;
  }
}
