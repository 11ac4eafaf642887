name: Lockpick Set
type: equipment
folder: Kits and Tools
icon: [lockpicks, "#8a4a1c"]
system:
  description: <p>Opens what a key would, given skill and time.</p>
  price: 9
  weight: 1
  kit: disableDevice
