import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Band } from '#shared/rules/encounters';
import { temperOf } from '#shared/rules/fights';
import { fightOddsInWords } from '#shared/views/forecast';
import { useFightOdds } from '../../pool';
import { useCampaign } from '../../store';
import { Badge, Button, Reserved, Row, Text } from '../../ui';
import { describeUnarmed, WEAPONS_ONLY } from '../../widgets';
import { ENCOUNTER_KEYS as KEYS } from '../keys';
import { TEMPER_LOOKS } from '../tempers';
import styles from './EncounterPrompt.module.css';

const LONG_ODDS = fightOddsInWords({ healthLost: 1, someoneFalls: 1, someoneDies: 0.4, allLost: 0.02 });

/** How a meeting would likely go. */
export function Odds({ bands, onSettle }: { bands: Band[]; onSettle: () => void }): ReactNode {
  const odds = useFightOdds(bands);
  const unarmed = useCampaign(describeUnarmed);
  const temper = temperOf(bands);
  const { label, description, tone } = TEMPER_LOOKS[temper];
  const lead = `${temper === 'wary' ? `${description}. ` : ''}In a fight, by weapons only: `;
  return (
    <Row role="group" aria-label="How it would go" wrap={false}>
      <Badge tone={tone} title={description}>
        {label}
      </Badge>
      <div title={WEAPONS_ONLY} className={styles.odds}>
        <Reserved longest={lead + LONG_ODDS}>
          <Text tone="soft">{lead}</Text>
          <Text strong tone={odds && odds.someoneDies >= 0.05 ? 'bad' : undefined}>
            {odds ? fightOddsInWords(odds) : '…'}
          </Text>
        </Reserved>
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
