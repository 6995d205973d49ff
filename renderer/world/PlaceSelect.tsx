import type { ComponentProps, ReactNode } from 'react';
import { useCampaign } from '../store';
import { optionsOf, Select, useByName } from '../ui';

export function PlaceSelect({
  but,
  ...select
}: Omit<ComponentProps<typeof Select<string>>, 'options'> & { but?: string }): ReactNode {
  const places = useByName(useCampaign(({ world }) => world.places));
  return <Select {...select} options={optionsOf(places).filter(({ value }) => value !== but)} />;
}
