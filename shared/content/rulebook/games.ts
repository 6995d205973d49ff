import type { RuleSection, RulesetId } from '../../model';

export const EVERY_ROLL: RuleSection = {
  title: 'Every roll',
  lines: [
    ['printed', 'Reaching the DC is enough. The natural roll is whichever die is kept.'],
    ['printed', 'Two sources of advantage are no better than one, and any disadvantage cancels them all.'],
    ['printed', 'The GM can change any value or result. The journal records it.'],
    ['default', 'Initiative is d20 + Agility, or Wits. An attack must reach the target’s Defence.'],
    [
      'default',
      'At 0 health someone is down until healed; death from wounds is the GM’s ruling. A passed save against damage takes none.',
    ],
  ],
};

export const GAMES: Record<RulesetId, RuleSection> = {
  proficiency: {
    title: 'Proficiency d20',
    lines: [
      [
        'printed',
        'A check is d20 + the statistic’s modifier + the proficiency bonus if trained + named bonuses.',
      ],
      ['printed', 'Anyone may try a skill untrained, unless Intellect governs it.'],
      [
        'printed',
        'Beat the DC by 5 for a critical success, by 10 for an epic one. A natural 1 is always a critical failure; a natural 20 counts only as 20.',
      ],
      ['printed', 'Cross training: a task can take several skills at different DCs, or a trained toolset.'],
      [
        'printed',
        'Support from someone with the same skill is +2. Teamwork passes when half the group or more succeeds.',
      ],
      [
        'printed',
        'Fortitude uses Endurance, Reflex Agility and Will Spirit. A proficient save adds the whole bonus; any other adds half, rounded down.',
      ],
      [
        'printed',
        'The game names eleven of its twenty skills: Acrobat, Arcana, Athlete, Deception, Diplomacy, Investigation, Nature, Perception, Stealth, Survival and Thievery.',
      ],
      [
        'default',
        'The other nine skills, and the statistic behind each of the twenty, are ours and can be edited.',
      ],
      [
        'default',
        'A modifier is half of (current score − 10), rounded down, so losing Endurance weakens Fortitude.',
      ],
      ['default', 'Advantage keeps the better of two dice, and disadvantage the worse.'],
      ['default', 'A save looks only at its total. Alertness is 10 + Perception until the GM types another.'],
      [
        'default',
        'A toolset adds proficiency to a statistic of the GM’s choice. Support counts once, and not from someone who is down or cannot act. In teamwork, someone who may not roll has failed.',
      ],
      [
        'default',
        'An attack adds Might, or Agility for a missile, the proficiency bonus and the weapon’s own.',
      ],
    ],
  },
  willpower: {
    title: 'Willpower d20',
    lines: [
      [
        'printed',
        'A test is d20 + one of sixteen skills, which may be negative. A natural 20 is a critical success and a natural 1 a critical failure.',
      ],
      [
        'printed',
        'A wide margin earns more, for good or ill. Landing exactly on the DC is a low success, which may bring a complication.',
      ],
      [
        'printed',
        'Advantage rerolls a die of 1 to 5 and disadvantage one of 15 to 20, once. The second die stands.',
      ],
      ['printed', 'A save is full at 20 or more and half at 15 to 19. Anything lower fails.'],
      [
        'printed',
        'Each game session begins with Willpower equal to Resolve, never below 0. A point rerolls a result just seen: once a test, not a natural 1, and for better or worse.',
      ],
      [
        'default',
        'Naturals outrank the total, on saves too. Halved damage rounds down. The DC guide is ours.',
      ],
      [
        'default',
        'Willpower rerolls one plain die, even after an advantage or disadvantage reroll. It is not offered on a secret roll to spot a trap, nor on a warming save that the app rolled, nor once the damage has been dealt.',
      ],
      [
        'default',
        'This game prints no journey rules, so the sections below apply with these stand-ins: a Constitution test against the hazard’s DC for Fortitude (Willpower may be spent), Athletics for Reflex, Resolve for Will, Larceny for Thievery, and Perception for foraging.',
      ],
      [
        'default',
        'The sheet also holds health, Alertness, and Might and Endurance scores that start at 10. Attacks use Combat or Ranged.',
      ],
    ],
  },
};
