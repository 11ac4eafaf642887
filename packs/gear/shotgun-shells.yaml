name: Shotgun Shells
type: ammunition
folder: Ammunition
icon: [shotgun-rounds, "#7a5a12"]
system:
  description: <p>Buckshot, for shotguns and scatterguns.</p>
  weight: 0.5
  ammunition: shell
  perBox: 10
  count: 10
  price: 4
