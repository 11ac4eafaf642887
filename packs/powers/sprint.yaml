name: Sprint
like: movementPower
icon: sprint
system:
  description: <p>A short burst of speed that also lengthens your jumps. You can only veer gently, and need a check to get round anything in your way.</p>
  narration: The GM sets an obstacle's DC as for a driver.
  action: move
  energy: 2 + level
  duration: 1
  reach: self
  choices: { obstacle: { name: Obstacle's DC (0 for a clear run), style: number, total: 50 } }
  effects:
    - { modifier: speedFeet, amount: 5 * level }
    - { modifier: jump, amount: 2 * level }
    - { grant: course, amount: 45 }
    - { turn: stride }
    - roll: check
      when: obstacle
      name: Avoid an obstacle
      bonus: ranks + dex
      dc: obstacle
      failure: [{ tell: The obstacle is hit. }]
