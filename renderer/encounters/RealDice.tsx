import { Keyboard } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Command } from '#shared/play';
import { Button, DiceBox, Form, IconButton, Popover, Row, Stack, Text } from '../ui';
import { useAct, useFormState } from '../widgets';

interface RealDiceProps {
  label: string;
  die: string;
  commandFor: (totals: number[]) => Command;
}

function RealDiceForm({ label, die, commandFor, close }: RealDiceProps & { close: () => void }): ReactNode {
  const [boxes, setBoxes] = useFormState<(number | null)[]>('real dice', [null], [label, die]);
  const [act, refusal] = useAct();

  /** An empty box always follows the last that is filled. */
  function type(index: number, total: number | null): void {
    const typed = boxes.with(index, total);
    setBoxes(typed.at(-1) === null ? typed : [...typed, null]);
  }

  function roll(): void {
    const totals = boxes.filter((total) => total !== null);
    if (act(boxes[0] === null ? 'Type what the table’s dice show.' : commandFor(totals))) close();
  }

  return (
    <Form onSubmit={roll} style={{ width: 260 }}>
      <Stack gap={2} align="start">
        <Row gap={1} align="end">
          {boxes.map((total, index) => (
            <DiceBox
              key={index}
              {...(index === 0
                ? { label: `Real ${die}`, dice: die, showsLabel: true, autoFocus: true }
                : { label: `Further total ${index}`, dice: '', isOptional: true })}
              value={total}
              onChange={(typed) => type(index, typed)}
            />
          ))}
        </Row>
        <Text tone="soft" size="small">
          If the row has dice too, such as 2d4 wolves, press Space and type each total. Waybook rolls any that
          you leave out.
        </Text>
        {refusal}
        <Button type="submit" variant="primary">
          Use these dice
        </Button>
      </Stack>
    </Form>
  );
}

/** A button that asks for the totals of real dice thrown on a table. */
export function RealDice(props: RealDiceProps): ReactNode {
  return (
    <Popover label={props.label} trigger={<IconButton variant="plain" icon={Keyboard} label={props.label} />}>
      {(close) => <RealDiceForm {...props} close={close} />}
    </Popover>
  );
}
