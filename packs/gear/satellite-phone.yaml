name: Satellite Phone
type: equipment
folder: Electronics
icon: [satellite-communication, "#2f6478"]
system:
  description: <p>Calls from anywhere under open sky.</p>
  price: 17
  weight: 2
