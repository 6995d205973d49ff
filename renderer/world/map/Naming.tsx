import { type ComponentProps, type ReactNode, use, useEffect, useRef } from 'react';
import { byId } from '#shared/core';
import type { Point } from '#shared/model';
import { Anchor, ViewContext } from '../../map';
import { useCampaign } from '../../store';
import { Form, TextField } from '../../ui';
import { toScreen, type View } from '../../viewport/useViewport';
import { currentWork, focusMap, setWork } from './hand';
import styles from './Map.module.css';
import { namePin } from './pinning';

/** The pixels that the field needs beside a pin. */
const ROOM = 100;

function sideWithRoom(view: View, pin: Point): ComponentProps<typeof Anchor>['side'] {
  const { x, y } = toScreen(view, pin);
  if (x < ROOM || x > view.width - ROOM) return x < ROOM ? 'right' : 'left';
  return y < ROOM ? 'below' : 'above';
}

/** A new place's name is typed beside its pin. */
export function Naming({ id }: { id: string }): ReactNode {
  const place = useCampaign(({ world }) => byId(world.places, id));
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.select(), []);
  const view = use(ViewContext);
  if (!view || !place?.onMap) return null;
  const at = place.onMap;
  return (
    <Anchor at={at} side={sideWithRoom(view, at)}>
      <Form
        className={styles.naming}
        onSubmit={focusMap}
        onBlur={({ target }) =>
          currentWork().namingId === id && !target.matches('[data-refused]') && setWork()
        }
      >
        <TextField
          ref={field}
          autoFocus
          hideLabel
          label="Name of the new place"
          value={place.name}
          onCommit={(name) => namePin(id, at, name)}
        />
      </Form>
    </Anchor>
  );
}
