import { SearchOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { TYPING_PAUSE_MS } from '#lib/use-settled';

export function SearchBox({
  label,
  value,
  onSearch,
}: {
  label: string;
  value: string;
  onSearch: (text: string) => void;
}): ReactElement {
  const [typed, setTyped] = useState<string>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  // Once the URL has the typed text, the box follows the URL, so clearing the filters empties it.
  if (typed === value) setTyped(undefined);
  return (
    <Input
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={200}
      prefix={<SearchOutlined aria-hidden />}
      value={typed ?? value}
      onChange={({ target }) => {
        setTyped(target.value);
        clearTimeout(timer.current);
        timer.current = setTimeout(onSearch, TYPING_PAUSE_MS, target.value);
      }}
    />
  );
}
