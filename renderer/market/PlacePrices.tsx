import { Tags } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { byId } from '#shared/core';
import type { Place } from '#shared/model';
import { hasMarket, priceList } from '#shared/rules/supplies';
import { dispatch, useCampaign } from '../store';
import { Button, Checkbox, Dialog, NumberField, Table, Text } from '../ui';
import { act } from '../widgets';
import { Wares } from './Wares';

/** How a place's market differs from the campaign's price list. */
export function PlacePrices({ place, onClose }: { place: Place; onClose: () => void }): ReactNode {
  const { id: placeId, market: { rate = 100, prices = {}, wares = [] } = {} } = place;
  const usual = useCampaign(({ rules }) => priceList(rules, { ...place, market: { rate } }));
  return (
    <Dialog title={`Prices at ${place.name}`} verb="Done" onClose={onClose}>
      <NumberField
        label="Of the usual prices"
        unit="%"
        width={130}
        value={rate}
        onCommit={(rate) => dispatch({ type: 'editMarket', placeId, changes: { rate } })}
      />
      <Wares wares={wares} placeId={placeId} />
      <Table label="Prices" columns={['Sold here', { name: 'Price', fit: true }]}>
        {usual
          .filter(({ id }) => id !== 'water')
          .map(({ id: goodsId, name, price }) => (
            <tr key={goodsId}>
              <td>
                <Checkbox
                  label={name}
                  isSelected={prices[goodsId] !== null}
                  onChange={(isSold) =>
                    act({ type: 'setPrice', placeId, goodsId, price: isSold ? undefined : null })
                  }
                />
              </td>
              <td data-fit>
                <NumberField
                  hideLabel
                  label={`Price of ${name}`}
                  width={90}
                  decimal
                  allowsEmpty
                  isDisabled={prices[goodsId] === null}
                  placeholder={String(price)}
                  value={prices[goodsId] ?? null}
                  onCommit={(own) =>
                    dispatch({ type: 'setPrice', placeId, goodsId, price: own ?? undefined })
                  }
                />
              </td>
            </tr>
          ))}
      </Table>
      <Text as="p" tone="soft">
        The usual prices are on the Rules screen, under Prices.
      </Text>
    </Dialog>
  );
}

export function PricesButton({ placeId }: { placeId: string }): ReactNode {
  const place = useCampaign(({ world }) => byId(world.places, placeId));
  const [isOpen, setOpen] = useState(false);
  if (!place || !hasMarket(place)) return null;
  return (
    <>
      <Button size="small" variant="quiet" icon={Tags} onPress={() => setOpen(true)}>
        Prices here…
      </Button>
      {isOpen && <PlacePrices place={place} onClose={() => setOpen(false)} />}
    </>
  );
}
