import { type ReactNode, useMemo } from 'react';
import { byId } from '#shared/core';
import { countryIdAt, centreOf } from '#shared/world';
import { Anchor, type MapSpot, MapView, sceneOf } from '../../map';
import { useCampaign } from '../../store';
import { Card, Stack, Text } from '../../ui';
import { Changes, sizeOf } from './Changes';
import styles from './Import.module.css';
import { type MapProps, MapSettings } from './MapSettings';
import { Words } from './Words';

/** The map as it will be, with what the GM must confirm. `children` name what was left out. */
export function MapPreview({ children, ...props }: MapProps & { children: ReactNode }): ReactNode {
  const { found, plan, choices, onChoose } = props;
  const { map, countries, party, commands } = plan;
  const { world } = map;
  const units = useCampaign(({ rules }) => rules.units);
  const scene = useMemo(() => ({ ...sceneOf(world, countries), units }), [world, countries, units]);
  const start = party?.start;
  const at = start && ('point' in start ? start.point : byId(world.places, start.placeId)?.onMap);
  const marked = useMemo(() => (start && 'placeId' in start ? [start.placeId] : []), [start]);

  function putParty({ placeId, hex }: MapSpot): void {
    const { grid, hexes } = world.map;
    if (placeId && !byId(world.places, placeId)?.passThrough) onChoose({ start: { placeId } });
    else if (hexes && countryIdAt(hexes, hex)) onChoose({ start: { point: centreOf(grid, hex) } });
  }

  return (
    <>
      <div className={styles.preview}>
        <MapView
          key={`${found.source} ${map.isSameLand} ${found.grid.shape} ${found.hexes?.numbering.isRowFirst}`}
          scene={scene}
          label="Preview of the map"
          marked={marked}
          tool={party && { click: putParty }}
        >
          {at && (
            <Anchor at={at} side="above">
              <span className={styles.party}>The party</span>
            </Anchor>
          )}
        </MapView>
        <Stack gap={2}>
          <div>
            <Text as="p" strong>
              {found.title}
            </Text>
            {!map.isSameLand && <Text tone="faint">{sizeOf(map)}</Text>}
          </div>
          <MapSettings {...props} />
        </Stack>
      </div>
      <Changes map={map} isUpToDate={commands.length === 0} />
      {children}
      {map.words.length > 0 && (
        <Card title="Match the file’s terrain to your countries">
          <Words words={map.words} countries={countries} choices={choices} onChoose={onChoose} />
        </Card>
      )}
    </>
  );
}
