import type { ReactNode } from 'react';
import { byId, listed, titled } from '#shared/core';
import type { Supplies } from '#shared/model';
import { gearInWords } from '#shared/rules/gear';
import type { Share } from '#shared/rules/groups';
import { STORES, type Things } from '#shared/rules/supplies';
import { useCampaign } from '../store';
import { Chips, Disclosure, NumberField, optionsOf, Row } from '../ui';
import { ShareGear } from './ShareGear';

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
  const going = gear.flatMap(({ id, name }) =>
    share.gear[id] ? gearInWords({ name, count: share.gear[id] }) : [],
  );
  const gearFields = (
    <ShareGear gear={gear} counts={share.gear} onChange={(counts) => onChange({ gear: counts })} />
  );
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
      {supplies.animals.length > 0 && (
        <Chips
          label="Animals"
          options={optionsOf(supplies.animals)}
          value={share.animalIds}
          onChange={(animalIds) => onChange({ animalIds })}
        />
      )}
      {share.who && gear.length > 0 ? (
        <Disclosure title="Gear" summary={listed([...going, 'their own gear'])}>
          {gearFields}
        </Disclosure>
      ) : (
        gearFields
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
