import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import type { Browser, Page } from "@playwright/test";

const TEMPLATE_KEY = "template:";

/**
 * Page code that keeps each template's text, and what Handlebars compiles from it. It runs before the modules. A text still
 * comes late, so that code which fails to wait for it is caught, and a template is still made on first use.
 */
const KEEP_TEMPLATES = `globalThis.fetch = ((fetch) => async (path, ...rest) => {
  if (!String(path).endsWith(".hbs")) return fetch(path, ...rest);
  const kept = localStorage["${TEMPLATE_KEY}" + path];
  if (kept !== undefined) return new Promise((resolve) => setTimeout(() => resolve(new Response(kept)), 5));
  const response = await fetch(path, ...rest);
  if (response.ok) localStorage["${TEMPLATE_KEY}" + path] = await response.clone().text();
  return response;
})(fetch);
document.addEventListener("readystatechange", () => {
  if (!globalThis.Handlebars) return;
  Handlebars.compile = (source, options) => {
    const code = () => (localStorage["${TEMPLATE_KEY}" + JSON.stringify([source, options])] ??= Handlebars.precompile(source, options));
    let template;
    return (...args) => (template ??= Handlebars.template(new Function("return " + code())()))(...args);
  };
}, { once: true })`;

const CLEAR_STORAGE = `for (const key of Object.keys(localStorage)) if (!key.startsWith("${TEMPLATE_KEY}")) localStorage.removeItem(key)`;

/**
 * Opens new pages in contexts that earlier tests have used, with their files cached and their processes running. Each
 * test has a sandbox of its own, but a cache goes by address, so one port leads to each sandbox in turn.
 */
export class WarmBrowser {
  readonly #browser: Browser;
  readonly #relay = createServer({ noDelay: true }, (socket) => {
    const onward = connect({ host: "127.0.0.1", port: this.#port, noDelay: true });
    // Either end may hang up at any time.
    pipeline(socket, onward, socket, () => undefined);
  });
  /** An idle page in each context, which keeps its process alive between tests. */
  readonly #keepers: Promise<Page>[] = [];
  #inUse = 0;
  #port = 0;

  private constructor(browser: Browser) {
    this.#browser = browser;
  }

  static async start(browser: Browser) {
    const warm = new WarmBrowser(browser);
    await once(warm.#relay.listen(0, "127.0.0.1"), "listening");
    return warm;
  }

  get #url() {
    return `http://127.0.0.1:${(this.#relay.address() as AddressInfo).port}`;
  }

  /** Returns the address at which that sandbox is now reached. */
  leadTo(sandboxUrl: string) {
    this.#port = Number(new URL(sandboxUrl).port);
    return this.#url;
  }

  /** No other page of this test shares its context. */
  async newPage() {
    const keeper = await (this.#keepers[this.#inUse++] ??= this.#newKeeper());
    return keeper.context().newPage();
  }

  /** Leaves the next test nothing but the caches. */
  async reset() {
    for (const keeper of await Promise.all(this.#keepers.slice(0, this.#inUse))) {
      const context = keeper.context();
      for (const page of context.pages()) if (page !== keeper) await page.close();
      await context.clearPermissions();
      await keeper.evaluate(CLEAR_STORAGE);
    }
    this.#inUse = 0;
  }

  async closeContexts() {
    for (const keeper of await Promise.all(this.#keepers.splice(0))) {
      await keeper.close();
      await keeper.context().close();
    }
  }

  async close() {
    await this.closeContexts();
    this.#relay.close();
  }

  async #newKeeper() {
    const context = await this.#browser.newContext({ reducedMotion: "reduce" });
    await context.addInitScript(KEEP_TEMPLATES);
    const page = await context.newPage();
    await page.goto(this.#url);
    return page;
  }
}
