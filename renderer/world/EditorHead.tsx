import { Locate, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { dispatch, useCampaign } from '../store';
import { IconButton, request, Row, TextField, useRequest } from '../ui';
import { RemoveDialog } from './RemoveDialog';
import { type Feature, showInList, showOnDiagram, showOnMap } from './showing';

export interface EditorProps {
  /** Opens a place or a way where this one is open: beside the map or the diagram, or in its list. */
  show: (feature: Feature) => void;
}

/** The name of a place or a way, and what can be done to either. */
export function EditorHead({
  feature,
  name,
  show,
}: EditorProps & { feature: Feature; name: string }): ReactNode {
  const { list, id } = feature;
  const hasMap = useCampaign(({ world }) => world.map !== null);
  const removal = useRequest('remove');
  return (
    <Row wrap={false} align="start" gap={1}>
      <TextField
        hideLabel
        variant="title"
        label="Name"
        value={name}
        onCommit={(name) =>
          dispatch({ type: list === 'places' ? 'editPlace' : 'editWay', id, changes: { name } })
        }
      />
      {show === showInList && (
        <IconButton
          icon={Locate}
          label={`Show on the ${hasMap ? 'map' : 'diagram'}`}
          onPress={() => (hasMap ? showOnMap : showOnDiagram)(feature)}
        />
      )}
      <IconButton icon={Trash2} label="Remove…" onPress={() => request('remove')} />
      {removal.isOpen && <RemoveDialog feature={feature} onClose={removal.onClose} />}
    </Row>
  );
}
