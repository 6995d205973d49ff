import { Contact, Plus } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { byId, titled } from '#shared/core';
import { useCampaign } from '../store';
import {
  Badge,
  Button,
  EmptyState,
  goTo,
  MasterDetail,
  newId,
  Panel,
  Select,
  useByName,
  useFocus,
} from '../ui';
import { act, type ScreenTab } from '../widgets';
import { PersonEditor } from './PersonEditor';
import { ATTITUDE_TONES, factionsOf, whereNow, wordsOf } from './words';

const show = (id: string): void => goTo('world', { tab: 'people', id });

function PeopleTab(): ReactNode {
  const campaign = useCampaign((whole) => whole);
  const all = useByName(campaign.world.people);
  const factions = useMemo(() => factionsOf(all), [all]);
  const [chosen, setFaction] = useState<string | null>(null);
  const faction = chosen !== null && factions.includes(chosen) ? chosen : null;
  const people = useMemo(
    () => all.filter((each) => faction === null || each.faction === faction),
    [all, faction],
  );
  // Renaming the first must not put another in its place.
  const [firstId] = useState(all[0]?.id ?? null);
  const person = byId(all, useFocus().id ?? firstId) ?? people[0];

  function add(): void {
    const id = newId();
    if (act({ type: 'addPerson', id, faction: faction ?? '' })) show(id);
  }

  function filter(wanted: string | null): void {
    setFaction(wanted);
    const first = all.find((each) => each.faction === wanted);
    if (first && person?.faction !== wanted) show(first.id);
  }

  return (
    <MasterDetail
      label="People"
      items={people}
      describe={(each) => [each.faction, whereNow(campaign, each)].filter(Boolean).join(' · ')}
      badgeOf={({ attitude }) =>
        attitude !== 'neutral' && <Badge tone={ATTITUDE_TONES[attitude]}>{titled(attitude)}</Badge>
      }
      wordsOf={(each) => `${wordsOf(each)} ${whereNow(campaign, each)}`}
      selectedId={person?.id}
      onSelect={show}
      actions={
        <>
          <Button icon={Plus} adds onPress={add}>
            New person
          </Button>
          {factions.length > 0 && (
            <Select
              hideLabel
              label="Show a faction"
              options={[
                { value: null, label: 'Every faction' },
                ...factions.map((value) => ({ value, label: value })),
              ]}
              value={faction}
              onChange={filter}
            />
          )}
        </>
      }
    >
      {person ? (
        <Panel aria-label={person.name}>
          <PersonEditor person={person} />
        </Panel>
      ) : (
        <EmptyState icon={Contact} title="Nobody yet">
          Add someone here, or make a card in play from an encounter or a note.
        </EmptyState>
      )}
    </MasterDetail>
  );
}

export const PEOPLE_TAB: ScreenTab = {
  id: 'people',
  label: 'People',
  icon: Contact,
  words: 'cards npc factions',
  content: <PeopleTab />,
  records: {
    kind: 'Person',
    of: ({ world }) =>
      world.people.map((person) => ({ id: person.id, name: person.name, notes: wordsOf(person) })),
  },
};
