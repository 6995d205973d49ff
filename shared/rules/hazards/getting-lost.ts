import type { Hazard } from './hazard';

/** It befalls a group and harms nobody, so only its switch and its words are here. The rule is in rules/navigation. */
export const GETTING_LOST: Hazard = {
  name: 'Getting lost',
  saves: {},
  text: () => [
    [
      'default',
      'Nobody is lost on a way or aboard a transport. Off a way, the guide makes a secret Survival check on setting out each day, at the DC of the country underfoot. Fog or storm gives disadvantage. Setting out toward a hex that they have crossed before gives advantage.',
    ],
    [
      'default',
      'A failure turns the group’s heading by one side of a hex, left or right by the dice, and a further failure turns it again. The players’ map shows where they believe they are, and new orders are reckoned from there.',
    ],
    [
      'default',
      'A later success tells them, and so does entering a hex with a way or a place that they know. So does meeting another group, being stopped by water, impassable land or the map’s edge, or not finding the place or way that they were making for. Their map is then corrected, and the route is found anew.',
    ],
  ],
};
