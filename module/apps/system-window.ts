import { loadPartials } from "./partials.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** A window whose templates may use any of the partials. */
export class SystemWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  protected override async _preFirstRender(
    ...args: Parameters<foundry.applications.api.ApplicationV2["_preFirstRender"]>
  ): Promise<void> {
    await loadPartials();
    await super._preFirstRender(...args);
  }
}
