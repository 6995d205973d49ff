import {
  CircleAlert,
  EyeOff,
  FlaskConical,
  HeartCrack,
  Hourglass,
  Skull,
  TrendingDown,
  Waves,
  type LucideIcon,
} from 'lucide-react';
import { counted } from '#shared/core';
import { type Being, type Campaign, type Character, LOSS_CAUSES } from '#shared/model';
import { afflictionName, hasShown } from '#shared/rules/ailments';
import { isCharacter } from '#shared/rules/party';
import { type Tone } from '../ui';
import { CAUSE_LOOKS } from './looks';

export interface AilmentLook {
  label: string;
  icon: LucideIcon;
  tone?: Tone;
  colour?: string;
}

/** Everything that ails someone, in a word or two each. For the GM: it includes what is still hidden. */
export function ailmentsOf(being: Being, campaign: Campaign): AilmentLook[] {
  if (isCharacter(being) && being.death)
    return [{ label: `Dead: ${being.death.cause}`, icon: Skull, tone: 'bad' }];

  const looks: AilmentLook[] = [];
  if (being.health === 0) looks.push({ label: 'Down', icon: HeartCrack, tone: 'bad' });
  if (isCharacter(being)) looks.push(...illnessesOf(being, campaign), ...hardshipsOf(being));
  for (const affliction of being.afflictions) {
    const { poisonId, startsAt } = affliction;
    const label = afflictionName(campaign, affliction);
    if (startsAt === null) looks.push({ label, icon: poisonId ? FlaskConical : CircleAlert, tone: 'warn' });
    else looks.push({ label: `Soon: ${label}`, icon: Hourglass });
  }
  return looks;
}

function illnessesOf({ illnesses }: Character, { library }: Campaign): AilmentLook[] {
  return illnesses.map((illness) => {
    const label = library.diseases.find(({ id }) => id === illness.diseaseId)?.name ?? illness.diseaseId;
    return hasShown(illness)
      ? { ...CAUSE_LOOKS.disease, label }
      : { label: `${label}, incubating`, icon: EyeOff };
  });
}

function hardshipsOf({ daysWithout, exhaustion, cold, enduranceLost }: Character): AilmentLook[] {
  const lost = LOSS_CAUSES.reduce((sum, cause) => sum + enduranceLost[cause], 0);
  const looks: (AilmentLook | false)[] = [
    daysWithout.food > 0 && { ...CAUSE_LOOKS.hunger, label: `No food, ${counted(daysWithout.food, 'day')}` },
    daysWithout.water > 0 && {
      ...CAUSE_LOOKS.thirst,
      label: `No water, ${counted(daysWithout.water, 'day')}`,
    },
    exhaustion.some(({ cause }) => cause === 'heat') && { ...CAUSE_LOOKS.heat, label: 'Heatstroke' },
    cold.chilled && { ...CAUSE_LOOKS.cold, label: 'Hypothermia' },
    cold.wetness !== 'dry' && {
      ...CAUSE_LOOKS.cold,
      icon: Waves,
      label: cold.wetness === 'wet' ? 'Wet through' : 'In freezing water',
    },
    lost > 0 && { label: `Endurance −${lost}`, icon: TrendingDown, tone: 'bad' },
  ];
  return looks.filter((look) => look !== false);
}
