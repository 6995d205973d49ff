import type { ReactNode } from 'react';
import type { Hex, Hexes, WorldMap } from '#shared/model';
import type { Command, SingleCommand } from '#shared/play';
import { hexNumber, numberingWith, offsetAsNumbered, withOffset } from '#shared/world';
import { Checkbox, Segmented, Text, TextField } from '../../ui';
import { CommandDialog, useForm } from '../../widgets';
import { OFFSET_LABELS, OFFSETS } from './hex-options';

interface Props {
  map: WorldMap;
  hexes: Hexes;
  /** The one at the top left, unless given. */
  hex?: Hex;
  onClose: () => void;
}

/** The GM says what their book calls one hex, and the rest follow. */
export function NumberDialog({ map: { grid, picture }, hexes, hex: given, onClose }: Props): ReactNode {
  const hex = given ?? hexes.first;
  const [{ number, isRowFirst, offset }, { draft, toggle, choice }] = useForm(
    'number hexes',
    {
      number: hexNumber(hexes, hex),
      isRowFirst: hexes.numbering.isRowFirst,
      offset: offsetAsNumbered(grid, hexes.numbering),
    },
    [hex, hexes.numbering],
  );

  function command(): Command | string {
    const numbering = numberingWith(hex, number, isRowFirst);
    if (!numbering) return 'Write it as 0304, 03.04, 3,4 or C4.';
    const wanted = offsetAsNumbered({ shape: grid.shape, offset }, numbering);
    const { first, columns, rows } = hexes;
    const commands: SingleCommand[] = [
      picture && wanted !== grid.offset
        ? { type: 'layHexes', grid: withOffset(grid, wanted, hex), area: { first, columns, rows }, numbering }
        : { type: 'numberHexes', numbering },
    ];
    return { type: 'batch', label: 'Number the hexes', commands };
  }

  return (
    <CommandDialog
      title="Number the hexes"
      size="small"
      verb="Number them"
      cancel="Cancel"
      command={command()}
      onClose={onClose}
    >
      <TextField
        {...draft('number', given ? 'This hex is' : 'The top left hex is')}
        autoFocus
        description="As your book writes it: 0304, 03.04, 3,4 or C4."
      />
      <Checkbox {...toggle('isRowFirst', 'The row comes before the column')} />
      {picture && <Segmented {...choice('offset', OFFSET_LABELS[grid.shape])} options={OFFSETS} />}
      <Text as="p" tone="soft">
        The others are counted from it. Nothing moves.
      </Text>
    </CommandDialog>
  );
}
