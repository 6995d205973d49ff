import { formatSpan, formatTime, HOUR } from '../../core';
import type { Rules, RuleSection } from '../../model';
import { ANIMAL_NEEDS, formatCoins } from '../../rules/supplies';
import { DAYS_THAT_ARE_SHORT, LAST_STRETCH } from '../../rules/travel';
import { COUNTRIES } from '../countries';

const at = (hour: number): string => formatTime(hour * HOUR);

export function travelRules({ day, forageHours, overloadSlows, prices, buyBack }: Rules): RuleSection {
  const paces = COUNTRIES.map(({ terrain, footPace }) => `${terrain} ${footPace}`).join(', ');
  const { food, water } = ANIMAL_NEEDS;
  return {
    title: 'Travel',
    lines: [
      [
        'printed',
        'Walkers make 20 to 30 miles a day by terrain, riders twice that, and exceptional horses up to 100.',
      ],
      [
        'default',
        `Miles a day on foot, or by the group’s own boat, in each country that Waybook comes with: ${paces}. Exceptional horses make 100 where walkers make 30. The party rides only when all have mounts, at its slowest animal’s pace: a led mule holds it to that of ordinary horses. A way’s own pace overrides all this.`,
      ],
      [
        'printed',
        'Dangerous country has two encounter checks a day, and very hazardous country three to five, on percentile tables whose low numbers are no encounter.',
      ],
      [
        'default',
        'Rows that share a number all come up, and a number with no row is no encounter. A row that only sends you to another table is an encounter only if that table’s result is.',
      ],
      [
        'printed',
        'Everyone eats one ration a day from a common store. A ration is 1 load, and the party carries its total Might, with pack animals adding much more.',
      ],
      [
        'default',
        'A mule carries 60 and a ridden horse 30. A transport or a boat takes any load. Beside water, and with no dry country ahead, a group pours out water that would slow it. In a montage, a group that loses a bearer leaves the food and water that it can spare, and more if it could not move otherwise.',
      ],
      [
        'switch',
        `An overloaded group ${overloadSlows ? 'goes at half pace, and not at all with over twice what it can carry' : 'is only warned'}.`,
      ],
      [
        'default',
        `After the people, an animal takes ${food.takes} ration a day in barren country and ${water.takes} water in dry. It is not given water that the people will need in the next two days. After ${food.weakens} days unfed or ${water.weakens} unwatered it cannot be ridden and carries half, until it has had a day’s supply. It dies after ${food.kills} days unfed or ${water.kills} unwatered.`,
      ],
      [
        'default',
        'Whoever is down, asleep or paralysed must be carried: on an animal, in a transport or by two companions each. Carrying by hand halves the pace, and without enough hands the group stays where it is. The pace is halved only once, whatever the reasons.',
      ],
      [
        'default',
        'People eat on rest days unless the place feeds them. In dry country, and at sea, each drinks one carried water, of 1 load.',
      ],
      [
        'default',
        `A night at an inn is ${formatCoins(prices.inn)} a head. Anyone for whom there is no money sleeps outside and eats from the packs. A hireling earns ${formatCoins(prices.wage)} a day, and unpaid wages build up as a debt. Coins needed for a fare across water ahead are not spent on either.`,
      ],
      [
        'default',
        `A settlement has a market, and a ruin or the open road has none. A market sells from the price list, from which a place may differ, and buys at ${buyBack}% of its price or of a thing’s value.`,
      ],
      [
        'printed',
        'Safe transport has no encounter checks. It tends to feed its passengers and to charge a fare.',
      ],
      [
        'default',
        'A patrolled road only spares the checks. A vehicle keeps moving in its own hours, whatever its passengers do. The fare is paid on boarding, and turning back aboard costs no second one.',
      ],
      [
        'default',
        'To cross water a group needs a transport or a boat of its own, and mounts add no speed there. Without the fare it waits on the shore, though on land it goes on by itself. A group that has walked to the water’s edge has the land’s weather until it puts out.',
      ],
      [
        'default',
        'Turning back ends a stay, and drops the stays and purchases planned for the way out. Hours of marching that an encounter took are still lost.',
      ],
      [
        'default',
        `Weather is rolled at ${at(day.dawn)}. The march runs from ${at(day.setOut)} to ${at(day.halt)}, the meal is at ${at(day.meal)}, and the long rest lasts from ${at(day.sleep)} to ${at(day.dawn)}. Dawn and the meal come once a day, even if their hours are moved.`,
      ],
      [
        'default',
        `If the next place is within ${formatSpan(LAST_STRETCH)} when the day’s march ends, the group presses on to it.`,
      ],
      [
        'default',
        'From dawn, the day is cut into as many equal parts as it has checks, and the dice pick an hour in each. They go on in camp, but not at a place that shelters the party. A group that waits ashore has none of the water’s checks. Where every row of a table is an encounter, 80% of checks find nothing and the table is not rolled.',
      ],
      [
        'default',
        `Foraging is a Survival check that each may try once a day, for ${formatSpan(forageHours * HOUR)} of the march or of the evening. The country sets the DC and the finds, water included, and a critical success doubles them. Barren ground yields one ration, and there is no foraging aboard, or in weather that stops all travel. By protocol the party forages after the halt when it has less than ${DAYS_THAT_ARE_SHORT} days’ food or water. If it is as short of food at a place that feeds it, it first buys enough to reach the next such place.`,
      ],
    ],
  };
}
