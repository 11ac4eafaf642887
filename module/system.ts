export const SYSTEM = "open-sky";

export const assetPath = (path: string): string => `systems/${SYSTEM}/${path}`;

export const templatePath = (name: string): string => assetPath(`templates/${name}.hbs`);

/** The items of the compendia as each release had them. */
export const RELEASED_PATH = assetPath("released-items.json");

export const iconPath = (name: string): string => assetPath(`icons/${name}.svg`);
