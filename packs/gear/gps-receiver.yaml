name: GPS Receiver
type: equipment
folder: Electronics
icon: [radar-sweep, "#2f6478"]
system:
  description: <p>Gives +4 on Navigate. Put it away indoors, where it has no signal.</p>
  price: 15
  weight: 1
  wearable: true
  worn: true
  effects:
    - { modifier: navigate, amount: 4, bonusType: equipment }
