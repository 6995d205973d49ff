import { formatSpan } from '../../core';
import type { RuleSection } from '../../model';
import { SEARCH_SECONDS } from '../../rules/navigation';
import { MILES_ABOUT } from '../../rules/places';
import { COUNTRIES } from '../countries';

const dcs = COUNTRIES.map(({ terrain, navigationDc }) => `${terrain} ${navigationDc}`).join(', ');

export const MAP_RULES: RuleSection = {
  title: 'The map',
  lines: [
    [
      'default',
      'A step between hexes is half in the country of each. A group that follows a way goes by the way’s figures, and not the hex’s. Nobody crosses water without a boat, or enters a country marked impassable.',
    ],
    [
      'default',
      `Entering a hex reveals it and its neighbours. From hills or mountains it is one ring more, except in fog or storm. A map without hexes fills in for about ${MILES_ABOUT} miles on each side of the path.`,
    ],
    [
      'default',
      'A place is known once it is reached, seen or told of. A hidden one is never seen in passing: it must be found, unless the GM sends the group to it or through it.',
    ],
    [
      'default',
      `Searching a hex, or without hexes the ${MILES_ABOUT} miles about the group, takes ${formatSpan(SEARCH_SECONDS)}. The best searcher then makes one secret Perception check, in the light of that hour, and finds each hidden place whose DC it passes. They may search again.`,
    ],
    ['default', `The DC of finding the way in each country that Waybook comes with: ${dcs}.`],
  ],
};
