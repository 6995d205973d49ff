import type { RuleSection } from '../../model';

export const TRAP_RULES: RuleSection = {
  title: 'Traps',
  lines: [
    [
      'printed',
      'A trap’s stealth score is 10 + its maker’s proficiency bonus and Intellect modifier, or more if the GM says so. The GM rolls Perception against it in secret.',
    ],
    [
      'printed',
      'Thievery disarms a mundane trap and Arcana a magical one, which magical sight can also find.',
    ],
    [
      'printed',
      'Training in Survival or trapmaking tools lets someone build any of eight kinds. The GM can add kinds, and approves all damage.',
    ],
    [
      'default',
      'Under Willpower d20 the score is 10 + Larceny. Disarming must reach the stealth score, and needs sight. A critical failure may spring the trap. On a mundane one, a trained toolset may stand in for the skill.',
    ],
    [
      'default',
      'An alarm ends its victim’s hiding and puts the other side on high alert. A foothold holds, and a tripwire leaves prone.',
    ],
    [
      'default',
      'A trap stays where it was set. The clock stops when a group comes within a tenth of a mile of one that is armed.',
    ],
    [
      'default',
      'A montage or a forecast plays a trap by the dice. Each traveller rolls to spot it, and one success takes the party round. Otherwise one of them springs it, and its blow can kill as in a fight that the dice settle.',
    ],
    [
      'default',
      'In a montage the party avoids a trap that it knows of or set, and passengers are carried past any. One at the journey’s end is left to the GM.',
    ],
  ],
};
