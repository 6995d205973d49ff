import { Biohazard } from 'lucide-react';
import type { ReactNode } from 'react';
import { maySpread, type Span, SPANS } from '#shared/views/forecast';
import { useCampaign } from '../store';
import { MenuButton, type MenuItem } from '../ui';
import { showSpan, useSpan } from './span';

/** Asks for each town's chance on the maps. While one is shown, the button says what the figures mean. */
export function SpanMenu(): ReactNode {
  const span = useSpan();
  if (!useCampaign(maySpread)) return null;
  const items: MenuItem[] = [
    ...(Object.keys(SPANS) as Span[]).map((each) => ({
      label: `Within a ${each}`,
      description: `Each town’s chance of being reached in ${SPANS[each]} days`,
      onAction: () => showSpan(each),
    })),
    { label: 'Hide the chances', isDisabled: !span, onAction: () => showSpan(null) },
  ];
  return (
    <MenuButton
      size="small"
      variant="quiet"
      icon={Biohazard}
      label={span ? `In a ${span}` : 'Where will it spread?'}
      hideLabel={!span}
      items={items}
    />
  );
}
