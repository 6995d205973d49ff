import { type ReactNode, useState } from 'react';
import { currentCampaign, useCampaign } from '../store';
import { fromUnits, unitOf } from '#shared/world';
import { newId, NumberField, Row, TextField } from '../ui';
import { CommandDialog, CountrySelect, useForm } from '../widgets';
import type { EditorProps } from './EditorHead';
import { PlaceSelect } from './PlaceSelect';
import { likelyCountry } from '#shared/views/routes';

interface NewWay {
  fromId?: string;
  toId?: string;
  name: string;
  distance: number | null;
  countryId: string;
}

export function NewWayDialog({
  from,
  show,
  onClose,
}: EditorProps & { from?: string; onClose: () => void }): ReactNode {
  const [id] = useState(newId);
  const units = useCampaign(({ rules }) => rules.units);
  const [{ fromId, toId, name, distance, countryId }, { choice, draft }] = useForm<NewWay>(
    'new way',
    {
      fromId: from,
      name: '',
      distance: null,
      countryId: likelyCountry(currentCampaign(), from ?? ''),
    },
    from,
  );
  return (
    <CommandDialog
      title="New way"
      verb="Add the way"
      cancel="Cancel"
      command={
        !fromId || !toId
          ? 'Choose the two places that it joins.'
          : distance === null
            ? 'Say how long it is.'
            : {
                type: 'addWay',
                id,
                fromId,
                toId,
                countryId,
                miles: fromUnits(distance, units),
                name: name.trim() || undefined,
              }
      }
      onPlayed={() => show({ list: 'ways', id })}
      onClose={onClose}
    >
      <Row align="start">
        <PlaceSelect {...choice('fromId', 'From')} autoFocus={!from} />
        <PlaceSelect {...choice('toId', 'To')} autoFocus={Boolean(from)} but={fromId} />
      </Row>
      <Row align="start">
        <NumberField {...draft('distance', 'Distance')} unit={unitOf(units)} decimal allowsEmpty />
        <CountrySelect {...choice('countryId', 'Country')} />
        <TextField {...draft('name', 'Way name')} placeholder="Optional" />
      </Row>
    </CommandDialog>
  );
}
