import type { ReactNode } from 'react';
import { useCampaign } from '../../store';
import { Text } from '../../ui';
import { PatientsDialog, type DialogProps } from './PatientsDialog';

export function WaterDialog(props: DialogProps): ReactNode {
  const cold = useCampaign(({ rules }) => rules.cold);
  return (
    <PatientsDialog
      {...props}
      title="Freezing water"
      verb="Into the water"
      charactersOnly
      commandFor={(who) => ({ type: 'setWetness', who, wetness: 'immersed' })}
    >
      <Text as="p" tone="soft">
        They save at DC {cold.waterDc} at once and again every minute, until they are out of the water and in
        dry clothes. The clock then moves a minute at a time.
      </Text>
    </PatientsDialog>
  );
}
