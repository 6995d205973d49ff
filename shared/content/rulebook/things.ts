import type { RuleSection } from '../../model';

export const THING_RULES: RuleSection = {
  title: 'Gear and loot',
  lines: [
    [
      'default',
      'A set of cold or heat gear protects one person, and a tent as many as it sleeps. Owners use their own. Spare sets are lent in the order in which the group eats, except that the neediest are those with the least Endurance. Places in tents go first to those without cold gear.',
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

export const GAIN_RULES: RuleSection = {
  title: 'What a row gives and takes',
  lines: [
    [
      'default',
      'A row may give or take rations, water, medicine and coins, and take hours of marching. Nobody loses more than they have, and water that the skins cannot hold is left.',
    ],
    [
      'default',
      'Where it brings creatures, gifts and coins change hands only if the meeting passes in peace. Its other losses happen however it goes, unless the GM rules that it was avoided.',
    ],
    ['default', 'By protocol the party takes no more food or water than it can carry at its full pace.'],
  ],
};
