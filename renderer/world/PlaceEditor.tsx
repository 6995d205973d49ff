import { Footprints, Merge, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { mustFind } from '#shared/core';
import type { Place } from '#shared/model';
import { roadCountry } from '#shared/views/routes';
import { currentPlace, otherEnd, waysAt } from '#shared/world';
import { PricesButton } from '../market';
import { PeopleAt } from '../people';
import { OutbreaksAt, StartOutbreakButton } from '../outbreaks';
import { useCampaign } from '../store';
import { Badge, Button, Eyebrow, goTo, LinkButton, newId, Panel, Row, Text } from '../ui';
import { act, CommandDialog, PlaceFields, ThingsLeft, ToldSwitch, Visits } from '../widgets';
import { EditorHead, type EditorProps } from './EditorHead';
import { NewWayDialog } from './NewWayDialog';
import { PlaceSelect } from './PlaceSelect';
import { describeWay } from './ways';
import styles from './World.module.css';

function MergeDialog({
  place,
  show,
  onClose,
}: EditorProps & { place: Place; onClose: () => void }): ReactNode {
  const [intoId, setIntoId] = useState<string>();
  return (
    <CommandDialog
      title={`Merge ${place.name}`}
      size="small"
      verb="Merge"
      cancel="Cancel"
      command={intoId ? { type: 'mergePlaces', id: place.id, intoId } : 'Choose the other place.'}
      onPlayed={() => intoId && show({ list: 'places', id: intoId })}
      onClose={onClose}
    >
      <PlaceSelect
        label="It is the same place as"
        autoFocus
        but={place.id}
        value={intoId}
        onChange={setIntoId}
      />
      <Text as="p" tone="soft">
        That place takes over its ways, its notes and all that was left there. Any way between the two goes,
        with whatever is on it.
      </Text>
    </CommandDialog>
  );
}

/** Where only a way can lead to a pin and none does, a straight one is drawn. */
function GoButton({ place }: { place: Place }): ReactNode {
  const newWay = useCampaign((campaign) => {
    const [{ map, ways }, from] = [campaign.world, currentPlace(campaign)];
    if (!map || map.hexes || !from?.onMap || !place.onMap || waysAt(ways, place.id).length > 0)
      return undefined;
    return { fromId: from.id, toId: place.id, countryId: roadCountry(campaign) };
  });

  function go(): void {
    const there = { type: 'goTo', placeId: place.id } as const;
    const label = `Go to ${place.name} by a new way`;
    if (
      act(
        newWay
          ? { type: 'batch', label, commands: [{ type: 'addWay', id: newId(), ...newWay }, there] }
          : there,
      )
    )
      goTo('travel');
  }

  return (
    <Button icon={Footprints} onPress={go}>
      {newWay ? 'Go by a new way' : 'Go here'}
    </Button>
  );
}

export function PlaceEditor({
  place,
  show,
  children,
}: EditorProps & { place: Place; children?: ReactNode }): ReactNode {
  const { id, name } = place;
  const [dialog, setDialog] = useState<'way' | 'merge'>();
  const here = useCampaign((campaign) => currentPlace(campaign)?.id === id && campaign.groupName);
  const ways = useCampaign((campaign) =>
    waysAt(campaign.world.ways, id).map((way) => ({
      id: way.id,
      name: way.name,
      about: describeWay(campaign, way),
      isInward: way.oneWay && way.toId === id,
      other: mustFind(campaign.world.places, otherEnd(way, id), 'place'),
    })),
  );
  const onClose = (): void => setDialog(undefined);
  return (
    <Panel aria-label={name}>
      <EditorHead feature={{ list: 'places', id }} name={name} show={show} />
      <Row>
        {here ? <Badge tone="accent">{here} is here</Badge> : <GoButton place={place} />}
        {children}
        <PricesButton placeId={id} />
      </Row>
      <OutbreaksAt placeId={id} />
      <PlaceFields place={place} />
      <ToldSwitch list="places" id={id} />
      <PeopleAt placeId={id} canAdd />
      <ThingsLeft placeId={id} />
      <Visits placeId={id} />
      <Eyebrow>Ways</Eyebrow>
      <ul className={styles.ways}>
        {ways.map((way) => (
          <li key={way.id}>
            <LinkButton onPress={() => show({ list: 'ways', id: way.id })}>{way.name}</LinkButton>{' '}
            {way.isInward ? 'from' : 'to'}{' '}
            <LinkButton onPress={() => show({ list: 'places', id: way.other.id })}>
              {way.other.name}
            </LinkButton>
            <small>{way.about}</small>
          </li>
        ))}
      </ul>
      <Row>
        <Button size="small" icon={Plus} onPress={() => setDialog('way')}>
          Way from here…
        </Button>
        <Button size="small" variant="quiet" icon={Merge} onPress={() => setDialog('merge')}>
          Merge…
        </Button>
        <StartOutbreakButton placeId={id} />
      </Row>
      {dialog === 'way' && <NewWayDialog from={id} show={show} onClose={onClose} />}
      {dialog === 'merge' && <MergeDialog place={place} show={show} onClose={onClose} />}
    </Panel>
  );
}
