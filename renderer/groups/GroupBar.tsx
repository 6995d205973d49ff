import { MonitorUp, Trash2 } from 'lucide-react';
import { type ReactNode } from 'react';
import type { Glance } from '#shared/views/groups';
import { dispatch } from '../store';
import { Badge, Button, Row, Spacer, Text, TextField, VisuallyHidden } from '../ui';
import { act } from '../widgets';
import { HandOver } from './HandOver';
import { JoinButtons } from './JoinButtons';

/** The heading of one of several groups on the Party screen, with what can be done to it. */
export function GroupBar({ group }: { group: Glance }): ReactNode {
  const { id: groupId, name, where, isFollowed, isEmpty, isBeside } = group;
  return (
    <Row>
      <VisuallyHidden elementType="h2">{name}</VisuallyHidden>
      <TextField
        hideLabel
        label={`Name of ${name}`}
        width={170}
        value={name}
        onCommit={(name) => dispatch({ type: 'renameGroup', groupId, name })}
      />
      <Text tone="soft" size="small">
        {where}
      </Text>
      <Spacer />
      {isBeside && (
        <>
          <JoinButtons otherId={groupId} />
          <HandOver otherId={groupId} otherName={name} size="small" />
        </>
      )}
      {isEmpty && (
        <Button
          size="small"
          variant="danger"
          icon={Trash2}
          onPress={() => act({ type: 'abandonGroup', groupId })}
        >
          Give up its stores
        </Button>
      )}
      {isFollowed ? (
        <Badge icon={MonitorUp}>In the players’ window</Badge>
      ) : (
        <Button size="small" icon={MonitorUp} onPress={() => act({ type: 'followGroup', groupId })}>
          Show to the players
        </Button>
      )}
    </Row>
  );
}
