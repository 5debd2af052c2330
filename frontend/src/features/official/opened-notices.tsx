import './official.css';
import {
  type ReactElement,
  type ReactNode,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import type { FormalNoticeDto } from '#api/generated/api.schemas';
import { useListFormalNotices, useOpenFormalNotice } from '#api/generated/official';
import { Callout } from '#components/callout';
import { FRESH } from '#lib/query-client';

const subscribeToVisibility = (changed: () => void): (() => void) => {
  document.addEventListener('visibilitychange', changed);
  return () => document.removeEventListener('visibilitychange', changed);
};

interface Props {
  projectId: number;
  /** The pages whose decisions are on screen. */
  shown: (string | undefined)[];
}

/**
 * Goes on a page that shows a decision. When one of its addressees has that page in sight, it records
 * that they have opened its notice, and tells them so. A tab that loads in the background opens nothing.
 */
export function OpenedNotices({ projectId, shown }: Props): ReactNode {
  const { data: notices = [], isFetchedAfterMount } = useListFormalNotices(projectId, FRESH);
  const isInSight = useSyncExternalStore(
    subscribeToVisibility,
    () => document.visibilityState === 'visible',
  );
  const { mutate: open } = useOpenFormalNotice({ mutation: { meta: { ownErrors: true } } });
  const tried = useRef(new Set<number>());
  const [openedIds, setOpenedIds] = useState<number[]>([]);
  const next = notices.find(
    ({ id, isUnopened, isCurrent, path }) =>
      isUnopened && isCurrent && shown.includes(path) && !openedIds.includes(id),
  )?.id;
  useEffect(() => {
    if (!next || !isInSight || !isFetchedAfterMount || tried.current.has(next)) return;
    tried.current.add(next);
    open(
      { id: projectId, noticeId: next },
      { onSuccess: () => setOpenedIds((ids) => [...ids, next]) },
    );
  }, [next, isInSight, isFetchedAfterMount, open, projectId]);
  return notices
    .filter(({ id }) => openedIds.includes(id))
    .map((notice) => (
      <Callout key={notice.id} type="info" role="status">
        <div className="formal-notice stack tight">
          <span>Queda constancia de que has abierto esta notificación. {notice.effect}</span>
          <NoticeText notice={notice} />
        </div>
      </Callout>
    ));
}

/** The text is drawn only when it is asked for, since the page beside it already says most of it. */
export function NoticeText({ notice: { title, body } }: { notice: FormalNoticeDto }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        Texto íntegro y recursos<span className="visually-hidden">: {title}</span>
      </summary>
      {isOpen && <p className="prose">{body}</p>}
    </details>
  );
}
