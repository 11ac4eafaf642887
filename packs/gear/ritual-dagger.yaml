name: Ritual Dagger
type: converter
folder: Converters
icon: [sacrificial-dagger, "#7a2434"]
system:
  description: <p>Its hollow hilt keeps what the blade takes. People who know what it is will watch you closely.</p>
  weight: 1
  capacity: 10
