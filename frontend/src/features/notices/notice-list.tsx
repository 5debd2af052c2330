import { Button } from 'antd';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { UnreadDto } from '#api/generated/api.schemas';
import {
  getCountUnreadNoticesQueryKey,
  useListNotices,
  useReadAllNotices,
  useReadNotice,
} from '#api/generated/notices';
import { Instant } from '#components/deadline';
import { EmptyState } from '#components/empty-state';
import { Loaded } from '#components/loaded';
import { queryClient } from '#lib/query-client';
import { TABLE_QUERY } from '#lib/use-table-state';

const STEP = 20;
const MOST = 200;

const showCount = (count: UnreadDto): unknown =>
  queryClient.setQueryData(getCountUnreadNoticesQueryKey(), count);

export function NoticeList({ onClose }: { onClose: () => void }): ReactElement {
  const [pageSize, setPageSize] = useState(STEP);
  const query = useListNotices({ pageSize }, TABLE_QUERY);
  const readOne = useReadNotice({ mutation: { meta: { keepsCache: true }, onSuccess: showCount } });
  const readAll = useReadAllNotices({ mutation: { onSuccess: showCount } });
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    // This waits until the popover has been placed and can take the focus.
    const timer = setTimeout(() => panel.current?.focus({ preventScroll: true }), 50);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section
      ref={panel}
      className="notices stack tight"
      aria-label="Avisos"
      tabIndex={-1}
      style={{ outline: 'none' }}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div className="row spread">
        <strong>Avisos</strong>
        {query.data?.items.some(({ read }) => !read) && (
          <Button
            type="link"
            size="small"
            onClick={() =>
              readAll.mutate({
                params: { upTo: Math.max(...query.data.items.map(({ id }) => id)) },
              })
            }
          >
            Marcar todos como leídos
          </Button>
        )}
      </div>
      <Loaded query={query}>
        {({ items, total }) =>
          total === 0 ? (
            <EmptyState
              title="No tienes avisos"
              hint="Aquí verás lo que pase con tus proyectos y tu cuenta."
            />
          ) : (
            <>
              <ul className="bare-list">
                {items.map(({ id, title, body, link, createdAt, read }) => (
                  <li key={id} data-read={read}>
                    <Link
                      to={link}
                      onClick={() => {
                        if (!read) readOne.mutate({ id });
                        onClose();
                      }}
                    >
                      <strong>
                        {!read && <span className="visually-hidden">Sin leer: </span>}
                        {title}
                      </strong>
                      <span className="prose">{body}</span>
                      <span className="muted small">
                        <Instant at={createdAt} />
                      </span>
                    </Link>
                  </li>
                ))}
              </ul>
              {items.length < Math.min(total, MOST) && (
                <Button onClick={() => setPageSize(pageSize + STEP)}>Ver anteriores</Button>
              )}
            </>
          )
        }
      </Loaded>
    </section>
  );
}
