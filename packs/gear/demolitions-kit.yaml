name: Demolitions Kit
type: equipment
folder: Kits and Tools
icon: [detonator, "#8a4a1c"]
system:
  description: <p>Wire, crimps and a tester, for setting charges and making them safe.</p>
  price: 13
  weight: 5
  kit: demolitions
