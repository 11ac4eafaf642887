/** The acting, effect and resistance attribute of each sphere. */
export const SPHERES = {
  physical: ["dex", "str", "body"],
  mental: ["int", "will", "mind"],
  mystical: ["infl", "aura", "spirit"],
} as const;
export type Sphere = keyof typeof SPHERES;
export const SPHERE_IDS = ["physical", "mental", "mystical"] as const;

export const ATTRIBUTES = [...SPHERES.physical, ...SPHERES.mental, ...SPHERES.mystical] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** An attribute's name in formulas and modifiers, where plain `dex` is the ability. */
export const apName = (attribute: Attribute, whose = "ap"): string =>
  whose + attribute.charAt(0).toUpperCase() + attribute.slice(1);

export const AP_STATS = ATTRIBUTES.map((attribute) => apName(attribute));
