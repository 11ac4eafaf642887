name: Open Sky Rules
# Each page is a file of the manual, so the two cannot drift apart.
manual:
  - playing
  - characters
  - combat
  - weapons
  - combat-actions
  - challenges
  - conditions
  - powers
  - minds
  - ap-powers
  - ratings
  - gear
  - belongings
  - campaign
  - tables
  - ap-tables
  - ready-to-play
  - running-a-game
  - creatures
  - hazards
  - journals
  - rulings
  - power-rulings
  - power-list
  - building-powers
  - power-reference
  - credits
