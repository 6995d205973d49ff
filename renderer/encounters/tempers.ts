import { type Temper, TEMPERS } from '#shared/model';
import { WARY_ODDS } from '#shared/rules/fights';

export const TEMPER_LOOKS = {
  peaceful: { label: 'Peaceful', description: 'Never starts a fight', tone: 'good' },
  wary: { label: 'Wary', description: `Attacks one time in ${WARY_ODDS}`, tone: 'warn' },
  hostile: { label: 'Hostile', description: 'Always attacks', tone: 'bad' },
} as const satisfies Record<Temper, object>;

export const TEMPER_OPTIONS = TEMPERS.map((value) => {
  const { label, description } = TEMPER_LOOKS[value];
  return { value, label, description };
});
