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
import type { Being, Campaign, Character } from '#shared/model';
import { afflictionName } from '#shared/rules/ailments';
import { badgesOf } from '#shared/rules/hazards';
import { isCharacter } from '#shared/rules/party';
import { totalEnduranceLost } from '#shared/rules/rulesets';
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
  if (isCharacter(being)) looks.push(...hardshipsOf(being, campaign));
  for (const affliction of being.afflictions) {
    const { poisonId, startsAt } = affliction;
    const label = afflictionName(campaign, affliction);
    if (startsAt === null) looks.push({ label, icon: poisonId ? FlaskConical : CircleAlert, tone: 'warn' });
    else looks.push({ label: `Soon: ${label}`, icon: Hourglass });
  }
  return looks;
}

function hardshipsOf(character: Character, campaign: Campaign): AilmentLook[] {
  const looks = badgesOf(campaign, character).map(({ cause, label, seen, isWet }): AilmentLook =>
    seen === null ? { label, icon: EyeOff } : { ...CAUSE_LOOKS[cause], label, ...(isWet && { icon: Waves }) },
  );
  const lost = totalEnduranceLost(character);
  return lost > 0 ? [...looks, { label: `Endurance −${lost}`, icon: TrendingDown, tone: 'bad' }] : looks;
}
