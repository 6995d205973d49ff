import type { ReactNode } from 'react';
import { titled } from '#shared/core';
import { hasWords } from '#shared/core/text';
import { ATTITUDES, type Card } from '#shared/model';
import { useCampaign } from '../store';
import { Grid, optionsOf, Segmented, Select, TextField, useByName } from '../ui';
import type { Controls } from '../widgets';
import { factionsOf } from './words';

const ATTITUDE_OPTIONS = ATTITUDES.map((value) => ({ value, label: titled(value) }));
const MOST_SUGGESTED = 8;

interface CardFieldsProps {
  /** `field` for a card that is edited in place, and `draft` for one in a form. */
  text: Controls<Card>['field'] | Controls<Card>['draft'];
  choice: Controls<Card>['choice'];
  /** What to call their being at no place, if it cannot be changed. */
  fixedAt?: string;
}

/** All of a card but its name and its note. */
export function CardFields({ text, choice, fixedAt }: CardFieldsProps): ReactNode {
  const places = useByName(useCampaign(({ world }) => world.places));
  const factions = useCampaign(({ world }) => factionsOf(world.people));
  return (
    <>
      <TextField {...text('line', 'Known as')} placeholder="The players see this, such as “the ferryman”" />
      <Grid min={170} fit align="start">
        <Select
          {...choice('placeId', 'Where they are')}
          isDisabled={fixedAt !== undefined}
          options={[{ value: null, label: fixedAt ?? 'Nowhere in particular' }, ...optionsOf(places)]}
        />
        <TextField
          {...text('faction', 'Faction')}
          suggest={(typed) => factions.filter((faction) => hasWords(faction, typed)).slice(0, MOST_SUGGESTED)}
        />
      </Grid>
      <Segmented {...choice('attitude', 'Attitude')} options={ATTITUDE_OPTIONS} />
      <TextField {...text('secret', 'Secret')} placeholder="The players never see it" />
    </>
  );
}
