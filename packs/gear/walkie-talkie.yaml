name: Walkie-Talkie
type: equipment
folder: Electronics
icon: [walkie-talkie, "#2f6478"]
system:
  description: <p>Talks to others of its kind up to 2 miles off.</p>
  price: 7
  weight: 1
