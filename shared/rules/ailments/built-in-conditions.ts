import type { Condition } from '../../model';

export const CHARMED = 'charmed';

/** Every campaign has these, since rules, poisons and traps name them. */
export const BUILT_IN_CONDITIONS: readonly Condition[] = [
  {
    id: 'blinded',
    name: 'Blinded',
    description:
      'Checks that need sight fail. Its attacks have disadvantage, and attacks on it have advantage.',
    effects: ['cannotSee'],
  },
  {
    id: 'deafened',
    name: 'Deafened',
    description: 'Checks that need hearing fail.',
    effects: ['cannotHear'],
  },
  {
    id: CHARMED,
    name: 'Charmed',
    description:
      "Counts the charmer as an ally and will not choose to harm them. The charmer's social checks on it have " +
      'advantage, and an attack on it from the charmer’s side breaks the charm. Toward old allies, an evil ' +
      'creature usually attacks; a neutral or good one guards the charmer or runs.',
    effects: [],
  },
  {
    id: 'poisoned',
    name: 'Poisoned',
    description: 'Disadvantage on attacks and ability checks, but not on saves.',
    effects: ['checkDisadvantage', 'attackDisadvantage'],
  },
  {
    id: 'paralysed',
    name: 'Paralysed',
    description: 'Cannot act. Attacks on it have advantage.',
    effects: ['cannotAct', 'attackedWithAdvantage'],
  },
  {
    id: 'asleep',
    name: 'Asleep',
    description: 'Cannot act, see or hear. Attacks on it have advantage.',
    effects: ['cannotAct', 'cannotSee', 'cannotHear'],
  },
  {
    id: 'held',
    name: 'Held',
    description:
      'Cannot leave the spot until freed. Its attacks have disadvantage, and attacks on it advantage.',
    effects: ['attackDisadvantage', 'attackedWithAdvantage', 'endsWithScene'],
  },
  {
    id: 'prone',
    name: 'Prone',
    description:
      'On the ground until it gets up. Its attacks have disadvantage, and melee attacks on it advantage.',
    effects: ['attackDisadvantage', 'struckWithAdvantage', 'endsWithScene'],
  },
];
