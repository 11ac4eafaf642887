import { ITEM_MODELS } from "../../data/items.ts";
import { SYSTEM } from "../../system.ts";
import { textControl } from "../forms/controls.ts";
import { LiveForm } from "../forms/live-form.ts";
import { enriched } from "../sheets/editing.ts";
import { expect, expectSoon, required, type SelfCheck } from "./check.ts";
import { FIXTURE_ID } from "./ids.ts";

type App = foundry.applications.api.ApplicationV2;

async function opened(app: unknown, action: (element: HTMLElement) => Promise<void>): Promise<void> {
  const window = app as App;
  try {
    await window.render({ force: true });
    expect(window.element.classList.contains(SYSTEM), true);
    await action(window.element);
  } finally {
    await window.close({ animate: false });
  }
}

async function visitTabs(sheet: HTMLElement, inEach?: () => Promise<void>): Promise<void> {
  const tabs = [...sheet.querySelectorAll<HTMLElement>(".tabs [data-tab]")].map(
    ({ dataset }) => dataset.tab ?? "",
  );
  expect(tabs.length > 0, true);
  const filled = (): unknown[] =>
    [...sheet.querySelectorAll<HTMLElement>(".tab.active:has(*)")].map(({ dataset }) => dataset.tab);
  for (const tab of tabs) {
    sheet.querySelector<HTMLElement>(`.tabs [data-tab="${tab}"]`)?.click();
    await expectSoon(filled, [tab]);
    await inEach?.();
  }
}

function type(within: HTMLElement, selector: string, value: string): void {
  const input = required(within.querySelector<HTMLInputElement>(selector), selector);
  input.value = value;
  for (const event of ["input", "change"]) input.dispatchEvent(new Event(event, { bubbles: true }));
}

/** That the system's windows draw, and answer clicks and typing. */
export const WINDOW_CHECKS: Readonly<Record<string, SelfCheck>> = {
  async actorSheets({ actor }) {
    for (const one of [actor("hero"), actor("dummy")])
      await opened(one.sheet, async (sheet) => {
        await visitTabs(sheet);
        type(sheet, '[data-path="name"]', FIXTURE_ID);
        await expectSoon(() => one.name, FIXTURE_ID);
      });
  },

  async itemSheets({ actor }) {
    const data: object[] = Object.keys(ITEM_MODELS).map((type) => ({ name: type, type }));
    const items = await actor("twin").createEmbeddedDocuments("Item", data as Item.CreateData[]);
    expect(items.length, data.length);
    for (const item of items) await opened(item.sheet, visitTabs);
  },

  async focus({ actor }) {
    const data: object = {
      name: FIXTURE_ID,
      type: "power",
      system: { evolutions: [{ id: "probe", name: "-" }] },
    };
    const [power] = await actor("hero").createEmbeddedDocuments("Item", [data as Item.CreateData]);
    const kept: boolean[] = [];
    await opened(power?.sheet, (sheet) =>
      visitTabs(sheet, async () => {
        const inList = (): HTMLElement | null =>
          sheet.querySelector('.tab.active [data-path^="system.evolutions.0."]');
        const before = inList();
        if (!before) return;
        before.focus();
        await power?.update({ name: power.name + "-" });
        await expectSoon(() => inList() === before, false);
        kept.push(sheet.ownerDocument.activeElement === inList());
      }),
    );
    expect([...new Set(kept)], [true]);
  },

  async links({ actor }) {
    const holder = document.createElement("template");
    holder.innerHTML = await enriched(actor("hero"), "<p>@Check[will, DC 15]</p>");
    expect(holder.content.querySelector("a")?.dataset.osCall, "@Check[will, DC 15]");
  },

  async dialog() {
    let entered: unknown;
    const form = new LiveForm({
      ...{ title: FIXTURE_ID, confirm: FIXTURE_ID, preview: () => ({}) },
      sections: () => [{ id: "probe", controls: [textControl("probe", "", { label: FIXTURE_ID })] }],
      submit(values) {
        entered = values.probe;
        return Promise.resolve(false);
      },
    });
    await opened(form, async (element) => {
      type(element, '[name="probe"]', "<b>");
      element.querySelector<HTMLElement>("button[type=submit]")?.click();
      await expectSoon(() => entered, "<b>");
    });
  },
};
