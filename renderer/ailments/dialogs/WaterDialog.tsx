import type { ReactNode } from 'react';
import { figureIn, WATER_DC } from '#shared/rules/hazards';
import { useCampaign } from '../../store';
import { Text } from '../../ui';
import { PatientsDialog, type DialogProps } from './PatientsDialog';

export function WaterDialog(props: DialogProps): ReactNode {
  const dc = useCampaign(({ rules }) => figureIn(rules, WATER_DC));
  return (
    <PatientsDialog
      {...props}
      title="Freezing water"
      verb="Into the water"
      charactersOnly
      commandFor={(who) => ({ type: 'setWetness', who, wetness: 'immersed' })}
    >
      <Text as="p" tone="soft">
        They save at DC {dc} at once and again every minute, until they are out of the water and in dry
        clothes. The clock then moves a minute at a time.
      </Text>
    </PatientsDialog>
  );
}
