export const SYSTEM = "open-sky";

const assetPath = (path: string): string => `systems/${SYSTEM}/${path}`;

export const templatePath = (name: string): string => assetPath(`templates/${name}.hbs`);

export const iconPath = (name: string): string => assetPath(`icons/${name}.svg`);
