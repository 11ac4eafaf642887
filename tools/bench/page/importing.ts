import { api, click, find, sure, times, until } from "./props.ts";
import type { Setup, Trial } from "./trial.ts";

const NAME = "Dock Tough";

const BLOCK =
  "(Strong Hero 3): CR 3; Medium-size human; HD 3d8+6; hp 22; Init +1; Spd 30 ft.; Defense 14; BAB +3; " +
  "Atk +6 melee (1d6+3, club), or +4 ranged (2d6, pistol); SV Fort +4, Ref +2, Will +1; " +
  "Str 16, Dex 12, Con 14, Int 9, Wis 10, Cha 8.\nSkills: Climb +6, Swim +5.\nFeats: Power Attack, Cleave.\n" +
  "Powers: Bolt 3.\nPossessions: Club, pistol.";

const blocks = (count: number): string => times(count, (index) => `${NAME} ${index} ${BLOCK}`).join("\n\n");

const cleared =
  (count: number): Trial["reset"] =>
  async () => {
    const made = game.actors.filter(({ name }) => name.startsWith(NAME));
    if (made.length !== count) throw new Error(`${made.length} of ${count} stat blocks were imported.`);
    await Actor.implementation.deleteDocuments(made.map(({ id }) => id));
  };

/** Opens the importer, and pastes a text into it. */
async function paste(text: string): Promise<void> {
  click(".os-open-import");
  await until(() => find(".os-import textarea"));
  // The window listens for input only once its first render has ended.
  await new Promise((resolve) => setTimeout(resolve));
  const box = sure(find(".os-import textarea"), "text box") as HTMLTextAreaElement;
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  await until(() => find(".os-import-list h2"));
}

export const IMPORTING = {
  importMacro: (size) =>
    Promise.resolve({ run: () => api().importStatBlock(blocks(size)), reset: cleared(size) }),
  importWindow: (size) =>
    Promise.resolve({
      async run() {
        await paste(blocks(size));
        sure(find(".os-import button[type=submit]"), "button").click();
        await until(() => !find(".os-import"));
      },
      reset: cleared(size),
    }),
} satisfies Record<string, Setup>;
