import { formatMinutes } from '../../core';
import type { Rules, RuleSection } from '../../model';

export function senseRules({ hidingMinutes, highAlertMinutes }: Rules): RuleSection {
  return {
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
        'Alertness is the DC for sneaking up on someone or past them. The hider need not roll again for several minutes, or until they do something risky. High alert adds 6 for a while.',
      ],
      [
        'default',
        'Darkness blinds whoever has no sense for it; where the GM lifts that, it counts as dim. Light touches Perception only when the check needs sight.',
      ],
      [
        'default',
        `One Stealth roll meets every observer, without the advantage of darkness against those who see or smell through it. It holds for ${formatMinutes(hidingMinutes)}, and high alert for ${formatMinutes(highAlertMinutes)}.`,
      ],
      [
        'default',
        'A group sneaks by teamwork: it gets past an observer if at least half of its rolls do. Whoever breaks cover leaves the team. The GM may instead make one roll for a side, by its least stealthy.',
      ],
      [
        'default',
        'At night, in camp or aboard, everyone sleeps but the one or two on watch. Nothing is noticed by a sleeper, or by someone who is down or can neither see nor hear. Whoever cannot act is left off the watch.',
      ],
      [
        'default',
        'A watch that notices a foe wakes the camp before the first round. Otherwise the sleepers are ambushed. The woken stay up until they next rest.',
      ],
      ['default', 'Scent gives advantage on tracking, and needs no light for it.'],
      [
        'default',
        'Until the GM sets the light it follows the clock: an hour of twilight at each end of the day, and dim by a camp’s fire. When the group marches on, the light follows the clock again, and the scene’s creatures are left behind.',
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
  };
}
