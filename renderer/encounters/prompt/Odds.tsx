import type { ReactNode } from 'react';
import type { Band } from '#shared/rules/encounters';
import { temperOf } from '#shared/rules/fights';
import { fightOddsInWords } from '#shared/views/forecast';
import { useFightOdds } from '../../pool';
import { useCampaign } from '../../store';
import { Badge, Row, Text } from '../../ui';
import { describeUnarmed, WEAPONS_ONLY } from '../../widgets';
import { TEMPER_LOOKS } from '../tempers';

/** How a meeting would likely go. */
export function Odds({ bands }: { bands: Band[] }): ReactNode {
  const odds = useFightOdds(bands);
  const unarmed = useCampaign(describeUnarmed);
  const { label, description, tone } = TEMPER_LOOKS[temperOf(bands)];
  return (
    <Row role="group" aria-label="How it would go" style={{ rowGap: 0 }}>
      <Badge tone={tone} title={description}>
        {label}
      </Badge>
      <Text title={WEAPONS_ONLY}>
        <Text tone="soft">In a fight, by weapons only: </Text>
        <Text strong tone={odds && odds.someoneDies >= 0.05 ? 'bad' : undefined}>
          {odds ? fightOddsInWords(odds) : '…'}
        </Text>
      </Text>
      {unarmed && (
        <Text tone="warn" size="small">
          {unarmed}
        </Text>
      )}
    </Row>
  );
}
