name: Disguise Kit
type: equipment
folder: Kits and Tools
icon: [domino-mask, "#8a4a1c"]
system:
  description: <p>Paint, putty and false hair. Bring your own costume.</p>
  price: 12
  weight: 5
  kit: disguise
