name: The Book of Powers
# A page for each folder or pack, made from the powers in it.
chapters:
  Attack powers: Attack
  Defense powers: Defense
  Alteration powers: Alteration
  Movement powers: Movement
  Telepathic powers: Telepathy
  Telepathic techniques: telepathy
  Campaign powers: campaign
  AP powers: ap-powers
  Rated powers and transformations: ratings
