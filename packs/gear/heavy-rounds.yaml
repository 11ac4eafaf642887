name: Heavy Rounds
type: ammunition
folder: Ammunition
icon: [heavy-bullets, "#7a5a12"]
system:
  description: <p>Each is as long as a hand. For heavy machine guns.</p>
  weight: 2
  ammunition: heavy
  perBox: 20
  count: 20
  price: 6
