name: Rated Flight
like: ratedPower
icon: angel-wings
system:
  description: <p>You fly a foot a move for each point of your total rating, as it is at the time. You go no faster than your senses can follow.</p>
  like: stance
  requires: rating
  requisite: a rating
  group: movement
  energy: 2
  upkeep: 1
  effects:
    - { grant: flight, amount: rating }
