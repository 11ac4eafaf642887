name: Launcher Grenades
type: ammunition
folder: Ammunition
icon: [mortar, "#7a5a12"]
system:
  description: <p>Fat shells that only a launcher can arm.</p>
  weight: 6
  ammunition: grenade
  perBox: 6
  count: 6
  price: 16
