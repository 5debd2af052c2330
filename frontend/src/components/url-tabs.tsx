import { type ReactElement, type ReactNode, useEffect } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { Store } from '#lib/store';

/** The view that is open, whether or not the address names it. */
export const shownView = new Store<string | undefined>(undefined);

interface Tab {
  key: string;
  label: string;
  /** When the address names no tab, the last one with `opens` is shown, or else the first of all. */
  opens?: boolean;
  children: ReactNode;
}

/** Views of one page, each with its own address in `?vista=`. Changing it drops the last one's filters. */
export function UrlTabs({ tabs }: { tabs: (Tab | false | null | undefined)[] }): ReactElement {
  const items = tabs.filter((tab) => !!tab);
  const wanted = useSearchParams()[0].get('vista') ?? items.findLast(({ opens }) => opens)?.key;
  const active = items.find(({ key }) => key === wanted) ?? items[0];
  const shown = active?.key;
  useEffect(() => {
    shownView.set(shown);
    return () => shownView.set(undefined);
  }, [shown]);
  return (
    <div className="stack">
      {items.length > 1 && (
        <nav className="tabs" aria-label="Vistas">
          {items.map(({ key, label }) => (
            <Link key={key} to={`?vista=${key}`} replace aria-current={key === active?.key}>
              {label}
            </Link>
          ))}
        </nav>
      )}
      <div key={active?.key}>{active?.children}</div>
    </div>
  );
}
