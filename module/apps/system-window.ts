import { loadPartials } from "./partials.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

export type StopWatching = () => void;

export function watchHook<K extends Hooks.HookName>(hook: K, listener: Hooks.Function<K>): StopWatching {
  const id = Hooks.on(hook, listener);
  return () => Hooks.off(hook, id);
}

/** A window whose templates may use any of the partials, and which follows the world while it is open. */
export class SystemWindow extends foundry.applications.api.HandlebarsApplicationMixin(ApplicationV2) {
  #stops: StopWatching[] = [];

  /** Starts listening for whatever should redraw the window. */
  protected watch(): StopWatching[] {
    return [];
  }

  #stopWatching(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }

  /** Watching starts before the world is read, or a change that lands while the templates load would be missed. */
  protected override _configureRenderOptions(options: Parameters<ApplicationV2["_prepareContext"]>[0]): void {
    super._configureRenderOptions(options);
    if (!options.isFirstRender || !options.force) return;
    this.#stopWatching();
    this.#stops = this.watch();
  }

  protected override async _preFirstRender(
    ...args: Parameters<ApplicationV2["_preFirstRender"]>
  ): Promise<void> {
    await loadPartials();
    await super._preFirstRender(...args);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#stopWatching();
  }
}
