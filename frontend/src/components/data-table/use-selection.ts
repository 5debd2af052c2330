import { useState } from 'react';
import { useLocation } from 'react-router-dom';

export interface Selection<Row> {
  rows: Row[];
  set: (rows: Row[]) => void;
}

/** Keeps the ticked rows across pages, and forgets them when a filter changes. */
export function useSelection<Row>(): Selection<Row> {
  const filters = new URLSearchParams(useLocation().search);
  filters.delete('page');
  filters.delete('sort');
  filters.delete('vista');
  const scope = filters.toString();
  const [ticked, setTicked] = useState({ scope, rows: [] as Row[] });
  return {
    rows: ticked.scope === scope ? ticked.rows : [],
    set: (rows) => setTicked({ scope, rows }),
  };
}
