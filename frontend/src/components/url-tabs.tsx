import { type ReactElement, type ReactNode, useEffect } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { Store } from '#lib/store';
import { type Phase, PhaseLine } from './phase-line';

/** The view that is open, whether or not the address names it. */
export const shownView = new Store<string | undefined>(undefined);

interface Tab {
  key: string;
  label: string;
  children: ReactNode;
}

/** Anything else stands for a tab that does not apply. */
export type Tabs = (Tab | false | null | undefined)[];

export const present = (tabs: Tabs): Tab[] => tabs.filter((tab) => !!tab);

const addressOf = ({ key }: Tab): string => `?vista=${key}`;

function useShownTab(tabs: Tab[], opening?: string): Tab | undefined {
  const asked = useSearchParams()[0].get('vista');
  const shown =
    tabs.find(({ key }) => key === asked) ?? tabs.find(({ key }) => key === opening) ?? tabs[0];
  const key = shown?.key;
  useEffect(() => {
    shownView.set(key);
    return () => shownView.set(undefined);
  }, [key]);
  return shown;
}

function TabLinks({ tabs, shown }: { tabs: Tab[]; shown: Tab | undefined }): ReactElement[] {
  return tabs.map((tab) => (
    <Link key={tab.key} to={addressOf(tab)} replace aria-current={tab === shown}>
      {tab.label}
    </Link>
  ));
}

/** Views of one page, each with its own address in `?vista=`. Changing it drops the last one's filters. */
export function UrlTabs({ tabs }: { tabs: Tabs }): ReactElement {
  const items = present(tabs);
  const shown = useShownTab(items);
  return (
    <div className="stack snug">
      {items.length > 1 && (
        <nav className="tabs" aria-label="Vistas">
          <TabLinks tabs={items} shown={shown} />
        </nav>
      )}
      <div key={shown?.key}>{shown?.children}</div>
    </div>
  );
}

interface PhasedProps {
  phases: (Phase & { tabs: Tabs })[];
  /** Views that belong to no phase, and are at hand in all of them. */
  always?: Tabs;
  /** The tab to show when the address names none. Without it, the first is shown. */
  opening?: string;
}

/** The same, for a page that follows the procedure. Only the open phase shows its tabs. */
export function PhasedTabs({ always = [], opening, ...props }: PhasedProps): ReactElement {
  const phases = props.phases.map((phase) => ({ ...phase, tabs: present(phase.tabs) }));
  const others = present(always);
  const shown = useShownTab([...phases.flatMap(({ tabs }) => tabs), ...others], opening);
  const open = phases.find(({ tabs }) => tabs.some((tab) => tab === shown));
  const own = open?.tabs ?? [];
  return (
    <div className="stack snug">
      <div>
        <PhaseLine
          replace
          phases={phases.map((phase) => ({
            ...phase,
            to: phase.tabs[0] && addressOf(phase.tabs[0]),
            isShown: phase === open,
          }))}
        />
        {own.length + others.length > 1 && (
          <nav className="tabs" aria-label="Vistas">
            <TabLinks tabs={own} shown={shown} />
            {others.length > 0 && <span className="tabs-gap" />}
            <TabLinks tabs={others} shown={shown} />
          </nav>
        )}
      </div>
      <div key={shown?.key}>{shown?.children}</div>
    </div>
  );
}
