import { MapPin, MapPinPlus, Plus, Route, Signpost } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId, listed } from '#shared/core';
import type { Place, Way } from '#shared/model';
import { currentPlace, groundOf } from '#shared/world';
import { dispatch, useCampaign } from '../../store';
import { Button, Panel, request } from '../../ui';
import { NoteField, ThingsLeft, Visits } from '../../widgets';
import { WaysOut } from '../route/WaysOut';
import styles from './Journey.module.css';

function AtPlace({ place }: { place: Place }): ReactNode {
  const { id, name, notes, feeds, water, shelters } = place;
  const comforts = [feeds && 'food', water && 'water', shelters && 'shelter'].filter(
    (word) => word !== false,
  );
  return (
    <Panel
      aria-label="Here"
      icon={MapPin}
      title={name}
      subtitle={listed(comforts) || 'no food, water or shelter'}
    >
      <NoteField
        label={`Notes on ${name}`}
        value={notes}
        onCommit={(text) => dispatch({ type: 'editPlace', id, changes: { notes: text } })}
      />
      <Visits placeId={id} onlyEarlier />
      <ThingsLeft placeId={id} />
    </Panel>
  );
}

function OnWay({ way: { id, name, notes } }: { way: Way }): ReactNode {
  return (
    <Panel
      aria-label="Here"
      icon={Route}
      title={name}
      actions={
        <Button size="small" variant="quiet" icon={MapPinPlus} onPress={() => request('stopHere')}>
          Stop here and name it…
        </Button>
      }
    >
      <NoteField
        label={`Notes on ${name}`}
        value={notes}
        onCommit={(text) => dispatch({ type: 'editWay', id, changes: { notes: text } })}
      />
    </Panel>
  );
}

/** What the GM has written of the place or way where the group stands, and the ways out. */
export function Here(): ReactNode {
  const place = useCampaign(currentPlace);
  const way = useCampaign((campaign) => byId(campaign.world.ways, groundOf(campaign).wayId));
  const hasRoute = useCampaign(({ journey }) => journey.ahead.length > 0);
  return (
    <div className={styles.here}>
      {place ? <AtPlace key={place.id} place={place} /> : way && <OnWay key={way.id} way={way} />}
      <Panel
        title="Ways out"
        actions={
          <Button
            size="small"
            variant="quiet"
            icon={hasRoute ? Signpost : Plus}
            onPress={() => request(hasRoute ? 'detour' : 'addLeg')}
          >
            {hasRoute ? 'Detour…' : 'Somewhere new…'}
          </Button>
        }
      >
        <WaysOut />
      </Panel>
    </div>
  );
}
