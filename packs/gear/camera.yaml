name: Camera
type: equipment
folder: Electronics
icon: [photo-camera, "#2f6478"]
system:
  description: <p>Small, digital and quick to draw.</p>
  price: 14
  weight: 0.5
