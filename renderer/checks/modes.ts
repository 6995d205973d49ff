/** The GM's word on a roll's advantage. Null leaves it to the rules. */
export const MODES = [
  { value: null, label: 'Automatic', description: 'By light, conditions and ailments' },
  { value: 'advantage', label: 'Advantage' },
  { value: 'plain', label: 'Plain', description: 'One die, even for someone who would fail without a roll' },
  { value: 'disadvantage', label: 'Disadvantage' },
] as const;
