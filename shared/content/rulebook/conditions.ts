import type { RuleSection } from '../../model';

export const CONDITION_RULES: RuleSection = {
  title: 'Conditions',
  lines: [
    [
      'printed',
      'The blinded fail checks that need sight, attack at a disadvantage, and are attacked with advantage. The deafened fail checks that need hearing.',
    ],
    [
      'printed',
      'The charmed count the charmer as an ally, who has advantage on social checks against them. Any attack from the charmer’s side breaks it. Toward old allies, an evil creature usually attacks; any other defends the charmer or flees.',
    ],
    [
      'default',
      'The party is one side and the scene’s creatures the other. A charmer who is not in the scene is on the creatures’ side. A miss breaks the charm too, and so does plain damage, which comes from whoever has the turn unless the GM says otherwise. Whoever gives a charming poison is the charmer.',
    ],
    [
      'default',
      'The advantage against the blinded needs an attacker who can see. Someone who is down or cannot act fails Reflex saves, and is attacked with advantage.',
    ],
    [
      'default',
      'The held and the prone attack at a disadvantage. Attacks on the held have advantage, as do melee attacks on the prone. Unless given a duration, both end when the party travels or rests.',
    ],
    [
      'default',
      'A round is six seconds. Saves are not ability checks. The GM can define poisons and conditions, and give any a duration.',
    ],
    [
      'default',
      'In a fight, a duration or a delay in rounds counts from the turn in which it began, so each round of it is one of its victim’s turns.',
    ],
  ],
};
