import { CloudFog, Eye, EyeOff, ScanEye } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { create } from 'zustand';
import { PlayersMapDialog } from '../../player';
import { Button, IconButton, Panel, Segmented, Stack, Text } from '../../ui';
import { act } from '../../widgets';
import { showOnMap } from '../showing';
import { take, type Tool } from './hand';

const SEE = 'What the players see';
const BRUSHES = [
  { value: 'reveal', label: 'Reveal' },
  { value: 'hide', label: 'Hide' },
] as const;
type Brush = (typeof BRUSHES)[number]['value'];

const useBrush = create<Brush>(() => 'reveal');

function takeBrush(brush: Brush): void {
  useBrush.setState(brush, true);
  take('fog');
}

/** For any map of the GM's. From its dialog, the brushes are one press away. */
export function PlayersMapButton({ isIcon }: { isIcon?: boolean }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  function brush(chosen: Brush): void {
    setIsOpen(false);
    showOnMap(undefined);
    takeBrush(chosen);
  }
  return (
    <>
      {isIcon ? (
        <IconButton icon={ScanEye} label={SEE} onPress={() => setIsOpen(true)} />
      ) : (
        <Button icon={ScanEye} onPress={() => setIsOpen(true)}>
          {SEE}…
        </Button>
      )}
      {isOpen && (
        <PlayersMapDialog
          onClose={() => setIsOpen(false)}
          actions={
            <>
              <Button icon={Eye} onPress={() => brush('reveal')}>
                Reveal an area
              </Button>
              <Button icon={EyeOff} onPress={() => brush('hide')}>
                Hide an area
              </Button>
            </>
          }
        />
      )}
    </>
  );
}

function FogPanel(): ReactNode {
  const brush = useBrush();
  const isKnown = brush === 'reveal';
  return (
    <Panel title="The players’ map">
      <Stack>
        <Segmented
          hideLabel
          label="What the brush does"
          options={BRUSHES}
          value={brush}
          onChange={takeBrush}
        />
        <Text as="p" size="small" tone="soft">
          They cannot see what is hatched.{' '}
          {isKnown
            ? 'Places and ways are revealed with their land. A hidden place must still be found.'
            : 'Places are hidden with their land. What the party passes is revealed again.'}
        </Text>
        <PlayersMapButton />
        <Button icon={isKnown ? Eye : EyeOff} onPress={() => act({ type: 'revealMap', isKnown })}>
          {isKnown ? 'Reveal' : 'Hide'} the whole map
        </Button>
      </Stack>
    </Panel>
  );
}

export const fogTool: Tool = {
  label: 'Fog',
  icon: CloudFog,
  key: 'H',
  hint: 'Click or drag to reveal land to the players, or to hide it.',
  stroke: (hexes) => ({ type: 'revealHexes', hexes, isKnown: useBrush.getState() === 'reveal' }),
  showsKnown: true,
  Panel: FogPanel,
};
