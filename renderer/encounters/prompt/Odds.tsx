import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Band } from '#shared/rules/encounters';
import { temperOf } from '#shared/rules/fights';
import { fightOddsInWords } from '#shared/views/forecast';
import { useFightOdds } from '../../pool';
import { useCampaign } from '../../store';
import { Badge, Button, Row, Text } from '../../ui';
import { describeUnarmed, WEAPONS_ONLY } from '../../widgets';
import { ENCOUNTER_KEYS as KEYS } from '../keys';
import { TEMPER_LOOKS } from '../tempers';
import styles from './EncounterPrompt.module.css';

/** How a meeting would likely go. */
export function Odds({ bands, onSettle }: { bands: Band[]; onSettle: () => void }): ReactNode {
  const odds = useFightOdds(bands);
  const unarmed = useCampaign(describeUnarmed);
  const temper = temperOf(bands);
  const { label, description, tone } = TEMPER_LOOKS[temper];
  return (
    <Row role="group" aria-label="How it would go" wrap={false}>
      <Badge tone={tone} title={description}>
        {label}
      </Badge>
      <div title={WEAPONS_ONLY} className={styles.odds}>
        <Text tone="soft">{temper === 'wary' && `${description}. `}In a fight, by weapons only: </Text>
        <Text strong tone={odds && odds.someoneDies >= 0.05 ? 'bad' : undefined}>
          {odds ? fightOddsInWords(odds) : '…'}
        </Text>
        {unarmed && (
          <Text as="div" tone="warn" size="small">
            {unarmed}
          </Text>
        )}
      </div>
      <Button size="small" icon={Dices} keyHint={KEYS.settle.key} onPress={onSettle}>
        {KEYS.settle.label}
      </Button>
    </Row>
  );
}
