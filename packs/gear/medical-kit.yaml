name: Medical Kit
type: equipment
folder: Kits and Tools
icon: [medical-pack, "#8a4a1c"]
system:
  description: <p>What a field medic carries, for every use of Treat Injury short of surgery.</p>
  price: 15
  weight: 5
  kit: treatInjury
