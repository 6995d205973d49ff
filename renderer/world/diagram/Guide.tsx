import { Footprints, Map, MapPinned } from 'lucide-react';
import type { ReactNode } from 'react';
import { campaignsOf } from '#shared/world';
import { useCampaign } from '../../store';
import { Button, ComboBox, EmptyState, Eyebrow, optionsOf, Panel, Text, useByName } from '../../ui';
import { TERRAIN_LOOKS } from '../../widgets';
import { showOnDiagram, showOnMap } from '../showing';
import styles from './Diagram.module.css';

function Sample({
  children,
  ...marks
}: { children: ReactNode } & Record<`data-${string}`, boolean>): ReactNode {
  return (
    <svg width={34} height={14} className={styles.way} aria-hidden {...marks}>
      {children}
    </svg>
  );
}

const STROKE = 'M4 7H30';
const LINE = <path className={styles.line} d={STROKE} />;

/** What stands beside the diagram while nothing is selected: a way to find a place, and the key. */
export function Guide(): ReactNode {
  const isSplit = useCampaign((campaign) => campaignsOf(campaign).length > 1);
  const places = useByName(useCampaign(({ world }) => world.places));
  const countries = useCampaign(({ world, library }) => {
    const used = new Set(world.ways.map(({ countryId }) => countryId));
    return library.countries.filter(({ id }) => used.has(id));
  });
  if (countries.length === 0)
    return (
      <EmptyState
        icon={MapPinned}
        title="Draw your world"
        actions={
          <Button icon={Map} onPress={() => showOnMap(undefined)}>
            Use a map instead
          </Button>
        }
      >
        Choose <b>Add a place</b> and click on the diagram. Then choose <b>Add a way</b> and click two places
        to join them. Or paste a list of them here. Legs that you type on Route appear too.
      </EmptyState>
    );
  return (
    <Panel aria-label="Key to the diagram">
      <ComboBox
        label="Find a place"
        options={optionsOf(places)}
        value={null}
        onChange={(id) => showOnDiagram({ list: 'places', id })}
      />
      <Eyebrow>Key</Eyebrow>
      <ul className={styles.key}>
        <li>
          <span className={styles.token} data-in-view>
            <Footprints size={14} aria-hidden />
          </span>
          {isSplit ? 'Group in view' : 'The party'}
        </li>
        <li>
          <Sample>
            <path className={styles.route} d="M7 7H27" />
            {LINE}
          </Sample>
          Its route
        </li>
        <li>
          <Sample data-transport>
            {LINE}
            <path className={styles.between} d={STROKE} />
          </Sample>
          Transport
        </li>
        <li>
          <Sample>
            {LINE}
            <path className={styles.arrow} d="M24 7L11 .5L14 7L11 13.5Z" />
          </Sample>
          One way
        </li>
        <li className={styles.wide}>
          <Sample data-unknown>{LINE}</Sample>
          Not yet known to the players
        </li>
      </ul>
      <ul className={styles.key}>
        {countries.map(({ id, name, terrain }) => {
          const { icon: Icon, colour } = TERRAIN_LOOKS[terrain];
          return (
            <li key={id}>
              <Icon size={16} color={colour} aria-hidden />
              {name}
            </li>
          );
        })}
      </ul>
      <Text as="p" size="small" tone="faint">
        Click a place or a way to edit it. Drag a place to move it, drag the ground to pan, and scroll to
        zoom.
      </Text>
    </Panel>
  );
}
