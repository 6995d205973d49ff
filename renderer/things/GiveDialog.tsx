import type { ReactNode } from 'react';
import { edited, formatNumber, type ListEdit, titled } from '#shared/core';
import { type Gains, type GearUse, MOST_COUNTED, STOCKS } from '#shared/model';
import type { Command } from '#shared/play';
import { USUAL_GEAR } from '#shared/rules/gear';
import { travellers } from '#shared/rules/party';
import { capacityOf, loadOf } from '#shared/rules/supplies';
import { TAKEN_NAMES } from '#shared/rules/tables';
import { gainsOf, loadOfOffers, type Offer, type Stock } from '#shared/views/things';
import { useCampaign } from '../store';
import { newId, NumberField, type Option, optionsOf, Row, Select, Text, TextField } from '../ui';
import { AddButton, CommandDialog, type ListRow, ListTable, useFormState } from '../widgets';
import { USE_OPTIONS } from './GearFields';

type Line = Offer & { id: string };
type Sort = Stock | GearUse | null;

const SORTS: Option<Sort>[] = [
  ...USE_OPTIONS,
  ...STOCKS.map((value) => ({ value, label: titled(TAKEN_NAMES[value]) })),
];

function resorted({ name }: Line, sort: Sort): Partial<Line> {
  const stock = STOCKS.find((one) => one === sort);
  const use = stock || !sort ? undefined : (sort as GearUse);
  const usual = use && name === '' ? USUAL_GEAR[use] : undefined;
  return { stock, use, sleeps: undefined, ...usual };
}

function Owner({ item, change }: ListRow<Line>): ReactNode {
  const living = useCampaign(travellers);
  return (
    <Select
      hideLabel
      label={`Who gets ${item.name}`}
      width={140}
      options={[{ value: null, label: 'The group' }, ...optionsOf(living)]}
      value={item.ownerId ?? null}
      onChange={(id) => change({ ownerId: id ?? undefined })}
    />
  );
}

/** Stores have no name, load, value or owner of their own. */
function ofThing(cell: (row: ListRow<Line>) => ReactNode): (row: ListRow<Line>) => ReactNode {
  return (row) => !row.item.stock && cell(row);
}

const COLUMNS: Record<string, (row: ListRow<Line>) => ReactNode> = {
  Count: ({ draft, index, item }) => (
    <NumberField
      {...draft('count', `Count ${index + 1}`)}
      width={72}
      min={item.stock ? 0 : 1}
      max={MOST_COUNTED}
      decimal={item.stock === 'purse'}
    />
  ),
  'Counts as': ({ item, index, change }) => (
    <Select
      hideLabel
      label={`Line ${index + 1} counts as`}
      width={116}
      options={SORTS}
      value={item.stock ?? item.use ?? null}
      onChange={(sort) => change(resorted(item, sort))}
    />
  ),
  Name: ofThing(({ draft, index }) => (
    <TextField {...draft('name', `Name ${index + 1}`)} placeholder="What is it?" />
  )),
  Load: ofThing(({ draft, index }) => (
    <NumberField {...draft('load', `Load ${index + 1}`)} width={58} min={0} decimal />
  )),
  Value: ofThing(({ draft, index }) => (
    <NumberField {...draft('value', `Value ${index + 1}`)} width={64} min={0} decimal />
  )),
  'Goes to': ofThing((row) => <Owner {...row} />),
};

function Burden({ lines }: { lines: readonly Line[] }): ReactNode {
  const load = useCampaign((campaign) => loadOf(campaign) + loadOfOffers(campaign, lines));
  const capacity = useCampaign(capacityOf);
  return (
    <Text size="small" tone={load > capacity ? 'warn' : 'soft'}>
      Load and value are per item. The group would carry {formatNumber(load, 2)} of {capacity}.
    </Text>
  );
}

export interface Gift {
  title: string;
  /** What was rolled, in its own words. */
  texts: string[];
  caution?: string;
  offers: Offer[];
  /** The losses among these are kept. */
  others?: Gains;
  commandFor: (gains: Gains) => Command;
}

/** Shows what a result would become, with every figure open to change. */
export function GiveDialog({ gift, onClose }: { gift: Gift; onClose: () => void }): ReactNode {
  const blank = (): Line => ({ id: newId(), name: '', count: 1, load: 0, value: 0 });
  const [lines, setLines] = useFormState(
    'gift',
    gift.offers.length > 0 ? gift.offers.map((offer) => ({ ...offer, id: newId() })) : [blank()],
    [gift.texts, gift.offers],
  );
  const onEdit = (edit: ListEdit<Line>): void => setLines((now) => edited(now, edit));
  const offers = lines
    .filter(({ stock, name }) => stock ?? name.trim())
    .map(({ id: _id, ...offer }) => offer);
  const isUnnamed = lines.some(
    ({ stock, name, count, value }) => !stock && !name.trim() && (count > 1 || value > 0),
  );
  return (
    <CommandDialog
      title={gift.title}
      size="large"
      cancel="Cancel"
      verb="Give"
      button={{ autoFocus: gift.offers.length > 0 }}
      command={isUnnamed ? 'Give each thing a name.' : gift.commandFor(gainsOf(offers, gift.others))}
      onClose={onClose}
    >
      {gift.texts.map((text, index) => (
        <Text key={index} as="p" tone="soft">
          {text}
        </Text>
      ))}
      {gift.caution && (
        <Text as="p" size="small" tone="warn">
          {gift.caution}
        </Text>
      )}
      <ListTable
        label="What is given"
        items={lines}
        onEdit={onEdit}
        wide={['Name']}
        size="small"
        columns={COLUMNS}
      />
      <Row justify="between">
        <AddButton size="small" onEdit={onEdit} blank={blank}>
          Add a line
        </AddButton>
        <Burden lines={lines} />
      </Row>
    </CommandDialog>
  );
}
