import { Biohazard, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { maySpread, type Span, SPANS } from '#shared/views/forecast';
import { useCampaign } from '../store';
import { MenuButton, type MenuItem } from '../ui';
import { showSpan, useSpan } from './span';

/** Asks for each town's chance on the maps. Where it `hasRoom`, the button says what the figures mean. */
export function SpanMenu({ hasRoom, size }: { hasRoom?: boolean; size?: 'small' }): ReactNode {
  const span = useSpan();
  if (!useCampaign(maySpread)) return null;
  const items: MenuItem[] = [
    ...(Object.keys(SPANS) as Span[]).map((each) => ({
      label: `Within a ${each}`,
      description: `Each town’s chance of being reached in ${SPANS[each]} days`,
      icon: each === span ? Check : undefined,
      onAction: () => showSpan(each),
    })),
    { label: 'Hide the chances', isDisabled: !span, onAction: () => showSpan(null) },
  ];
  return (
    <MenuButton
      size={size}
      variant="quiet"
      icon={Biohazard}
      label={span && hasRoom ? `In a ${span}` : 'Where will it spread?'}
      hideLabel={!span || !hasRoom}
      items={items}
    />
  );
}
