import { ExclamationCircleOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import { LinkButton } from '#components/action-button';
import { closeCorner, cornerIsBar, CornerPanel, openCornerPanel } from '#components/corner';
import { Tag } from '#components/status-tag';
import { formatDate, formatDateTime, zoneName } from '#lib/dates';
import { counted } from '#lib/numbers';
import { paths, withQuery } from '#lib/paths';
import { usePortal } from '#lib/portal';
import { STAFF } from '#lib/roles';
import { useSession } from '#lib/session';
import { useStore } from '#lib/store';
import { dismissPending, usePending } from './use-pending';
import './pending.css';

const TITLE = 'Subsanaciones pendientes';

export function PendingPanel(): ReactElement | null {
  const items = usePending();
  const isBar = useStore(cornerIsBar);
  const { user } = useSession();
  const { zone } = usePortal();
  const [unfolded, setUnfolded] = useState(false);
  const ids = items.map(({ subsanacion }) => subsanacion.id);

  // The panel opens by itself for each subsanación that it has not shown yet.
  const announced = useRef(new Set<number>());
  const pendingIds = ids.join();
  useEffect(() => {
    const fresh = pendingIds
      .split(',')
      .filter(Boolean)
      .map(Number)
      .filter((id) => !announced.current.has(id));
    for (const id of fresh) announced.current.add(id);
    if (fresh.length > 0) openCornerPanel.set(TITLE);
  }, [pendingIds]);
  if (items.length === 0) return null;

  const authorRole = (['presentador', ...STAFF] as const).find((role) => user.roles.includes(role));
  const asAuthor = (path: string): string => withQuery(path, { actuar: authorRole });
  const line = isBar && !unfolded && (
    <button type="button" className="text-button" onClick={() => setUnfolded(true)}>
      {counted(items.length, 'subsanación pendiente', 'subsanaciones pendientes')}
    </button>
  );

  return (
    <CornerPanel
      title={TITLE}
      icon={<ExclamationCircleOutlined aria-hidden />}
      count={items.length}
      line={line}
    >
      <ul className="bare-list pending-list">
        {items.map(({ subsanacion: { id, createdAt, term }, title }) => (
          <li key={id} className="stack tight">
            <div className="pending-title">
              <strong>{title}</strong>
              <Button
                size="small"
                type="text"
                aria-label={`Descartar: ${title}`}
                onClick={() => dismissPending([id])}
              >
                Descartar
              </Button>
            </div>
            <p className="muted small">Solicitada el {formatDate(createdAt, zone)}</p>
            <div>
              <Tag tone={term.expired ? 'error' : 'warning'}>
                {term.expired ? 'Venció' : 'Hasta'} el {formatDateTime(term.at, zone)} (
                {zoneName(zone)})
              </Tag>
            </div>
            {term.latestPossible && (
              <p className="muted small">Es la fecha más tardía: el plazo empieza al abrirla.</p>
            )}
            <div onClick={closeCorner}>
              <LinkButton type="primary" size="small" to={asAuthor(paths.subsanacion(id))}>
                Completar subsanación
              </LinkButton>
            </div>
          </li>
        ))}
      </ul>
      <div className="row spread">
        <Button size="small" type="text" onClick={() => dismissPending(ids)}>
          Descartar todo
        </Button>
        <Link to={asAuthor(paths.subsanaciones)} onClick={closeCorner}>
          Ver todas
        </Link>
      </div>
    </CornerPanel>
  );
}
