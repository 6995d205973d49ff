import { type ComponentProps, type ReactNode, useState } from 'react';
import type { Campaign, Place } from '#shared/model';
import type { Command } from '#shared/play';
import { search } from '../../shell/search';
import { currentCampaign, dispatch, useCampaign } from '../../store';
import { type CommitResult, TextField } from '../../ui';

const MOST_SUGGESTED = 12;

/** The places whose names hold what was typed, best first. */
export function placesLike(places: readonly Place[], typed: string): Place[] {
  return search(
    places.map((place) => ({ label: place.name, kind: '', place })),
    typed,
  ).map(({ place }) => place);
}

export function placeCalled({ world }: Campaign, typed: string): Place | undefined {
  const wanted = typed.trim().toLowerCase();
  return world.places.find(({ name }) => name.toLowerCase() === wanted);
}

/** Text that may be the name of a known place, which it offers while the GM types. */
export function PlaceText({ onDraft, ...field }: ComponentProps<typeof TextField>): ReactNode {
  const [typed, setTyped] = useState('');
  const names = useCampaign(({ world }) =>
    placesLike(typed ? world.places : [], typed)
      .slice(0, MOST_SUGGESTED)
      .map(({ name }) => name),
  );
  function draft(text: string): void {
    setTyped(text);
    onDraft?.(text);
  }
  return <TextField {...field} suggestions={[...new Set(names)]} onDraft={draft} />;
}

interface PlaceNameFieldProps {
  label: string;
  place: Place;
  /** The command that puts another place in this one's stead, while that can be done. */
  instead?: (placeId: string) => Command;
}

/** Renames a place of the route, unless what is typed is the name of another. */
export function PlaceNameField({ label, place, instead }: PlaceNameFieldProps): ReactNode {
  function commit(name: string): CommitResult {
    const other = placeCalled(currentCampaign(), name);
    const isOther = instead && other && other.id !== place.id;
    return dispatch(isOther ? instead(other.id) : { type: 'editPlace', id: place.id, changes: { name } });
  }
  const Field = instead ? PlaceText : TextField;
  return <Field label={label} value={place.name} onCommit={commit} />;
}
