import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Campaign } from '#shared/model';
import { useCampaign } from '../store';
import { goTo, Tabs, useFocus, useScreen } from '../ui';

interface Named {
  label: string;
  icon?: LucideIcon;
  /** Other words that a GM may look for it by in the palette. */
  words?: string;
  /** What it lists, which the palette finds by name, or by what the GM has noted. */
  records?: {
    kind: string;
    of: (campaign: Campaign) => readonly { id: string; name: string; notes?: string }[];
  };
}

export interface ScreenTab extends Named {
  id: string;
  content: ReactNode;
}

/** What `request(id)` opens. */
export interface ScreenDialog extends Named {
  id: string;
  icon: LucideIcon;
  /** Left out where the screen draws the dialog itself. */
  content?: ReactNode;
  key?: string;
  isOffered?: (campaign: Campaign) => boolean;
}

/** All that the frame, the menus, the keys and the palette know of a screen. */
export interface ScreenSpec extends Named {
  icon: LucideIcon;
  View: ComponentType;
  /** In place of the next number. */
  key?: string;
  /** It takes the room of the journal's latest entries. */
  isWide?: boolean;
  tabs?: readonly ScreenTab[];
  dialogs?: readonly ScreenDialog[];
}

interface ScreenTabsProps {
  label: string;
  tabs: readonly ScreenTab[];
  /** The tab to show until the GM picks one. */
  first?: string;
}

export function ScreenTabs({ label, tabs, first }: ScreenTabsProps): ReactNode {
  const screen = useScreen();
  const counts = useCampaign((campaign) =>
    tabs.map(({ records }) => records?.of(campaign).length || undefined),
  );
  return (
    <Tabs
      label={label}
      tabs={tabs.map((tab, index) => ({ ...tab, count: counts[index] }))}
      value={useFocus().tab ?? first}
      onChange={(tab) => goTo(screen, { tab })}
    />
  );
}
