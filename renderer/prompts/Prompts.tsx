import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatTime } from '#shared/core';
import type { Prompt } from '#shared/model';
import { hasQuestions, tagOf } from '#shared/rules/engine';
import { EncounterPrompt, OwnGains } from '../encounters';
import { MeetingPrompt } from '../groups';
import { useCampaign } from '../store';
import { LootNotice } from '../things';
import { Text } from '../ui';
import { DeathPrompt } from './DeathPrompt';
import { FreezingStrip } from './FreezingStrip';
import { OutbreakPrompt } from './OutbreakPrompt';
import { ArrivalNotes, ForkPrompt } from './PlacePrompts';
import { FarePrompt, ReminderPrompt } from './PlainPrompts';
import styles from './Prompts.module.css';
import { RollsPrompt } from './RollsPrompt';
import { Settled } from './Settled';
import { ShortagePrompt } from './ShortagePrompt';
import { TrapDamagePrompt } from './TrapDamagePrompt';
import { TrapPrompt } from './TrapPrompt';
import { useBorrowedFocus } from './useBorrowedFocus';

function PromptView({ prompt }: { prompt: Prompt }): ReactNode {
  switch (prompt.kind) {
    case 'encounter':
      return <EncounterPrompt prompt={prompt} />;
    case 'shortage':
      return <ShortagePrompt prompt={prompt} />;
    case 'fare':
      return <FarePrompt prompt={prompt} />;
    case 'meeting':
      return <MeetingPrompt prompt={prompt} />;
    case 'outbreak':
      return <OutbreakPrompt prompt={prompt} />;
    case 'fork':
      return <ForkPrompt prompt={prompt} />;
    case 'death':
      return <DeathPrompt prompt={prompt} />;
    case 'reminder':
      return <ReminderPrompt prompt={prompt} />;
    case 'trap':
      return <TrapPrompt prompt={prompt} />;
    case 'trapDamage':
      return <TrapDamagePrompt prompt={prompt} />;
  }
}

/** Two prompts of one kind would have the same keyboard shortcuts, so only the first is shown. */
function firstOfEachKind(prompts: readonly Prompt[]): Prompt[] {
  return prompts.filter((prompt) => prompt === prompts.find(({ kind }) => kind === prompt.kind));
}

function NeedsYou(): ReactNode {
  const { clock, prompts, dueRolls } = useCampaign(({ clock, prompts, dueRolls }) => ({
    clock,
    prompts,
    dueRolls,
  }));
  const whose = useCampaign((campaign) => tagOf(campaign)?.name);
  // An encounter that is rerolled under the GM's hand keeps its id, and so the focus stays.
  const panel = useBorrowedFocus(JSON.stringify([clock, dueRolls, prompts.map(({ id }) => id)]));
  // Any other answer may settle which way they go.
  const shown = firstOfEachKind(prompts).sort(
    (a, b) => Number(a.kind === 'fork') - Number(b.kind === 'fork'),
  );
  const encounter = shown.find((prompt) => prompt.kind === 'encounter');
  const views = (isDeath: boolean): ReactNode[] =>
    shown
      .filter(({ kind }) => (kind === 'death') === isDeath)
      .map((prompt) => (
        <div key={prompt.id} className={styles.part}>
          <PromptView prompt={prompt} />
        </div>
      ));
  return (
    <section
      ref={panel}
      className={styles.panel}
      aria-label="Needs you"
      tabIndex={-1}
      data-tone={shown.some(({ kind }) => kind === 'death') ? 'bad' : 'accent'}
    >
      <div className={styles.head}>
        <h2>
          <BellRing size={14} aria-hidden />
          {whose ? `${whose} needs you` : 'Needs you'}
        </h2>
        <Text tone="soft" size="small">
          The clock has stopped at {formatTime(clock)}
          {prompts.length > shown.length && ` · ${prompts.length - shown.length} more to follow`}
        </Text>
        {encounter && <OwnGains prompt={encounter} />}
      </div>
      {views(true)}
      {dueRolls.length > 0 && <RollsPrompt key={clock} />}
      {views(false)}
    </section>
  );
}

/** Whatever has stopped the clock for the group in view, above every screen. */
export function Prompts(): ReactNode {
  return (
    <>
      {useCampaign(hasQuestions) && <NeedsYou />}
      <FreezingStrip />
      <Settled />
      <LootNotice className={styles.arrival} />
      <ArrivalNotes />
    </>
  );
}
