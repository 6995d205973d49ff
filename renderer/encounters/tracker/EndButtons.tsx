import type { ReactNode } from 'react';
import type { Ending, Fight } from '#shared/model';
import type { Command } from '#shared/play';
import { isWaiting } from '#shared/rules/engine';
import { useCampaign } from '../../store';
import { Button, goTo, useKeys } from '../../ui';
import { act, WEAPONS_ONLY } from '../../widgets';
import { Endings, useTrackerOutcome } from '../Endings';
import { ENCOUNTER_KEYS as KEYS } from '../keys';

/** The outcome that the GM has typed, and a way to close the tracker that clears it. */
function useOutcome({
  title,
  interrupted,
}: Fight): [string, (outcome: string) => void, (command: Command) => void] {
  const [outcome, setOutcome] = useTrackerOutcome(title);
  function close(command: Command): void {
    if (!act(command)) return;
    setOutcome(undefined);
    if (interrupted) goTo('travel');
  }
  return [outcome, setOutcome, close];
}

export function TrackerEndings({ fight }: { fight: Fight }): ReactNode {
  const [outcome, setOutcome, close] = useOutcome(fight);
  return (
    <Endings
      outcome={outcome}
      onOutcome={setOutcome}
      onEnd={(ending) => close({ type: 'endFight', ending, outcome })}
      onDismiss={() => close({ type: 'dismissFight' })}
      keys={['talked', 'avoided']}
    />
  );
}

export function EndButtons({ fight }: { fight: Fight }): ReactNode {
  const { interrupted } = fight;
  const mayGoOn = useCampaign(({ clock }) => interrupted !== null && interrupted.until > clock);
  const waits = useCampaign(isWaiting);
  const isOffered = useCampaign(({ prompts }) => prompts.some(({ kind }) => kind === 'encounter'));
  const [outcome, , close] = useOutcome(fight);
  const end = (ending?: Ending): void => close({ type: 'endFight', ending, outcome });
  const hasFoes = useCampaign(({ scene }) => scene.foes.some(({ health }) => health > 0));
  const settle = (): void => close({ type: 'settleFight', outcome });

  function endAndGoOn(): void {
    const commands = [{ type: 'endFight', outcome } as const, { type: 'resume' } as const];
    close({ type: 'batch', label: 'End the encounter and go on', commands });
  }
  // An encounter on offer has the same keys.
  useKeys(
    isOffered
      ? {}
      : {
          [KEYS.settle.key]: settle,
          [KEYS.fought.key]: end,
          [KEYS.talked.key]: () => end('talked'),
          [KEYS.avoided.key]: () => end('avoided'),
        },
  );

  return (
    <>
      {hasFoes && (
        <span title={WEAPONS_ONLY}>
          <Button keyHint={KEYS.settle.key} isDisabled={waits} onPress={settle}>
            {KEYS.settle.label}
          </Button>
        </span>
      )}
      <Button keyHint={KEYS.fought.key} onPress={() => end()}>
        End the encounter
      </Button>
      {mayGoOn && (
        <Button isDisabled={waits} onPress={endAndGoOn}>
          {interrupted?.activity === 'travel' ? 'End and travel on' : 'End and go on'}
        </Button>
      )}
    </>
  );
}
