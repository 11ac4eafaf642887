name: Forgery Kit
type: equipment
folder: Kits and Tools
icon: [quill-ink, "#8a4a1c"]
system:
  description: <p>Inks, stamps and a steady lamp.</p>
  price: 12
  weight: 3
  kit: forgery
