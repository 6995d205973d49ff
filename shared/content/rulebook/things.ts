import type { RuleSection } from '../../model';

export const THING_RULES: RuleSection = {
  title: 'Gear and loot',
  lines: [
    [
      'default',
      'A set of cold or heat gear protects one person, and a tent as many as it sleeps. Owners use their own. The rest is lent in the order in which the group eats, where those with the least Endurance need it most. Places in tents go first to those without cold gear.',
    ],
    [
      'default',
      'A camp fire in barren country burns one fuel on each cold night. One boat takes a whole group.',
    ],
    [
      'default',
      'A character’s own things go with them to another group, or out of the party. The group carries and uses those of the dead.',
    ],
    [
      'default',
      'Foes who are down when a fight ends can be searched, unless the party fled. It takes no time. What a creature carries is rolled for each one, and its loot table once for each kind. A montage takes no loot by itself.',
    ],
  ],
};
