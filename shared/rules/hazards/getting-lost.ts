import type { Hazard } from './hazard';

/** It befalls a group and harms nobody, so only its switch and its words are here. The rule is in rules/navigation. */
export const GETTING_LOST: Hazard = {
  name: 'Getting lost',
  saves: {},
  text: () => [
    [
      'default',
      'Nobody is lost on a way or aboard a transport. Elsewhere, each day’s march begins with the guide’s Survival check, rolled in secret against the DC of the country underfoot. Fog or storm gives disadvantage. Setting out toward a hex that they have crossed before gives advantage.',
    ],
    [
      'default',
      'After a failure the group veers by one side of a hex, and the dice say which way. Each further failure turns it again. The players’ map shows where they believe they are, and new orders are reckoned from there.',
    ],
    [
      'default',
      'They learn that they are lost from a later success, or by entering a hex with a way or a place that they know. They also learn it by meeting another group, being stopped by water, impassable land or the map’s edge, or not finding the place or way that they were making for. Their map is then corrected, and the route is found anew.',
    ],
  ],
};
