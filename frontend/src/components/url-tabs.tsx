import { Tabs } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';

interface Props {
  tabs: ({ key: string; label: string; children: ReactNode } | false)[];
  initial?: string;
}

/** Keeps the open tab in `?vista=`. Changing it drops the last tab's filters. */
export function UrlTabs({ tabs, initial }: Props): ReactElement {
  const [search, setSearch] = useSearchParams();
  const items = tabs.filter((tab) => tab !== false);
  const wanted = search.get('vista') ?? initial;
  const active = items.find(({ key }) => key === wanted) ?? items[0];
  return (
    <Tabs
      className="url-tabs"
      items={items}
      activeKey={active?.key}
      destroyOnHidden
      onChange={(vista) => setSearch({ vista }, { replace: true })}
    />
  );
}
