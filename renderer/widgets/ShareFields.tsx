import type { ReactNode } from 'react';
import { byId, titled } from '#shared/core';
import type { Supplies } from '#shared/model';
import type { Share } from '#shared/rules/groups';
import { STORES, type Things } from '#shared/rules/supplies';
import { useCampaign } from '../store';
import { Chips, NumberField, optionsOf, Row } from '../ui';

interface ShareFieldsProps {
  /** Where people may go too, what they own is not on offer. */
  share: Things & { who?: string[] };
  /** What they are taken from, if not the group in view. */
  from?: Supplies;
  autoFocus?: boolean;
  /** Called with only what the GM has just changed. */
  onChange: (changes: Partial<Things>) => void;
}

/** The things that pass to another group, or to or from a place. */
export function ShareFields({ share, from, autoFocus, onChange }: ShareFieldsProps): ReactNode {
  const supplies = useCampaign((campaign) => from ?? campaign.supplies);
  const party = useCampaign((campaign) => campaign.party);
  const gear = supplies.gear
    .filter(({ ownerId }) => ownerId === undefined || !share.who)
    .map((item) => {
      const owner = byId(party, item.ownerId ?? null);
      return { ...item, name: owner ? `${item.name} (${owner.name})` : item.name };
    });
  const singles = gear.filter(({ count }) => count === 1);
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
        {gear.map(
          ({ id, name, count }) =>
            count > 1 && (
              <NumberField
                key={id}
                label={name}
                width={name.length > 12 ? 192 : 92}
                min={0}
                max={count}
                description={`of ${count}`}
                value={share.gear[id] ?? 0}
                onDraft={(amount: number) => onChange({ gear: { [id]: amount } })}
              />
            ),
        )}
      </Row>
      {supplies.animals.length > 0 && (
        <Chips
          label="Animals"
          options={optionsOf(supplies.animals)}
          value={share.animalIds}
          onChange={(animalIds) => onChange({ animalIds })}
        />
      )}
      {singles.length > 0 && (
        <Chips
          label="Gear"
          description={share.who && 'A character’s own things go with them.'}
          options={optionsOf(singles)}
          value={singles.filter(({ id }) => share.gear[id]).map(({ id }) => id)}
          onChange={(ids) =>
            onChange({
              gear: Object.fromEntries(
                singles
                  .filter(({ id }) => ids.includes(id) !== Boolean(share.gear[id]))
                  .map(({ id }) => [id, Number(ids.includes(id))]),
              ),
            })
          }
        />
      )}
    </>
  );
}

export function withChanges<Base extends Partial<Share>>(share: Base, changes: Partial<Share>): Base {
  return {
    ...share,
    ...changes,
    stores: { ...share.stores, ...changes.stores },
    gear: { ...share.gear, ...changes.gear },
  };
}
