import type { ReactNode } from 'react';
import { counted } from '#shared/core';
import type { Campaign } from '#shared/model';
import { type Forecast, planOf } from '#shared/views/forecast';
import { LinkButton, Panel, Text } from '../ui';
import styles from './Forecast.module.css';
import { verdictOf } from './words';

interface Props {
  title: string;
  campaign: Campaign;
  forecast: Forecast | undefined;
  /** Offers to compare buying so many rations. */
  onTryRations?: (rations: number) => void;
}

function Rations({
  campaign,
  forecast,
  onTryRations,
}: Omit<Props, 'title'> & { forecast: Forecast }): ReactNode {
  const carried = campaign.supplies.rations;
  const lacking = forecast.rationsForSafety - carried;
  return (
    <Text as="p" tone="soft">
      Carrying {counted(forecast.rationsForSafety, 'ration')} from here makes the trip 95% safe from hunger,
      with no foraging. {campaign.groupName} has {carried}.{' '}
      {lacking > 0 && onTryRations && (
        <LinkButton onPress={() => onTryRations(lacking)}>Compare with {lacking} more</LinkButton>
      )}
    </Text>
  );
}

/** The forecast in a sentence or two, to be read aloud or at a glance. */
export function Verdict({ title, forecast, ...rest }: Props): ReactNode {
  const { campaign } = rest;
  const { unpaidLeg, stuck } = planOf(campaign);
  const unpaid = campaign.legs[unpaidLeg ?? -1];
  return (
    <Panel title={title} aria-label="Verdict" tone="accent" className={styles.verdict}>
      <p className={styles.sentence}>{forecast ? verdictOf(campaign, forecast) : 'Playing the journey…'}</p>
      {stuck && (
        <Text as="p" tone="warn">
          {campaign.groupName} cannot finish this route: {stuck.reason}
        </Text>
      )}
      {unpaid && (
        <Text as="p" tone="warn">
          The purse will not meet the fare on {unpaid.name}, so these journeys go without that transport.
        </Text>
      )}
      {forecast && !stuck && <Rations forecast={forecast} {...rest} />}
    </Panel>
  );
}
