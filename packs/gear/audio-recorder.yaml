name: Audio Recorder
type: equipment
folder: Electronics
icon: [microphone, "#2f6478"]
system:
  description: <p>Catches a conversation from a pocket.</p>
  price: 10
  weight: 1
