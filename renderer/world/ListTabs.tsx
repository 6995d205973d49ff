import { Plus, Spline } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { byId } from '#shared/core';
import type { Place, Way } from '#shared/model';
import { useCampaign } from '../store';
import { Button, EmptyState, MasterDetail, newId, useByName, useFocus } from '../ui';
import { act, PLACE_LOOKS } from '../widgets';
import { NewWayDialog } from './NewWayDialog';
import { PlaceEditor } from './PlaceEditor';
import { showInList } from './showing';
import { WayEditor } from './WayEditor';
import { describeWay } from './ways';

/** The records by name, and the one that is shown. Renaming the first does not put another in its place. */
function useListed<Item extends Place | Way>(records: readonly Item[]): [readonly Item[], Item | undefined] {
  const sorted = useByName(records);
  const [firstId] = useState(sorted[0]?.id ?? null);
  return [sorted, byId(records, useFocus().id ?? firstId) ?? sorted[0]];
}

function addPlace(): void {
  const id = newId();
  if (act({ type: 'addPlace', id })) showInList({ list: 'places', id });
}

export function PlacesTab(): ReactNode {
  const [places, place] = useListed(useCampaign(({ world }) => world.places));
  return (
    <MasterDetail
      label="Places"
      items={places}
      describe={({ kind }) => PLACE_LOOKS[kind].label}
      wordsOf={({ notes }) => notes}
      selectedId={place?.id}
      onSelect={(id) => showInList({ list: 'places', id })}
      actions={
        <Button icon={Plus} adds onPress={addPlace}>
          New place
        </Button>
      }
    >
      {place && <PlaceEditor place={place} show={showInList} />}
    </MasterDetail>
  );
}

export function WaysTab(): ReactNode {
  const [ways, way] = useListed(useCampaign(({ world }) => world.ways));
  const { places, ...campaign } = useCampaign(({ world, library, rules }) => ({
    places: world.places,
    library,
    rules,
  }));
  const [isAdding, setAdding] = useState(false);
  const endsOf = ({ fromId, toId }: Way): string =>
    [fromId, toId].map((id) => byId(places, id)?.name).join(' – ');
  return (
    <>
      <MasterDetail
        label="Ways"
        items={ways}
        describe={(each) => `${endsOf(each)} · ${describeWay(campaign, each)}`}
        wordsOf={(each) => `${endsOf(each)} ${each.notes}`}
        selectedId={way?.id}
        onSelect={(id) => showInList({ list: 'ways', id })}
        actions={
          <Button icon={Plus} onPress={() => setAdding(true)}>
            New way…
          </Button>
        }
      >
        {way ? (
          <WayEditor way={way} show={showInList} />
        ) : (
          <EmptyState icon={Spline} title="No ways yet">
            A way joins two places through a country. Add the places first, and then press “New way…”.
          </EmptyState>
        )}
      </MasterDetail>
      {isAdding && <NewWayDialog show={showInList} onClose={() => setAdding(false)} />}
    </>
  );
}
