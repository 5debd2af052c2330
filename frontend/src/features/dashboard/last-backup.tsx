import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useGetBackups } from '#api/generated/settings';
import { Instant } from '#components/deadline';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';

/** A missing or failed copy is one of the administrador's tasks instead. */
export function LastBackup(): ReactElement | null {
  const { data } = useGetBackups(FRESH);
  return data?.lastGoodAt ? (
    <p className="muted small">
      Última <Link to={paths.settings('mantenimiento')}>copia de seguridad</Link> buena:{' '}
      <Instant at={data.lastGoodAt} />
    </p>
  ) : null;
}
