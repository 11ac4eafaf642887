name: Drowning or Suffocation
type: hazard
folder: Surroundings
icon: [drowning, "#2a5b9a"]
system:
  description: >-
    <p>A breath lasts a round for each point of Constitution. After that each round calls for a Constitution check, at DC 10 and 1 more each time. The three rounds after a failure bring Unconscious at 0 Health, then Dying, then death. End the effect when the victim reaches air.</p>
  shape: circle
  size: 10
  effects:
    - { block: suffocation, when: "!immuneTo(suffocation) && !immuneTo(vacuum)" }
