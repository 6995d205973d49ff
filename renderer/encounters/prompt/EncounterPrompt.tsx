import { Check, Eye, Plus, RefreshCw, Swords } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Ending, PromptOf } from '#shared/model';
import { type Band, bandsOf } from '#shared/rules/encounters';
import { isFighter } from '#shared/rules/party';
import { sceneLight } from '#shared/rules/senses';
import { describeWatch, LIGHT_LOOKS } from '../../checks';
import { PromptCardButton } from '../../people';
import { useCampaign, useKept } from '../../store';
import { Badge, Button, Checkbox, goTo, Row, Stack, toast, useKeys } from '../../ui';
import { act, controlsOf } from '../../widgets';
import { Endings, useTrackerOutcome } from '../Endings';
import { AddFoes } from '../foes/AddFoes';
import { ENCOUNTER_KEYS as KEYS } from '../keys';
import { RealDice } from '../RealDice';
import { Brings } from './Brings';
import { Chain } from './Chain';
import styles from './EncounterPrompt.module.css';
import { GivesAndTakes } from './GivesAndTakes';
import { Odds } from './Odds';
import { PickRow } from './PickRow';

const LONGEST_HEADLINE = 160;

function Setting(): ReactNode {
  const light = LIGHT_LOOKS[useCampaign(sceneLight)];
  const watch = useCampaign(describeWatch);
  return (
    <>
      <Badge icon={light.icon}>{light.label}</Badge>
      {watch && <Badge icon={Eye}>{watch}</Badge>}
    </>
  );
}

function Answers({ prompt }: { prompt: PromptOf<'encounter'> }): ReactNode {
  const { id: promptId, encounter } = prompt;
  const rolled = useCampaign((campaign) => bandsOf(campaign, encounter));
  const [edited, onChange] = useKept<Band[] | null>(
    'foes of a prompt',
    null,
    JSON.stringify([promptId, encounter.chain]),
  );
  const [options, setOptions] = useKept(
    'options of a prompt',
    { hidden: false, tell: false, tracksAnyway: false },
    promptId,
  );
  const { hidden, tell, tracksAnyway } = options;
  const { toggle } = controlsOf(options, (changes) => setOptions({ ...options, ...changes }));
  const [isAdding, setIsAdding] = useState(false);
  const [outcome, setOutcome] = useKept('outcome of a prompt', '', promptId);
  const [tracked, setTracked] = useTrackerOutcome(
    useCampaign(({ scene }) => scene.fight?.title ?? encounter.text),
  );
  const bands = edited ?? rolled;
  const table = useCampaign(({ library }) => byId(library.tables, encounter.tableId));
  const present = bands.filter(({ count }) => count > 0);
  const couldFight =
    useCampaign(({ party, scene }) => !scene.fight && party.some(isFighter)) && present.length > 0;

  function accept(): void {
    const track = present.length > 0 || (bands.length === 0 && tracksAnyway);
    if (!act({ type: 'acceptEncounter', promptId, bands: present, track, hidden, tell, outcome })) return;
    if (track && outcome !== '' && !tracked.includes(outcome)) setTracked(`${tracked} ${outcome}`.trim());
    if (track) goTo('encounters', { tab: 'tracker' });
    if (encounter.traps.length > 0) {
      const action = { label: 'Go to the trap', onAction: () => goTo('checks', { tab: 'traps' }) };
      toast('The trap is set, in secret.', { action });
    }
  }
  const reroll = (): boolean => act({ type: 'rerollEncounter', promptId });
  const settle = (): boolean => act({ type: 'settleEncounter', promptId, bands: present, tell, outcome });
  const dismiss = (): boolean => act({ type: 'dismissEncounter', promptId });
  const end = (ending: Ending): boolean =>
    act({ type: 'acceptEncounter', promptId, bands: present, hidden, tell, ending, outcome });
  useKeys({
    [KEYS.accept.key]: accept,
    [KEYS.settle.key]: couldFight ? settle : undefined,
    [KEYS.reroll.key]: reroll,
    [KEYS.dismiss.key]: dismiss,
    [KEYS.fought.key]: () => end('fought'),
    [KEYS.talked.key]: () => end('talked'),
    [KEYS.avoided.key]: () => end('avoided'),
  });

  return (
    <>
      <Brings encounter={encounter} bands={bands} onChange={onChange} />
      <GivesAndTakes prompt={prompt} hasCreatures={present.length > 0} />
      {couldFight && <Odds bands={present} onSettle={settle} />}
      <Row gap={4} className={styles.options}>
        <Button size="small" icon={Plus} onPress={() => setIsAdding(true)}>
          Add foes…
        </Button>
        <PromptCardButton text={encounter.text} creature={present[0]?.creature} isHidden={hidden} />
        {bands.length > 0 && <Checkbox {...toggle('hidden', 'Keep the creatures hidden')} />}
        <Checkbox {...toggle('tell', 'Tell the players this text')} />
        {bands.length === 0 && <Checkbox {...toggle('tracksAnyway', 'Open the tracker')} />}
      </Row>
      <Row>
        <Button
          data-first
          variant="primary"
          icon={bands.length > 0 ? Swords : Check}
          keyHint={KEYS.accept.key}
          onPress={accept}
        >
          Accept
        </Button>
        <Row gap={1} wrap={false}>
          <Button icon={RefreshCw} keyHint={KEYS.reroll.key} onPress={reroll}>
            Reroll
          </Button>
          <RealDice
            label="Type real dice for the table"
            die={table?.die ?? 'dice'}
            commandFor={(totals) => ({ type: 'rerollEncounter', promptId, totals })}
          />
        </Row>
        {table && <PickRow table={table} promptId={promptId} />}
      </Row>
      <Endings
        outcome={outcome}
        onOutcome={setOutcome}
        onEnd={end}
        onDismiss={dismiss}
        keys={['fought', 'talked', 'avoided', 'dismiss']}
      />
      {isAdding && (
        <AddFoes to={{ text: encounter.text, bands, onChange }} onClose={() => setIsAdding(false)} />
      )}
    </>
  );
}

export function EncounterPrompt({ prompt }: { prompt: PromptOf<'encounter'> }): ReactNode {
  const { encounter } = prompt;
  const text = encounter.text || encounter.chain.at(-1)?.text || 'No encounter';
  return (
    <Stack gap={2} role="group" aria-label="Encounter">
      <p className={styles.result} data-long={text.length > LONGEST_HEADLINE || undefined} dir="auto">
        {text}
      </p>
      <Row justify="between" align="start">
        <Chain chain={encounter.chain} />
        <Row gap={1}>
          <Setting />
        </Row>
      </Row>
      <Answers prompt={prompt} />
    </Stack>
  );
}
