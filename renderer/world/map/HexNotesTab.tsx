import { Hexagon } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import { excerptOf } from '#shared/views/journal';
import { hexOfKey, notedHexes } from '#shared/world';
import { useCampaign } from '../../store';
import { EmptyState, goTo, MasterDetail, useFocus } from '../../ui';
import { HexEditor } from './HexEditor';

export function HexNotesTab(): ReactNode {
  const noted = notedHexes(useCampaign(({ world }) => world.map?.hexes));
  const id = useFocus().id ?? noted[0]?.id;
  const hex = hexOfKey(id ?? '');
  return (
    <MasterDetail
      label="Hex notes"
      items={noted}
      describe={({ notes }) => excerptOf(notes, '')}
      wordsOf={({ notes }) => notes}
      selectedId={id}
      onSelect={(other) => goTo('world', { tab: 'hexes', id: other })}
    >
      {hex && byId(noted, id ?? '') ? (
        <HexEditor hex={hex} isOnMap={false} />
      ) : (
        <EmptyState icon={Hexagon} title={noted.length > 0 ? 'Choose a hex' : 'No hex has a note yet'}>
          To write a note, click a hex on the map.
        </EmptyState>
      )}
    </MasterDetail>
  );
}
