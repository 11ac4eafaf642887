name: Rifle Rounds
type: ammunition
folder: Ammunition
icon: [machine-gun-magazine, "#7a5a12"]
system:
  description: <p>For rifles of every sort, and for the lighter machine guns.</p>
  weight: 0.5
  ammunition: rifle
  perBox: 20
  count: 20
  price: 4
