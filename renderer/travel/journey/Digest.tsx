import { Bell, Play, Swords, Undo2 } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { counted, dayOf, formatSpan, formatTime, titled } from '#shared/core';
import { type Campaign, type Entry, STOCKS } from '#shared/model';
import { formatDate } from '#shared/rules/time';
import { changedCharacters, montageEnding, playsMontage, tellingDays } from '#shared/views/journal';
import { campaignsOf, formatDistance, milesTravelled } from '#shared/world';
import { undo, useCampaign, useLastStep, useStorage, viewGroup } from '../../store';
import { Button, Dialog, goTo, Grid, Notice, Stat, Text } from '../../ui';
import { act, CharacterCard } from '../../widgets';
import styles from './Journey.module.css';

interface DigestProps {
  before: Campaign;
  after: Campaign;
  entries: readonly Entry[];
  onClose: () => void;
}

const MOST_DAYS_SHOWN = 120;

function Digest({ before, after, entries, onClose }: DigestProps): ReactNode {
  const { rules, calendar } = after;
  const hasMet = after.prompts.some(({ kind }) => kind === 'meeting');
  const isStopped = after.passage !== null && !hasMet;
  const attacked = campaignsOf(after).filter(({ scene }) => scene.fight);
  const [first] = attacked;

  function runFight(): void {
    onClose();
    if (first) viewGroup(first.groupId);
    goTo('encounters', { tab: 'tracker' });
  }
  const days = tellingDays(entries);
  return (
    <Dialog
      title="What happened"
      size="large"
      onClose={onClose}
      actions={
        <>
          <Button
            icon={Undo2}
            onPress={() => {
              onClose();
              undo();
            }}
          >
            Undo the montage
          </Button>
          <Button variant={isStopped || first ? 'plain' : 'primary'} onPress={onClose}>
            {isStopped || first ? 'Close' : 'Done'}
          </Button>
          {first && (
            <Button variant="primary" icon={Swords} onPress={runFight}>
              Go to the fight
            </Button>
          )}
          {isStopped && (
            <Button variant="primary" icon={Play} onPress={() => act({ type: 'continueMontage' })}>
              Continue
            </Button>
          )}
        </>
      }
    >
      <Text as="p">
        After {formatSpan(after.clock - before.clock)} {montageEnding(after)}. It is {formatTime(after.clock)}{' '}
        on day {dayOf(after.clock)}.
      </Text>
      {after.prompts.map(
        (prompt, index) =>
          prompt.kind === 'reminder' && (
            <Notice key={index} tone="accent" icon={Bell}>
              The montage stopped for a reminder: {prompt.text}
              {prompt.effects?.map((words, at) => (
                <div key={at}>{words}.</div>
              ))}
            </Notice>
          ),
      )}
      {attacked.map(({ groupId, groupName, scene }) => (
        <Notice key={groupId} tone="warn" icon={Swords} title={`${groupName} is attacked`}>
          {scene.fight?.title}
        </Notice>
      ))}
      {hasMet && (
        <Notice tone="accent" icon={Bell}>
          Two groups have met. Close this to say whether they join.
        </Notice>
      )}
      <Grid min={100} fit>
        <Stat
          label="Travelled"
          value={formatDistance(milesTravelled(after) - milesTravelled(before), rules.units)}
        />
        {STOCKS.map((key) => (
          <Stat
            key={key}
            label={titled(key)}
            value={after.supplies[key]}
            detail={
              after.supplies[key] === before.supplies[key] ? 'as before' : `was ${before.supplies[key]}`
            }
          />
        ))}
      </Grid>
      <Grid min={200} gap={2}>
        {changedCharacters(before, after).map((character) => (
          <CharacterCard key={character.id} character={character} />
        ))}
      </Grid>
      <dl className={styles.days}>
        {days.slice(0, MOST_DAYS_SHOWN).map(({ at, told }) => (
          <Fragment key={at}>
            <dt>
              Day {dayOf(at)}{' '}
              <Text as="div" size="small" tone="faint">
                {formatDate(calendar, at)}
              </Text>
            </dt>
            <dd>
              {told.map(({ kind, text, aside, consequences }, index) => (
                <Text
                  key={index}
                  as="p"
                  tone={kind === 'death' ? 'bad' : undefined}
                  strong={kind === 'death' || kind === 'encounter'}
                >
                  {text} {aside && `(${aside}) `}
                  {consequences.length > 0 && <Text tone="faint">· {consequences.join(' · ')}</Text>}
                </Text>
              ))}
            </dd>
          </Fragment>
        ))}
      </dl>
      <Text size="small" tone="faint">
        {days.length > MOST_DAYS_SHOWN &&
          `${counted(days.length - MOST_DAYS_SHOWN, 'more day')} had something to tell. `}
        The journal has every roll with its working.
      </Text>
    </Dialog>
  );
}

/** Opens after a montage, and after each further stretch of one that was stopped, from whatever screen it was continued. */
export function MontageDigest(): ReactNode {
  const [step, campaign] = [useLastStep(), useCampaign((now) => now)];
  const isPassing = useStorage(({ work }) => work?.isPlay);
  const [seen, setSeen] = useState<{ step: typeof step; campaign: Campaign; before?: Campaign }>({
    step,
    campaign,
  });
  if (seen.step !== step) {
    const isMontage = step && playsMontage(seen.campaign, step.command);
    setSeen({ step, campaign, before: isMontage ? seen.campaign : undefined });
  } else if (seen.campaign !== campaign) setSeen({ ...seen, campaign });
  // A long one has a progress bar of its own, with the Cancel that stops it.
  if (!step || !seen.before || isPassing) return null;
  const close = (): void => setSeen({ step, campaign });
  return <Digest before={seen.before} after={campaign} entries={step.entries} onClose={close} />;
}
