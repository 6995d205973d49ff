/** The letters that work while an encounter is offered or run. */
export const ENCOUNTER_KEYS = {
  accept: { key: 'A', label: 'Accept it' },
  reroll: { key: 'O', label: 'Reroll it' },
  dismiss: { key: 'X', label: 'Dismiss it' },
  addFoes: { key: 'F', label: 'Start a fight, or add foes' },
  dice: { key: 'B', label: 'Type real dice' },
  next: { key: 'E', label: 'Initiative, then next turn' },
  delay: { key: 'W', label: 'Delay the turn' },
  targetBelow: { key: 'J', label: 'Aim further down the order' },
  targetAbove: { key: 'K', label: 'Aim further up the order' },
  weapon: { key: 'S', label: 'Switch weapon' },
  mode: { key: 'V', label: 'Advantage or disadvantage' },
  attack: { key: 'A', label: 'Attack, then deal the damage' },
  waive: { key: 'X', label: 'A hit does no damage' },
  health: { key: 'H', label: 'Hurt or heal the target' },
  condition: { key: 'G', label: 'Give the target a condition' },
  end: { key: 'Y', label: 'End the encounter' },
} as const;
