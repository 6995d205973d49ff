import type { ComponentProps, ReactNode } from 'react';
import { useCampaign } from '../store';
import { optionsOf, Select } from '../ui';

type Props = Omit<ComponentProps<typeof Select<string | null>>, 'options'> & { none?: string };

/** One of the library's poisons, or none. */
export function PoisonSelect({ none = 'None', ...select }: Props): ReactNode {
  const poisons = useCampaign(({ library }) => library.poisons);
  return <Select {...select} options={[{ value: null, label: none }, ...optionsOf(poisons)]} />;
}
