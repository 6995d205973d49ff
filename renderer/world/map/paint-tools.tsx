import { Brush, Eraser, PaintBucket } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import { type Country, type Hex, MOST_HEX_COUNTRIES, type WorldMap } from '#shared/model';
import { paint } from '#shared/world';
import { currentCampaign, useCampaign } from '../../store';
import { Button, goTo, LinkButton, Panel, Text } from '../../ui';
import { act, TERRAIN_LOOKS } from '../../widgets';
import { focusMap, type Tool, useHand } from './hand';
import styles from './Map.module.css';

const OFF_THE_MAP = { id: null, name: 'Off the map', icon: Eraser, colour: 'var(--text-faint)' };

/** Until the GM chooses, it is a country that shows against blank hexes. */
function paintOf(countries: readonly Country[], chosen = useHand.getState().paintId): string | null {
  if (chosen === null) return null;
  return (byId(countries, chosen ?? 'forest') ?? countries[0])?.id ?? null;
}

function currentPaint(): string | null {
  return paintOf(currentCampaign().library.countries);
}

function Palette(): ReactNode {
  const countries = useCampaign(({ library }) => library.countries);
  const chosen = useHand(({ paintId }) => paintOf(countries, paintId));
  const paints = countries.map(({ id, name, terrain }) => ({ ...TERRAIN_LOOKS[terrain], id, name }));
  return (
    <Panel title="Country">
      <div className={styles.palette}>
        {[...paints, OFF_THE_MAP].map(({ id, name, icon: Icon, colour }) => (
          <Button
            key={id}
            size="small"
            variant={id === chosen ? 'primary' : 'plain'}
            aria-pressed={id === chosen}
            onPress={() => {
              useHand.setState({ paintId: id });
              focusMap();
            }}
          >
            <Icon size={15} color={id === chosen ? undefined : colour} aria-hidden />
            <span>{name}</span>
          </Button>
        ))}
      </div>
      <Text as="p" size="small" tone="faint">
        Change these or add your own on{' '}
        <LinkButton onPress={() => goTo('world', { tab: 'countries', id: chosen ?? undefined })}>
          Countries
        </LinkButton>
        .
      </Text>
    </Panel>
  );
}

function painted(map: WorldMap, stroke: Hex[]): WorldMap {
  const old = map.hexes;
  // With no room for another country, the stroke's command says so.
  if (!old || old.countryIds.length >= MOST_HEX_COUNTRIES) return map;
  const hexes = { ...old, countryIds: [...old.countryIds], countries: { ...old.countries } };
  paint(hexes, stroke, currentPaint());
  return { ...map, hexes };
}

const PAINTING = { isOffered: ({ hexes }: WorldMap) => hexes !== null, showsCountries: true, Panel: Palette };

export const brushTool: Tool = {
  ...PAINTING,
  label: 'Brush',
  icon: Brush,
  key: 'J',
  hint: 'Drag to paint. Drag with the right button to move the map.',
  stroke: (hexes) => ({ type: 'paintHexes', hexes, countryId: currentPaint() }),
  preview: painted,
};

export const fillTool: Tool = {
  ...PAINTING,
  label: 'Fill',
  icon: PaintBucket,
  key: 'K',
  hint: 'Click a hex to paint it, and all of the same country that joins it.',
  click: ({ hex }) => void act({ type: 'fillHexes', hex, countryId: currentPaint() }),
};
