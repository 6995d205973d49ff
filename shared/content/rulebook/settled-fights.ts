import type { RuleSection } from '../../model';

export const SETTLED_FIGHTS: RuleSection = {
  title: 'A fight settled by the dice',
  lines: [
    'Montages, the forecast and “Let the dice settle it” use the tracker’s rules for ambush, initiative, attacks, damage and poison. They know weapons only: no spells, talk or tactics. Such a fight takes no time off the clock.',
    'A creature is peaceful, wary or hostile, and a row may overrule that. The fiercest in a meeting speaks for all. A wary meeting comes to blows one time in three. A creature from elsewhere is wary.',
    'Foes come on by one Stealth check, made by the stealthiest, so that a clumsy companion never makes a band safer to meet. By protocol, a party that notices them slips past if its teamwork beats their Alertness. A row’s disease or poison strikes however the meeting goes.',
    'Each fighter uses its best attack on an opponent picked by the dice. Someone with no weapon listed deals 1d6.',
    'Foes flee when half of them are down, so long as the fallen had as much full health as the rest: no dragon runs because its rat has fallen. The fearless stay. The party’s share is a protocol, and it carries its fallen. Nobody flees who cannot act, so a party stays until one of its members can. Those who flee take one parting attack from each opponent. After 20 rounds the sides part.',
    'A character dies of a blow that would take them as far below 0 as their full health. If all are down, all are lost.',
    'A party that is stronger than its weapons deals 1½ times the damage, and takes it divided by as much. For far stronger the figure is 2½, and for weaker ⅔. Poison is not changed.',
  ].map((text) => ['default', text]),
};
