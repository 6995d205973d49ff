import { Flag, Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Fight } from '#shared/model';
import { isWaiting } from '#shared/rules/engine';
import { useCampaign } from '../../store';
import { Button, goTo, useKeys } from '../../ui';
import { act } from '../../widgets';
import { ENCOUNTER_KEYS as KEYS } from '../keys';

export function EndButtons({ fight: { interrupted } }: { fight: Fight }): ReactNode {
  const campaign = useCampaign();
  const mayGoOn = interrupted !== null && interrupted.until > campaign.clock;

  function end(): void {
    if (act({ type: 'endFight' }) && interrupted) goTo('travel');
  }

  function endAndGoOn(): void {
    const commands = [{ type: 'endFight' } as const, { type: 'resume' } as const];
    if (act({ type: 'batch', label: 'End the encounter and go on', commands })) goTo('travel');
  }
  useKeys({ [KEYS.end.key]: end });

  return (
    <>
      <Button icon={Flag} keyHint={KEYS.end.key} onPress={end}>
        End the encounter
      </Button>
      {mayGoOn && (
        <Button icon={Footprints} isDisabled={isWaiting(campaign)} onPress={endAndGoOn}>
          {interrupted.activity === 'travel' ? 'End and travel on' : 'End and rest on'}
        </Button>
      )}
    </>
  );
}
