import type { Seat } from "../seat.ts";

/**
 * Runs a script in which `await tour(app)` opens a window, goes through its tabs in both modes, and presses one of
 * each kind of button, dismissing whatever that opens. `inspect` is the text of a function that is given each window
 * and returns what is wrong with it. Resolves to those findings, and to the kinds of button that were pressed.
 */
export const touring = (seat: Seat, inspect: string, script: string) =>
  seat.run(`
    // The windows are still laid out, but not painted.
    document.body.style.opacity = 0;
    const [found, pressed] = [new Set(), new Set()];
    const windows = () => [...foundry.applications.instances.values()].filter((app) => app.hasFrame && app.rendered);
    const look = () => {
      for (const app of windows())
        for (const fault of (${inspect})(app.element)) found.add(app.constructor.name + ": " + fault);
    };
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const click = (element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));

    async function pressAll(app) {
      const kindOf = ({ dataset: { action, tool = "", id = "" } }) => [app.constructor.name, action, tool, id.split("|")[1]].join();
      const next = () => [...app.element.querySelectorAll(".window-content [data-action]")].find(
        (one) => !["tab", "mode", "step", "editImage"].includes(one.dataset.action) && !pressed.has(kindOf(one)));
      for (let button; app.rendered && (button = next()); ) {
        pressed.add(kindOf(button));
        click(button);
        for (let waited = 0; waited < 5 && windows().length < 2; waited++) await pause(20);
        await pause(10);
        look();
        for (const other of windows()) if (other !== app) await other.close({ animate: false });
      }
    }

    async function tour(app, { press = true } = {}) {
      await app.render({ force: true });
      const tabs = [...app.element.querySelectorAll("[data-action=tab]")].map(({ dataset }) => dataset.tab);
      for (let modes = app.element.querySelector("[data-action=mode]") ? 2 : 1; modes; modes--) {
        for (const tab of tabs.length ? tabs : [null]) {
          const link = app.element?.querySelector('[data-action=tab][data-tab="' + tab + '"]');
          if (link) click(link);
          await app.render();
          const unfold = app.element.querySelector("[data-do=foldAll]");
          if (unfold) await Promise.all([click(unfold), app.render()]);
          look();
          if (press) await pressAll(app);
        }
        const mode = app.element?.querySelector("[data-action=mode]");
        if (mode) click(mode);
      }
      await app.close({ animate: false });
    }

    /** The window that an action opens. */
    async function opened(action) {
      await action();
      while (!windows().length) await pause(20);
      return windows()[0];
    }
    ${script}
    document.body.style.opacity = "";
    return { found: [...found], pressed: [...pressed].map((kind) => kind.split(",")[1]) };`) as Promise<{
    found: string[];
    pressed: string[];
  }>;

/** Gives a character the first item of each type that the compendia have. */
export const outfit = (gm: Seat, name: string) =>
  gm.run(`
    const kit = new Map();
    for (const pack of game.packs.filter(({ documentName }) => documentName === "Item"))
      for (const { _id, type } of pack.index)
        if (!kit.has(type)) kit.set(type, (await pack.getDocument(_id)).toObject());
    await actor("${name}").createEmbeddedDocuments("Item", [...kit.values()]);`);
