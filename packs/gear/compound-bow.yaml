name: Compound Bow
type: weapon
folder: Bows and Thrown Weapons
icon: [bow-arrow, "#555f70"]
system:
  description: <p>Its pulleys put the strength of the archer behind the arrow.</p>
  weight: 3
  handling: fired
  damage: 1d8
  damageType: piercing
  increment: "40"
  strength: full
  ammunition: arrow
  proficiency: archaic
  size: large
  price: 10
