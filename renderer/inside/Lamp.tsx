import { Flame, FlameKindling, Lamp as Lantern, Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '#shared/core';
import type { Campaign, Lamp as Kind } from '#shared/model';
import { countOf } from '#shared/rules/gear';
import { burnSeconds, lightLeft, TURN } from '#shared/rules/inside';
import { sceneLight } from '#shared/rules/senses';
import { burningLamp } from '#shared/rules/surroundings';
import { briefMinutes, LAMP_NAMES } from '#shared/wording';
import { useCampaign } from '../store';
import { MenuButton, type MenuItem, Meter } from '../ui';
import { act } from '../widgets';
import styles from './Explore.module.css';

const LOOKS = {
  torch: { icon: Flame, verb: 'Light a torch', spares: ['torch', 'torches'] },
  oil: { icon: Lantern, verb: 'Light the lantern', spares: ['flask', 'flasks'] },
} as const;

const UNLIT = {
  darkness: { icon: Moon, label: 'In the dark' },
  dim: { icon: FlameKindling, label: 'Dim light' },
  bright: { icon: Sun, label: 'Bright light' },
  blinding: { icon: Sun, label: 'Blinding light' },
};

function stockOf(campaign: Campaign, lamp: Kind): string {
  const [one, many] = LOOKS[lamp].spares;
  const [left, spares] = [campaign.flame.left[lamp], countOf(campaign, lamp)];
  const carried = spares > 0 ? `${counted(spares, one, many)} in the gear` : `No ${many} in the gear`;
  if (lamp === 'oil' && left === 0 && countOf(campaign, 'lantern') === 0)
    return `No lantern in the gear. ${carried}.`;
  if (left > 0) return `${briefMinutes(left)} left of this one. ${carried}.`;
  if (spares > 0) return `${carried}.`;
  return campaign.flame.isCounted
    ? `${carried}. This lights just one.`
    : `${carried}, so they will not be counted.`;
}

function stateOf(campaign: Campaign) {
  const light = lightLeft(campaign);
  const spares = light && campaign.flame.isCounted ? `, ${countOf(campaign, light.lamp) || 'no'} more` : '';
  return {
    burning: burningLamp(campaign),
    light: light && { ...light, spares, full: burnSeconds(campaign.rules, light.lamp) },
    otherwise: sceneLight(campaign),
    stocks: { torch: stockOf(campaign, 'torch'), oil: stockOf(campaign, 'oil') },
  };
}

/** What the group sees by, how long that will last, and the way to change it. */
export function Lamp(): ReactNode {
  const { burning, light, otherwise, stocks } = useCampaign(stateOf);
  const items: MenuItem[] = [
    ...(['torch', 'oil'] as const).map((lamp) => ({
      label: LOOKS[lamp].verb,
      description: stocks[lamp],
      icon: LOOKS[lamp].icon,
      isDisabled: lamp === burning,
      onAction: () => act({ type: 'setLamp', lamp }),
    })),
    {
      label: 'Put it out',
      icon: Moon,
      isDisabled: !light,
      onAction: () => act({ type: 'setLamp', lamp: null }),
    },
  ];
  const look =
    burning && light
      ? {
          icon: LOOKS[burning].icon,
          label: `${LAMP_NAMES[burning]} ${briefMinutes(light.seconds)}${light.spares}`,
        }
      : UNLIT[otherwise];
  return (
    <div className={styles.light}>
      <MenuButton {...look} size="small" variant="quiet" items={items} />
      {burning && light && (
        <Meter
          hideLabel
          label="Light left"
          value={light.seconds}
          max={light.full}
          valueText={briefMinutes(light.seconds)}
          tone={light.seconds <= TURN ? 'warn' : 'accent'}
        />
      )}
    </div>
  );
}
