import { Plus, Spline } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { byId } from '#shared/core';
import type { Country, Place, Way } from '#shared/model';
import { useCampaign } from '../store';
import { Button, EmptyState, MasterDetail, newId, useByName, useFocus } from '../ui';
import { act, PLACE_LOOKS } from '../widgets';
import { NewWayDialog } from './NewWayDialog';
import { PlaceEditor } from './PlaceEditor';
import { showInList } from './showing';
import { WayEditor } from './WayEditor';
import { describeWay } from './ways';

/** The records by name, and the one that is shown. Renaming the first does not put another in its place. */
function useListed<Item extends Place | WayRow>(
  records: readonly Item[],
): [readonly Item[], Item | undefined] {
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

interface WayRow {
  id: string;
  name: string;
  /** Empty where they are the name. */
  ends: string;
  way: Way;
}

/** A way that was given no name has its country's, which would not tell one road from the next. */
function rowOf(places: readonly Place[], countries: readonly Country[], way: Way): WayRow {
  const ends = [way.fromId, way.toId].map((id) => byId(places, id)?.name).join(' – ');
  const isNamed = way.name !== byId(countries, way.countryId)?.name;
  return { id: way.id, way, ...(isNamed ? { name: way.name, ends } : { name: ends, ends: '' }) };
}

export function WaysTab(): ReactNode {
  const { places, all, ...campaign } = useCampaign(({ world, library, rules }) => ({
    places: world.places,
    all: world.ways,
    library,
    rules,
  }));
  const { countries } = campaign.library;
  const [ways, listed] = useListed(
    useMemo(() => all.map((one) => rowOf(places, countries, one)), [all, places, countries]),
  );
  const way = listed?.way;
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <MasterDetail
        label="Ways"
        items={ways}
        describe={(row) => [row.ends, describeWay(campaign, row.way)].filter(Boolean).join(' · ')}
        wordsOf={(row) => `${row.way.name} ${row.ends} ${row.way.notes}`}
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
