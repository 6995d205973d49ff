import { ShoppingBasket, Tags } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatNumber, toHundredths } from '#shared/core';
import {
  costOf,
  type Deal,
  formatCoins,
  loadAfter,
  marketHere,
  priceList,
  saleables,
  whyNoMarket,
} from '#shared/rules/supplies';
import { keepsApart } from '#shared/world';
import { useCampaign } from '../store';
import {
  Button,
  CancelButton,
  Dialog,
  dropRequest,
  Grid,
  Notice,
  NumberField,
  Row,
  Spacer,
  Text,
} from '../ui';
import { LoadMeter, type ScreenDialog, useAct, useFormState } from '../widgets';
import { Counter } from './Counter';
import styles from './Market.module.css';
import { PlacePrices } from './PlacePrices';

/** The prices may have been changed, or a step undone, since these were chosen. */
function stillOffered(counts: Deal['buy'], lines: readonly { id: string }[]): Deal['buy'] {
  return Object.fromEntries(lines.flatMap(({ id }) => (counts[id] ? [[id, counts[id]]] : [])));
}

function verbFor({ buy, sell }: Deal): string {
  const [buys, sells] = [buy, sell].map((counts) => Object.keys(counts).length > 0);
  return sells ? (buys ? 'Trade' : 'Sell') : 'Buy';
}

export function MarketDialog({
  first = {},
  onClose,
}: {
  first?: Deal['buy'];
  onClose: () => void;
}): ReactNode {
  const campaign = useCampaign((whole) => whole);
  const place = marketHere(campaign);
  const about = [place?.id, first];
  const [chosen, choose] = useFormState<Deal>('deal', { buy: first, sell: {} }, about);
  const [agreed, setAgreed] = useFormState<number | null>('agreed sum', null, about);
  const [isPricing, setPricing] = useState(false);
  const [play, refusal, clear] = useAct();
  const forSale = priceList(campaign.rules, place).flatMap(({ price, ...line }) =>
    price === null ? [] : { ...line, price },
  );
  const held = saleables(campaign, place);
  const deal = { buy: stillOffered(chosen.buy, forSale), sell: stillOffered(chosen.sell, held) };
  const asked = costOf(campaign, deal, place);
  const isPaid = asked < 0 || (asked === 0 && verbFor(deal) === 'Sell');
  const cost = agreed === null ? asked : isPaid ? 0 - agreed : agreed;
  const { purse } = campaign.supplies;
  const left = toHundredths(purse - cost);

  function change(changes: Partial<Deal>): void {
    choose({ ...chosen, ...changes });
    clear();
  }

  if (isPricing && place) return <PlacePrices place={place} onClose={() => setPricing(false)} />;
  return (
    <Dialog
      title={place ? `The market at ${place.name}` : 'Buy and sell'}
      size="large"
      onClose={onClose}
      onSubmit={() => play({ type: 'trade', ...deal, cost }) && onClose()}
      verb={verbFor(deal)}
      button={{ isDisabled: Object.keys({ ...deal.buy, ...deal.sell }).length === 0 }}
      actions={
        <>
          {refusal && <div className={styles.refusal}>{refusal}</div>}
          <div className={styles.load}>
            <LoadMeter label="Load afterwards" {...loadAfter(campaign, deal)} />
          </div>
          <output aria-label="Purse">
            <Text tone={left < 0 ? 'bad' : 'soft'}>
              Purse {formatNumber(purse, 2)}
              {cost !== 0 && (left < 0 ? `, ${formatCoins(-left)} short` : ` → ${formatNumber(left, 2)}`)}
            </Text>
          </output>
          <Spacer />
          <span aria-hidden>{isPaid ? 'They get' : 'They pay'}</span>
          <NumberField
            hideLabel
            label={isPaid ? 'They get' : 'They pay'}
            unit="coins"
            width={130}
            decimal
            allowsEmpty
            min={0}
            placeholder={String(Math.abs(asked))}
            value={agreed}
            onDraft={setAgreed}
          />
          <CancelButton />
        </>
      }
    >
      {!place && (
        <Notice tone="warn">
          {whyNoMarket(campaign)}{' '}
          {keepsApart(campaign)
            ? 'You can still give something, for 0.'
            : 'A passer-by would ask the usual prices.'}
        </Notice>
      )}
      <Row justify="between">
        <Text tone="soft">Type another sum below if they haggle, or 0 for a gift.</Text>
        {place && (
          <Button size="small" variant="quiet" icon={Tags} onPress={() => setPricing(true)}>
            Prices here…
          </Button>
        )}
      </Row>
      <Grid min={320} fit gap={5} align="start">
        <Counter verb="Buy" lines={forSale} counts={deal.buy} onChange={(buy) => change({ buy })} />
        <Counter verb="Sell" lines={held} counts={deal.sell} onChange={(sell) => change({ sell })} />
      </Grid>
    </Dialog>
  );
}

export const MARKET_DIALOG: ScreenDialog = {
  id: 'market',
  label: 'Buy and sell…',
  icon: ShoppingBasket,
  words: 'market shop resupply rations animals gear',
  content: <MarketDialog onClose={dropRequest} />,
};
