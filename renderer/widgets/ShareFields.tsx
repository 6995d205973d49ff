import type { ReactNode } from 'react';
import { titled } from '#shared/core';
import type { Supplies } from '#shared/model';
import type { Share } from '#shared/rules/groups';
import { STORES, type Things } from '#shared/rules/supplies';
import { useCampaign } from '../store';
import { Chips, NumberField, optionsOf, Row } from '../ui';

interface ShareFieldsProps {
  share: Things;
  /** What they are taken from, if not the group in view. */
  from?: Supplies;
  autoFocus?: boolean;
  /** Called with only what the GM has just changed. */
  onChange: (changes: Partial<Things>) => void;
}

/** The things that pass to another group, or to or from a place. */
export function ShareFields({ share, from, autoFocus, onChange }: ShareFieldsProps): ReactNode {
  const supplies = useCampaign((campaign) => from ?? campaign.supplies);
  const lists = [['Animals', 'animalIds', supplies.animals]] as const;
  return (
    <>
      <Row align="start">
        {STORES.filter((store) => supplies[store] > 0).map((store, index) => (
          <NumberField
            key={store}
            label={titled(store)}
            width={92}
            autoFocus={autoFocus && index === 0}
            min={0}
            max={supplies[store]}
            decimal={store === 'purse'}
            description={`of ${supplies[store]}`}
            value={share.stores[store] ?? 0}
            onDraft={(amount: number) => onChange({ stores: { [store]: amount } })}
          />
        ))}
      </Row>
      {lists.map(
        ([label, key, items]) =>
          items.length > 0 && (
            <Chips
              key={key}
              label={label}
              options={optionsOf(items)}
              value={share[key]}
              onChange={(ids) => onChange({ [key]: ids })}
            />
          ),
      )}
    </>
  );
}

export function withChanges<Base extends Partial<Share>>(share: Base, changes: Partial<Share>): Base {
  return { ...share, ...changes, stores: { ...share.stores, ...changes.stores } };
}
