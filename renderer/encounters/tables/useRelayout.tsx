import { useState, type ReactNode } from 'react';
import { byId, counted } from '#shared/core';
import { rangeText } from '#shared/core/text';
import type { Campaign, Table } from '#shared/model';
import { apply, type Command } from '#shared/play';
import { rangeMoves } from '#shared/rules/tables';
import { campaignOf, wholeOf } from '#shared/world';
import { currentCampaign } from '../../store';
import { Dialog, Table as Grid, Text } from '../../ui';
import { act } from '../../widgets';

const MOST_MOVES_SHOWN = 50;

export interface Relayout {
  /** The GM has let ranges move, and has typed none since. */
  follows: boolean;
  /** Plays a command that may move ranges, asking first unless they follow. */
  propose: (command: Command, onDone?: () => void) => void;
  question: ReactNode;
}

interface QuestionProps {
  before: Table;
  after: Table;
  onAgree: () => void;
  onClose: () => void;
}

function Question({ before, after, onAgree, onClose }: QuestionProps): ReactNode {
  const moves = rangeMoves(before, after);
  return (
    <Dialog
      title="Renumber the rows?"
      onClose={onClose}
      button={{ onPress: onAgree }}
      cancel="Keep my ranges"
      verb="Move the ranges"
    >
      <Text as="p">
        This changes {counted(moves.length, 'range')}
        {after.die !== before.die && `, and the die from ${before.die} to ${after.die}`}. Waybook will then
        keep them in step without asking, until you type a range yourself.
      </Text>
      <Grid label="Ranges that move" columns={['Now', 'Becomes', 'Row']}>
        {moves.slice(0, MOST_MOVES_SHOWN).map(({ row, to }, index) => (
          <tr key={index}>
            <td data-fit>{rangeText(row)}</td>
            <th data-fit>{to ? rangeText(to) : 'Removed'}</th>
            <td style={{ maxWidth: 0 }}>
              <Text as="div" truncate>
                {row.text}
              </Text>
            </td>
          </tr>
        ))}
      </Grid>
    </Dialog>
  );
}

function rangesOf({ rows }: Table): string {
  return rows.map(rangeText).join();
}

function isUnwritten({ rows }: Table): boolean {
  return rows.length <= 2 && rows.every(({ quiet, text }) => quiet || text === '');
}

/** Ranges follow a share or a rarity only once the GM has said that they may. */
export function useRelayout(table: Table): Relayout {
  // The ranges as last laid out here. Any others were typed, imported or brought back by undo.
  const [laidOut, setLaidOut] = useState(() => (isUnwritten(table) ? rangesOf(table) : undefined));
  const follows = laidOut === rangesOf(table);
  const [asked, setAsked] = useState<{ after: Table; agree: () => void }>();
  const tableIn = ({ library }: Campaign): Table => byId(library.tables, table.id) ?? table;

  function propose(command: Command, onDone?: () => void): void {
    function play(letsThemFollow: boolean): void {
      if (!act(command)) return;
      if (letsThemFollow) setLaidOut(rangesOf(tableIn(currentCampaign())));
      onDone?.();
    }
    const trial = follows ? undefined : apply(wholeOf(currentCampaign()), command);
    const after = trial && 'campaign' in trial && tableIn(campaignOf(trial.campaign));
    if (after && rangeMoves(tableIn(currentCampaign()), after).length > 0)
      setAsked({ after, agree: () => play(true) });
    else play(follows);
  }

  const question = asked && (
    <Question
      before={table}
      after={asked.after}
      onClose={() => setAsked(undefined)}
      onAgree={() => {
        setAsked(undefined);
        asked.agree();
      }}
    />
  );
  return { follows, propose, question };
}
