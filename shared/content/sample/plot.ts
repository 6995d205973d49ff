import { timeOn } from '../../core';
import type { Outbreak, Reminder } from '../../model';

const diseaseId = 'lantern-pox';

/** It travels with the barges. */
export const SAMPLE_OUTBREAKS: Outbreak[] = [
  { placeId: 'candlewick', diseaseId, stage: 'spreading', until: 5 },
  { placeId: 'withy-wharf', diseaseId, stage: 'brewing', until: 6 },
  { placeId: 'ebbing', diseaseId, stage: 'coming', until: 11 },
];

const plot = { id: 'aldous', name: 'What Aldous does meanwhile' };

export const SAMPLE_PLOT: Reminder[] = [
  {
    id: 'aldous-writes',
    at: timeOn(2, 19),
    text: 'A carrier’s boy overtakes the party with a letter for Wren. It says only “Well?”',
    plot,
  },
  {
    id: 'aldous-bars-the-lane',
    at: timeOn(5, 6),
    text: 'Aldous’s man tells Highmarket that Maren has the pox. The town bars Wick Lane, and looks hard at strangers.',
    effects: [{ kind: 'closeWay', wayId: 'wick-lane' }],
    plot,
  },
  {
    id: 'aldous-hires-raiders',
    at: timeOn(11, 19),
    text: 'Aldous offers the White Veils 200 coins for the charter. An old friend sends Kesh a knotted cord, which tells where they are camped.',
    effects: [{ kind: 'reveal', placeId: 'white-veils' }],
    plot,
  },
];
