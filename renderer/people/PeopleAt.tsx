import { Contact, EyeOff, Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { dayOf, titled } from '#shared/core';
import type { Person } from '#shared/model';
import { hasMet, peopleAt } from '#shared/rules/people';
import { currentPlace } from '#shared/world';
import { currentCampaign, useCampaign } from '../store';
import { Badge, Button, LinkButton, Row, Stack, Text, useShowMore } from '../ui';
import { act } from '../widgets';
import { openCard } from './showing';
import { ATTITUDE_TONES, whereNow } from './words';

const AT_FIRST = 6;

function Someone({ person, canMeet }: { person: Person; canMeet: boolean }): ReactNode {
  const { id, name, line, faction, attitude, secret, met } = person;
  return (
    <div>
      <Row gap={2}>
        <LinkButton onPress={() => openCard({ id })}>{name}</LinkButton>
        <Badge tone={ATTITUDE_TONES[attitude]}>{titled(attitude)}</Badge>
        <Text tone="soft" dir="auto">
          {[line, faction, met && `met on day ${dayOf(met.at)}`].filter(Boolean).join(' · ')}
        </Text>
        {canMeet && (
          <Button
            size="small"
            icon={Handshake}
            aria-label={`Meet ${name}`}
            onPress={() => act({ type: 'meetPerson', id })}
          >
            Meet
          </Button>
        )}
      </Row>
      {secret && (
        <Row gap={1} wrap={false} align="baseline">
          <EyeOff size={12} role="img" aria-label="Secret" />
          <Text size="small" tone="soft" dir="auto">
            {secret}
          </Text>
        </Row>
      )}
    </div>
  );
}

/** Who is at a place, and who was met there and has gone. */
export function PeopleAt({ placeId, canAdd }: { placeId: string; canAdd?: boolean }): ReactNode {
  const { here, gone, isVisited } = useCampaign((campaign) => {
    const { here, gone } = peopleAt(campaign, placeId);
    return {
      here: here.map((person) => ({ person, isMet: person.met && hasMet(campaign, person.id) })),
      gone: gone.map((person) => ({ person, where: whereNow(campaign, person) })),
      isVisited: currentPlace(campaign)?.id === placeId,
    };
  });
  const [shown, more] = useShowMore(here, AT_FIRST);
  const [shownGone, moreGone] = useShowMore(gone, AT_FIRST);
  const add = (): void => openCard({ card: { placeId }, at: currentCampaign().clock, isMet: isVisited });
  if (!canAdd && here.length + gone.length === 0) return null;
  return (
    <Stack gap={1} role="group" aria-label="People here">
      {shown.map(({ person, isMet }) => (
        <Someone key={person.id} person={person} canMeet={isVisited && !isMet} />
      ))}
      {more}
      {shownGone.map(({ person: { id, name, met }, where }) => (
        <div key={id}>
          <LinkButton onPress={() => openCard({ id })}>{name}</LinkButton>{' '}
          <Text tone="soft">
            was met here on day {dayOf(met?.at ?? 0)}. {where && `${where} now.`}
          </Text>
        </div>
      ))}
      {moreGone}
      {canAdd && (
        <Row>
          <Button size="small" variant="quiet" icon={Contact} onPress={add}>
            Add a person…
          </Button>
        </Row>
      )}
    </Stack>
  );
}
