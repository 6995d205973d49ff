import { COUNTRIES } from '../countries';
import { formatSpan, formatTime, HOUR } from '../../core';
import type { Rules, RuleSection } from '../../model';
import { LAST_STRETCH } from '../../rules/travel';

const at = (hour: number): string => formatTime(hour * HOUR);

export function travelRules({ day, forage }: Rules): RuleSection {
  const paces = COUNTRIES.map(({ terrain, footPace }) => `${terrain} ${footPace}`).join(', ');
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
        'From dawn, the day is cut into as many equal parts as it has checks, and the dice pick an hour in each. They go on in camp, but not at a place that shelters the party. A table with no quiet rows starts with 80% of its checks quiet.',
      ],
      [
        'default',
        `Foraging is a Survival check at DC ${forage.dc}. It finds ${forage.finds} rations, and each search holds up the march for ${formatSpan(forage.hours * HOUR)}.`,
      ],
    ],
  };
}
