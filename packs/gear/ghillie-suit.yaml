name: Ghillie Suit
type: equipment
folder: Clothing
icon: [high-grass, "#5a4a78"]
system:
  description: <p>Shaggy netting that makes you a bush. It gives +10 on Stealth, and −4 on your other Dexterity skills. The GM takes 4 off melee attacks and plain Dexterity checks.</p>
  price: 6
  weight: 5
  wearable: true
  effects: [{ modifier: dexSkills, amount: -4 }, { modifier: stealth, amount: 14 }]
