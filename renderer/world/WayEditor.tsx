import { Fragment, type ReactNode } from 'react';
import { mustFind } from '#shared/core';
import type { Way } from '#shared/model';
import { useCampaign } from '../store';
import { LinkButton, Panel, Text } from '../ui';
import { ToldSwitch, WayFields } from '../widgets';
import { EditorHead, type EditorProps } from './EditorHead';

export function WayEditor({
  way,
  show,
  children,
}: EditorProps & { way: Way; children?: ReactNode }): ReactNode {
  const ends = useCampaign(({ world }) =>
    [way.fromId, way.toId].map((id) => mustFind(world.places, id, 'place')),
  );
  return (
    <Panel aria-label={way.name}>
      <EditorHead feature={{ list: 'ways', id: way.id }} name={way.name} show={show} />
      <Text as="p" tone="soft">
        {ends.map(({ id, name }, index) => (
          <Fragment key={id}>
            {index === 0 ? 'Joins ' : ' and '}
            <LinkButton onPress={() => show({ list: 'places', id })}>{name}</LinkButton>
          </Fragment>
        ))}
      </Text>
      {children}
      <WayFields way={way} />
      <ToldSwitch list="ways" id={way.id} />
    </Panel>
  );
}
