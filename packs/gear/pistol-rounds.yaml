name: Pistol Rounds
type: ammunition
folder: Ammunition
icon: [bullets, "#7a5a12"]
system:
  description: <p>For most handguns, and for submachine guns.</p>
  weight: 1
  ammunition: pistol
  perBox: 50
  count: 50
  price: 5
