import type { RuleSection } from '../../model';

export const GROUP_RULES: RuleSection = {
  title: 'Groups',
  lines: [
    [
      'default',
      'There is one clock, so when anything stops one group, time stops for the others too. A group has its own position, stores, weather and encounter checks.',
    ],
    [
      'default',
      'Those who split off take their own things, what they wear, and their share by head of the stores, animals, tents, fuel and lights. Oil goes with the lanterns. Groups that board together share one fare by head. People and things pass between groups only where they meet.',
    ],
    [
      'default',
      'Groups in one place share the weather and each other’s contagion, until they are more than a tenth of a mile apart.',
    ],
    [
      'default',
      'Once a group has met someone, it knows their name and what they are known as. A guest who leaves and joins again comes back well, with their sheet and their own things.',
    ],
    [
      'default',
      'An absent player’s character eats and suffers with the rest, is rolled for, and sits out of fights.',
    ],
  ],
};
