import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import styles from './Tabs.module.css';

interface Tab {
  id: string;
  label: string;
  icon?: LucideIcon;
  count?: number;
  content: ReactNode;
}

interface TabsProps {
  label: string;
  tabs: readonly Tab[];
  /** The tab to show. An unknown one shows the first. */
  value: string | undefined;
  onChange: (id: string) => void;
}

/** Tabs that mount only the one showing. */
export function Tabs({ label, tabs, value, onChange }: TabsProps): ReactNode {
  const shown = tabs.find(({ id }) => id === value) ?? tabs[0];
  return (
    <Aria.Tabs className={styles.tabs} selectedKey={shown?.id} onSelectionChange={(id) => onChange(`${id}`)}>
      <Aria.TabList className={styles.list} aria-label={label}>
        {tabs.map((tab) => (
          <Aria.Tab key={tab.id} id={tab.id} className={styles.tab}>
            {tab.icon && <tab.icon size={15} aria-hidden />}
            {tab.label}
            {tab.count !== undefined && <span className={styles.count}>{tab.count}</span>}
          </Aria.Tab>
        ))}
      </Aria.TabList>
      {/* Given every panel, React Aria keeps the last one for a frame, and the new one measures itself wrongly. */}
      {shown && (
        <Aria.TabPanel key={shown.id} id={shown.id} className={styles.panel}>
          {shown.content}
        </Aria.TabPanel>
      )}
    </Aria.Tabs>
  );
}

interface DisclosureProps {
  defaultExpanded?: boolean;
  title: ReactNode;
  /** A few words on what is inside. */
  summary?: ReactNode;
  children: ReactNode;
}

/** Folds away what is seldom needed. Its children are mounted only while it is open. */
export function Disclosure({ title, summary, children, ...state }: DisclosureProps): ReactNode {
  return (
    <Aria.Disclosure {...state}>
      {({ isExpanded }) => (
        <>
          <Aria.Button slot="trigger" className={styles.fold}>
            <ChevronRight size={15} aria-hidden />
            <span>{title}</span>
            {summary && <span className={styles.summary}>{summary}</span>}
          </Aria.Button>
          <Aria.DisclosurePanel>
            {isExpanded && <div className={styles.folded}>{children}</div>}
          </Aria.DisclosurePanel>
        </>
      )}
    </Aria.Disclosure>
  );
}
