import { formatSpan, formatTime, HOUR, MINUTE } from '../../core';
import { type Rules, type RuleSection, TERRAINS } from '../../model';
import { LAST_STRETCH } from '../../rules/travel';

const at = (hour: number): string => formatTime(hour * HOUR);

export function perceptionRules({ hidingMinutes, highAlertMinutes }: Rules): RuleSection[] {
  return [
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
          'To ambush or slip past someone, Stealth must reach their Alertness. High alert adds 6 for a while.',
        ],
        [
          'default',
          'Darkness blinds whoever has no sense for it; where the GM lifts that, it counts as dim. Light touches Perception only when the check needs sight.',
        ],
        [
          'default',
          `One Stealth roll meets every observer, without the advantage of darkness against those who see through it. It holds for ${formatSpan(hidingMinutes * MINUTE)}, and high alert for ${formatSpan(highAlertMinutes * MINUTE)}.`,
        ],
        [
          'default',
          'Until the GM sets the light it follows the clock: an hour of twilight at each end of the day, and dim by a camp’s fire. Marching on hands it back to the clock, and leaves the scene’s creatures behind.',
        ],
        [
          'default',
          'Whoever notices none of the other side is ambushed, and loses the first round. A side may make one Stealth roll for all, by its least stealthy. A hidden creature comes into view when it attacks or is attacked, unless the roll is secret.',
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
          'Under Willpower d20 the score is 10 + Larceny. Disarming must reach the stealth score, and a critical failure may spring the trap.',
        ],
      ],
    },
  ];
}

export function travelRules({ pace, day, forage }: Rules): RuleSection {
  const paces = TERRAINS.map((terrain) => `${terrain} ${Math.round(pace[terrain] * 10) / 10}`).join(', ');
  return {
    title: 'Travel',
    lines: [
      [
        'printed',
        'Walkers make 20 to 30 miles a day by terrain, riders twice that, and exceptional horses up to 100.',
      ],
      [
        'default',
        `Miles a day on foot: ${paces}. Exceptional horses make 100 where walkers make 30. The party rides only when all have mounts, at its slowest mount’s pace. A leg’s own pace overrides all this.`,
      ],
      [
        'printed',
        'Dangerous country has two encounter checks a day, and very hazardous country three to five, on percentile tables whose low numbers are quiet.',
      ],
      [
        'default',
        'Rows that share a number all come up, and a number with no row is quiet. A row that only sends you to another table is as quiet as that table’s result.',
      ],
      [
        'printed',
        'Everyone eats one ration a day from a common store. A ration is 1 load, and the party carries its total Might, with pack animals adding much more.',
      ],
      [
        'default',
        'A mule carries 60 and a ridden horse 30. An overloaded party is warned and goes on. Animals graze, except on a barren leg, where each takes a ration after the people have eaten.',
      ],
      [
        'default',
        'People eat on rest days unless the place feeds them. On a dry leg each drinks one carried water, of 1 load. Someone who stays behind is fed, sheltered and on bed rest.',
      ],
      [
        'printed',
        'Safe transport has no encounter checks. It tends to feed its passengers and to charge a fare.',
      ],
      [
        'default',
        'The fare is paid on boarding. In a montage, a party that cannot pay goes its own way. Turning back ends a stay, and drops the stays and purchases planned for the way out. Lost hours are still owed.',
      ],
      [
        'default',
        `Weather is rolled at ${at(day.dawn)}. The march runs from ${at(day.setOut)} to ${at(day.halt)}, the meal is at ${at(day.meal)}, and the long rest lasts from ${at(day.sleep)} to ${at(day.dawn)}. That rest comes with every dawn, however the night was spent. Dawn and the meal come once a day, even if their hours are moved.`,
      ],
      ['default', `A march that would end within ${formatSpan(LAST_STRETCH)} of a place ends there.`],
      [
        'default',
        'Checks are spread evenly round the clock from noon. They go on in camp, but not at a place that shelters the party. A table with no quiet rows starts with 80% of its checks quiet.',
      ],
      [
        'default',
        `Foraging is a Survival check at DC ${forage.dc}. It finds ${forage.finds} rations, and each search holds up the march for ${formatSpan(forage.hours * HOUR)}.`,
      ],
    ],
  };
}
