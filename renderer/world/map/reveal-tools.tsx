import { Eye, EyeOff, ScanEye } from 'lucide-react';
import { type ReactNode, useState } from 'react';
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

/** For any map of the GM's. From its dialog, the brushes are one press away. */
export function PlayersMapButton({ isIcon }: { isIcon?: boolean }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  function brush(tool: 'reveal' | 'hide'): void {
    setIsOpen(false);
    showOnMap(undefined);
    take(tool);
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

function FogPanel({ isKnown }: { isKnown: boolean }): ReactNode {
  return (
    <Panel title="The players’ map">
      <Stack>
        <Segmented
          hideLabel
          label="What the brush does"
          options={BRUSHES}
          value={isKnown ? 'reveal' : 'hide'}
          onChange={(tool) => take(tool)}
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

function fogTool(isKnown: boolean): Omit<Tool, 'label' | 'icon'> {
  return {
    hint: `Click or drag to ${isKnown ? 'show land to' : 'hide land from'} the players. H switches.`,
    stroke: (hexes) => ({ type: 'revealHexes', hexes, isKnown }),
    press({ key }) {
      const isSwitch = key.toLowerCase() === 'h';
      if (isSwitch) take(isKnown ? 'hide' : 'reveal');
      return isSwitch;
    },
    showsKnown: true,
    Panel: () => <FogPanel isKnown={isKnown} />,
  };
}

export const revealTool: Tool = { ...fogTool(true), label: 'Reveal', icon: Eye, key: 'P' };
export const hideTool: Tool = { ...fogTool(false), label: 'Hide from the players', icon: EyeOff };
