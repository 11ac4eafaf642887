import { installDataLayer } from "../../sandbox/headless.ts";

// The models read Foundry's globals as they load, so this is imported before them.
installDataLayer(14);
