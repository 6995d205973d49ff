import type { RuleSection } from '../../model';

export const FIGHT_RULES: RuleSection = {
  title: 'Fights',
  lines: [
    [
      'default',
      'Everyone acts once a round, from the highest initiative down. Whoever delays acts after someone still to act, and keeps that place. A newcomer whose place has gone by first acts in the next round.',
    ],
    [
      'default',
      'A foe that is down takes no turn. A character who is down keeps theirs, for the GM to rule on.',
    ],
  ],
};

export const SETTLED_FIGHT_RULES: RuleSection = {
  title: 'A fight settled by the dice',
  lines: [
    'Montages, the forecast and “Let the dice settle it” use the tracker’s rules for ambush, initiative, attacks, damage and poison. They know weapons only: no spells, talk or tactics. Such a fight takes no time off the clock.',
    'Every creature has a temper: peaceful, wary or hostile. A table’s row can give it another, and a mixed band takes that of its fiercest. The wary attack one time in three. An imported creature starts as wary.',
    'Foes sneak up with one Stealth check, made by the stealthiest, so that a clumsy companion never makes a band safer to meet. By protocol, a party that notices them slips past if its teamwork beats their Alertness. A row’s disease or poison strikes however the meeting goes.',
    'The dice pick each fighter’s target, and the fighter uses whichever attack does the most damage on average, or 1d6 if it has none.',
    'Foes flee when half of them are down, so long as the fallen had as much full health as the rest: no dragon runs because its rat has fallen. The fearless stay. A protocol says how many of the party must be down before it flees, carrying its fallen. Nobody flees who cannot act, so a party stays until one of its members can. Those who flee take one parting attack from each opponent. After 20 rounds the sides part.',
    'A blow kills a character outright if the damage left over at 0 health is as much as their full health. If the whole party is down, it is lost.',
    'A protocol allows for spells and tactics. A party rated stronger than its weapons deals 1½ times the damage, and the damage that it takes is divided by 1½. For far stronger the figure is 2½, and for weaker ⅔. Poison is not changed.',
  ].map((text) => ['default', text]),
};
