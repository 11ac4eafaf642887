name: Mage Barrier
like: ratedPower
icon: magic-shield
system:
  description: <p>A shell with twice your magic rating in points. It grows and shrinks with that rating, and keeps its share of damage. A hard enough hit on it still breaks your concentration.</p>
  requires: magicRating
  requisite: a magic rating
  group: defense
  specialEffect: arcane
  energy: 5
  action: standard
  reach: self
  duration: 10
  effects:
    - { pool: barrier, points: 2 * magicRating }
