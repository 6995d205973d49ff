import { Biohazard } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { listed } from '#shared/core';
import type { Campaign, PromptOf } from '#shared/model';
import { diseaseOf } from '#shared/rules/hazards';
import { isShowing, outbreaksAt } from '#shared/rules/outbreaks';
import { answersAtTheGate, precisionWithHunger } from '#shared/views/forecast';
import { currentPlace, goalOf, keepsApart } from '#shared/world';
import { useForecasts } from '../pool';
import { useCampaign } from '../store';
import { COMPARING, Precision, Risks, samplingOf } from '../travel';
import { Button, Row, Stack, Text, useKeys, useScreen } from '../ui';
import { act } from '../widgets';
import styles from './Prompts.module.css';
import { Question } from './Question';

function newsAtTheGate(campaign: Campaign): string {
  const place = currentPlace(campaign);
  const shown = outbreaksAt(campaign, place?.id ?? '').filter(isShowing);
  return `${listed(shown.map((one) => `${diseaseOf(campaign, one).name} is ${one.stage}`))} in ${place?.name}`;
}

function reachOf(campaign: Campaign): string {
  const goal = campaign.journey.ahead.length > 0 && goalOf(campaign)?.name;
  return goal ? `They are for the whole way to ${goal}.` : 'They are for one night here.';
}

export function OutbreakPrompt({ prompt: { id: promptId } }: { prompt: PromptOf<'outbreak'> }): ReactNode {
  const campaign = useCampaign((now) => now);
  const ventures = useMemo(() => answersAtTheGate(campaign), [campaign]);
  const odds = useForecasts(ventures, COMPARING);
  const goIn = keepsApart(campaign) ? 'Go in' : 'Stay in';
  const answer = (isApart: boolean): boolean => act({ type: 'keepApart', promptId, isApart });
  // As at a fork, whose ways have the digits if it is asked too.
  const hasKeys = useScreen() === 'travel' && campaign.prompts.every(({ kind }) => kind !== 'fork');
  useKeys(hasKeys ? { 1: () => answer(false), 2: () => answer(true) } : {});
  return (
    <Question icon={Biohazard} title={`${newsAtTheGate(campaign)}. ${goIn}, or keep apart?`} isGrave>
      <Stack gap={1}>
        {[goIn, 'Keep apart'].map((label, index) => (
          <Row key={label} role="group" aria-label={label}>
            <Button
              className={styles.gate}
              keyHint={hasKeys ? String(index + 1) : undefined}
              onPress={() => answer(index === 1)}
            >
              {label}
            </Button>
            <Risks forecast={odds.forecasts[index]} />
            {index === 1 && (
              <Text tone="soft" size="small">
                No inn and no market
              </Text>
            )}
          </Row>
        ))}
        <Precision
          comparison={samplingOf(odds, ventures.length, precisionWithHunger)}
          reach={reachOf(campaign)}
        />
      </Stack>
    </Question>
  );
}
