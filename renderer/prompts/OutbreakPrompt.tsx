import { Biohazard } from 'lucide-react';
import type { ReactNode } from 'react';
import { listed } from '#shared/core';
import type { Campaign, PromptOf } from '#shared/model';
import { diseaseOf } from '#shared/rules/hazards';
import { isShowing, outbreaksAt } from '#shared/rules/outbreaks';
import { currentPlace, keepsApart } from '#shared/world';
import { useCampaign } from '../store';
import { Button } from '../ui';
import { act } from '../widgets';
import { Question } from './Question';

function newsAtTheGate(campaign: Campaign): string {
  const place = currentPlace(campaign);
  const shown = outbreaksAt(campaign, place?.id ?? '').filter(isShowing);
  return `${listed(shown.map((one) => `${diseaseOf(campaign, one).name} is ${one.stage}`))} in ${place?.name}`;
}

export function OutbreakPrompt({ prompt: { id: promptId } }: { prompt: PromptOf<'outbreak'> }): ReactNode {
  const news = useCampaign(newsAtTheGate);
  const goIn = useCampaign(keepsApart) ? 'Go in' : 'Stay in';
  return (
    <Question
      icon={Biohazard}
      title={`${news}. ${goIn}, or keep apart?`}
      detail="Those who keep apart risk nothing, and have no inn or market."
      isGrave
      actions={
        <>
          <Button onPress={() => act({ type: 'keepApart', promptId, isApart: false })}>{goIn}</Button>
          <Button onPress={() => act({ type: 'keepApart', promptId, isApart: true })}>Keep apart</Button>
        </>
      }
    />
  );
}
