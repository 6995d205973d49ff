import { formatSpan, MINUTE } from '../../core';
import type { Rules, RuleSection } from '../../model';
import { SETTLED_FIGHTS } from './settled-fights';

export function sceneRules({ hidingMinutes, highAlertMinutes }: Rules): RuleSection[] {
  return [
    {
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
    },
    {
      title: 'Light and senses',
      lines: [
        [
          'printed',
          'Darkness gives Stealth advantage and may blind. Dim light puts Perception and missiles at a disadvantage.',
        ],
        [
          'printed',
          'Blinding light puts Stealth and missiles at a disadvantage, and gives Perception advantage.',
        ],
        [
          'printed',
          'Within their range, usually 60 feet, darksight (colourless) and infravision (warm shapes and fresh tracks) make darkness and dim light bright.',
        ],
        [
          'printed',
          'Ultravision shows faded traces of blood and other fluids, but does not pierce the dark. Scent finds spilled blood without a roll, and can track, identify, and warn of smoke or sickness.',
        ],
        [
          'printed',
          'To ambush or slip past someone, Stealth must reach their Alertness. One check holds for several minutes, unless the hider takes a real risk. High alert adds 6 for a while.',
        ],
        [
          'default',
          'Darkness blinds whoever has no sense for it; where the GM lifts that, it counts as dim. Light touches Perception only when the check needs sight.',
        ],
        [
          'default',
          `One Stealth roll meets every observer, without the advantage of darkness against those who see or smell through it. It holds for ${formatSpan(hidingMinutes * MINUTE)}, and high alert for ${formatSpan(highAlertMinutes * MINUTE)}.`,
        ],
        [
          'default',
          'A group sneaks by teamwork: it gets past an observer if at least half of its rolls do. Whoever breaks cover leaves the team. The GM may instead make one roll for a side, by its least stealthy.',
        ],
        [
          'default',
          'In camp or aboard by night only those on watch are awake, singly or in pairs. Sleepers notice nothing, and nor does anyone who is down, or both blind and deaf. Someone who cannot act keeps no watch.',
        ],
        [
          'default',
          'A watch that notices a foe wakes the camp before the first round. Otherwise the sleepers are ambushed. The woken stay up until they next rest.',
        ],
        ['default', 'Scent gives advantage on tracking, and needs no light for it.'],
        [
          'default',
          'Until the GM sets the light it follows the clock: an hour of twilight at each end of the day, and dim by a camp’s fire. Marching on hands it back to the clock, and leaves the scene’s creatures behind.',
        ],
        [
          'default',
          'Out of doors, a moon that is at least three-quarters lit makes the whole night dim, unless there is cloud, fog or a storm.',
        ],
        [
          'default',
          'Whoever notices none of the other side is ambushed, and loses the first round. A hidden creature comes into view when it attacks or is attacked, unless the roll is secret.',
        ],
      ],
    },
    {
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
    },
    SETTLED_FIGHTS,
    {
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
          'They pass by a trap that the party knows of or set, or rides past as passengers. One at the journey’s end is left to the GM.',
        ],
      ],
    },
    {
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
    },
  ];
}
