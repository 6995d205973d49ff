import { type ReactNode, useMemo, useState } from 'react';
import { formatNumber } from '#shared/core';
import { type Keep, type Offer, type Offered, offerOf, PACK_SETTINGS } from '#shared/io/file';
import { unusedHome, wholeOf } from '#shared/world';
import { useCampaign } from '../store';
import { Card, type Option, Segmented, Table, Text, useShowMore } from '../ui';
import { describeDifferences } from './differences';

const OPTIONS: Option<Keep>[] = [
  { value: 'mine', label: 'Keep mine' },
  { value: 'theirs', label: 'Take theirs' },
  { value: 'both', label: 'Keep both' },
];
const AT_A_TIME = 25;

const isSetting = ({ kind }: Offered): boolean => kind in PACK_SETTINGS;

export interface Keeping extends Offer {
  /** What becomes of an item. A new one is taken, and the GM's own stays unless they say otherwise. */
  keep: (item: Offered) => Keep;
  choose: (items: readonly Offered[], keep: Keep) => void;
}

/** Sets what a pack or an import brings beside what the campaign has. */
export function useKeeping(pack: Parameters<typeof offerOf>[1]): Keeping {
  const held = useCampaign((campaign) => campaign);
  const home = useCampaign((campaign) => unusedHome(wholeOf(campaign)));
  const offer = useMemo(() => offerOf(held, pack, home), [held, pack, home]);
  const [chosen, setChosen] = useState<ReadonlyMap<string, Keep>>(new Map());
  return {
    ...offer,
    keep(item) {
      if (item.status !== 'different') return item.status === 'new' ? 'theirs' : 'mine';
      const keep = chosen.get(item.key) ?? 'mine';
      return keep === 'both' && isSetting(item) ? 'mine' : keep;
    },
    choose: (items, keep) => setChosen(new Map([...chosen, ...items.map(({ key }) => [key, keep] as const)])),
  };
}

/** Asks, for each item that differs from the GM's own or for all at once, which to keep. */
export function KeepChoices({ items, keeping }: { items: readonly Offered[]; keeping: Keeping }): ReactNode {
  const different = items.filter(({ status }) => status === 'different');
  const [shown, more] = useShowMore(different, AT_A_TIME);
  if (different.length === 0) return null;
  const { keep, choose } = keeping;
  const optionsFor = (some: Offered[]): Option<Keep>[] =>
    OPTIONS.map((option) => ({ ...option, isDisabled: option.value === 'both' && some.every(isSetting) }));
  const common = OPTIONS.find(({ value }) =>
    different.every((item) => keep(item) === (value === 'both' && isSetting(item) ? 'mine' : value)),
  );
  return (
    <Card
      title={`${formatNumber(different.length)} different from yours`}
      actions={
        different.length > 1 && (
          <>
            <Text tone="soft">For all:</Text>
            <Segmented
              hideLabel
              label="For all that differ"
              options={optionsFor(different)}
              value={common?.value}
              onChange={(value) => choose(different, value)}
            />
          </>
        )
      }
    >
      <Table label="Different from yours" columns={['Name', { name: 'Yours → theirs', span: 2 }]}>
        {shown.map((item) => (
          <tr key={item.key}>
            <th scope="row">{item.name}</th>
            <td>
              {describeDifferences(item.differences()).map((line) => (
                <Text key={line} as="div" tone="soft" size="small">
                  {line}
                </Text>
              ))}
            </td>
            <td data-fit>
              <Segmented
                hideLabel
                label={item.name}
                width="max-content"
                options={optionsFor([item])}
                value={keep(item)}
                onChange={(value) => choose([item], value)}
              />
            </td>
          </tr>
        ))}
      </Table>
      {more}
    </Card>
  );
}
