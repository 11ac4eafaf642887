/** A link as it stands in a text, such as `@Check[Notice, DC 15]{Look around}`. */
export const LINK_PATTERN = /@(check|damage|condition)\s*\[([^\]]*)\](?:\{([^}]*)\})?/i;
