import { OUTBREAK_STAGES, type RuleSection } from '../../model';
import { USUAL_OUTBREAK } from '../../rules/outbreaks';

const { carriedOneIn, startedOneIn, sparedDays } = USUAL_OUTBREAK;
const stages = OUTBREAK_STAGES.map(
  (stage) => `${stage} for ${USUAL_OUTBREAK[stage].days} days (${USUAL_OUTBREAK[stage].exposure}%)`,
);

export const OUTBREAK_RULES: RuleSection = {
  title: 'Outbreaks',
  lines: [
    [
      'default',
      `An outbreak is one disease in one settlement. It is ${stages.join(', then ')}. The percentage is a visitor’s chance of being exposed each day. Stages turn at dawn, and a disease may have figures of its own.`,
    ],
    [
      'default',
      'Each night of a visit counts as a day, and so does passing through. Exposure allows the disease’s usual save.',
    ],
    [
      'default',
      'Keeping apart from the settlement is safe, but means doing without its inn and market. By protocol a group keeps apart from an outbreak that has shown, unless it needs to buy food.',
    ],
    [
      'default',
      `After each day of spreading or raging, each open way carries it to the next settlement one time in ${carriedOneIn}. If the way forks before it reaches one, the dice pick the branch. The outbreak takes as many whole days to get there as a walker would.`,
    ],
    ['default', `Once it is over, the settlement is spared that disease for ${sparedDays} days.`],
    [
      'default',
      `Each night that a contagious patient spends in a settlement starts an outbreak one time in ${startedOneIn}, unless the group keeps apart.`,
    ],
    [
      'default',
      'A closed way cannot be entered by travellers or by an outbreak. Whoever is on it already may go on.',
    ],
    [
      'default',
      'In a montage, a group that finds its way closed goes round by other ways or waits for it to open, whichever is quicker. It gives up if either would lose it more than 30 days.',
    ],
    [
      'default',
      'A brewing outbreak is secret. The players learn of one by being there once it has shown, or by being told, and know only what they last learned.',
    ],
  ],
};
