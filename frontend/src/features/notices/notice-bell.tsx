import { BellOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button, Popover } from 'antd';
import { useRef, useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import type { UnreadDto } from '#api/generated/api.schemas';
import { getCountUnreadNoticesQueryKey } from '#api/generated/notices';
import { reloadUser } from '#lib/query-client';
import { inEvaluation } from '#lib/work-in-progress';
import { NoticeList } from './notice-list';
import './notices.css';

const POLL_MS = 60_000;

export function NoticeBell(): ReactElement {
  const { pathname } = useLocation();
  // A query with no loader of its own loads in the background, and so waits during an evaluation.
  const { data, refetch } = useQuery<UnreadDto>({
    queryKey: getCountUnreadNoticesQueryKey(),
    refetchInterval: POLL_MS,
    // If the first count had to wait, it loads on leaving the evaluation, not at the next poll.
    enabled: !inEvaluation(pathname),
  });
  const unread = data?.unread ?? 0;
  const trigger = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);
  const close = (): void => {
    setOpen(false);
    trigger.current?.focus();
  };
  const toggle = (opening: boolean): void => {
    setOpen(opening);
    if (!opening) return;
    // The list comes fresh: the count must agree with it, and so must the roles that it announces.
    void refetch();
    void reloadUser();
  };
  return (
    <span className="bell">
      <Popover
        open={open}
        onOpenChange={toggle}
        trigger="click"
        placement="bottom"
        arrow={false}
        destroyOnHidden
        content={<NoticeList onClose={close} />}
      >
        <Button
          ref={trigger}
          type="text"
          icon={<BellOutlined aria-hidden />}
          aria-expanded={open}
          aria-label={unread > 0 ? `Avisos: ${unread} sin leer` : 'Avisos'}
        />
      </Popover>
      {unread > 0 && (
        <span className="bell-count" aria-hidden>
          {unread > 99 ? '99+' : unread}
        </span>
      )}
    </span>
  );
}
