import { type ReactNode, useState } from 'react';
import { dayOf, formatTime } from '#shared/core';
import type { WorldList } from '#shared/model';
import { knows, knowsPlace, visitsTo } from '#shared/rules/places';
import { happenedOn } from '#shared/views/journal';
import { type StoredEntry, useCampaign, useJournal, useRecentEntries } from '../store';
import { Button, Disclosure, Markdown, Stack, Switch, Text } from '../ui';
import { act } from './act';

type Visit = ReturnType<typeof visitsTo>[number];

const FIRST_SHOWN = 3;

function Happenings({ visit }: { visit: Visit }): ReactNode {
  const { entries, loading } = useJournal();
  const happened = happenedOn(visit, entries);
  if (happened.length === 0)
    return <Text tone="faint">{loading ? 'Reading the journal…' : 'Nothing of note.'}</Text>;
  return happened.map(({ seq, at, kind, text }) => (
    <div key={seq}>
      <Text size="small" tone="faint">
        Day {dayOf(at)}, {formatTime(at)}{' '}
      </Text>
      {kind === 'note' ? <Markdown>{text}</Markdown> : text}
    </div>
  ));
}

function whenOf({ from, until }: Visit): string {
  if (until === null) return `Since day ${dayOf(from)}`;
  return dayOf(from) === dayOf(until) ? `Day ${dayOf(from)}` : `Days ${dayOf(from)} to ${dayOf(until)}`;
}

/** A glimpse of a visit, while the end of the journal still holds it. */
function gistOf(visit: Visit, recent: StoredEntry[]): string {
  const gist = happenedOn(visit, recent)
    .map(({ text }) => text)
    .join(' · ');
  return gist.length > 120 ? `${gist.slice(0, 119)}…` : gist;
}

/** The visits to a place, latest first. Each opens on what happened there. */
export function Visits({ placeId, onlyEarlier }: { placeId: string; onlyEarlier?: boolean }): ReactNode {
  const visits = useCampaign((campaign) =>
    visitsTo(campaign, placeId).filter(({ until }) => !onlyEarlier || until !== null),
  );
  const recent = useRecentEntries();
  const [shown, setShown] = useState(FIRST_SHOWN);
  if (visits.length === 0) return null;
  return (
    <Stack gap={0} role="group" aria-label="Visits">
      {visits.slice(0, shown).map((visit) => (
        <Disclosure
          key={`${visit.groupId} ${visit.from}`}
          title={`Visit: ${whenOf(visit).toLowerCase()}`}
          summary={gistOf(visit, recent)}
        >
          <Happenings visit={visit} />
        </Disclosure>
      ))}
      {visits.length > shown && (
        <Button size="small" variant="quiet" repeats onPress={() => setShown(shown * 4)}>
          Earlier visits
        </Button>
      )}
    </Stack>
  );
}

/** Whether the players know of a place or a way. Reaching it turns this on. */
export function ToldSwitch({ list, id }: { list: WorldList; id: string }): ReactNode {
  const isKnown = useCampaign((campaign) =>
    list === 'places' ? knowsPlace(campaign, id) : knows(campaign, list, id),
  );
  return (
    <Switch
      label="The players know of it"
      description="Their window names it only once they have reached it or been told."
      isSelected={isKnown}
      onChange={(isKnown) => act({ type: 'tellPlayers', list, id, isKnown })}
    />
  );
}
