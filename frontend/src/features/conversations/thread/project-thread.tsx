import '#features/conversations/conversations.css';
import { LockOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { NOT_FORMAL } from 'backend/src/platform/text/messages';
import type { ReactElement } from 'react';
import type { ThreadDto } from '#api/generated/api.schemas';
import {
  getDownloadMessageFileUrl,
  useListMessages,
  useSettleThread,
} from '#api/generated/conversations';
import { Callout } from '#components/callout';
import { Instant } from '#components/deadline';
import { FileLink } from '#components/file-link';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { Tag } from '#components/status-tag';
import { FRESH } from '#lib/query-client';
import { useSession } from '#lib/session';
import { Composer } from './composer';

export function ProjectThread({ projectId }: { projectId: number }): ReactElement {
  const query = useListMessages(projectId, FRESH);
  return (
    <Loaded query={query}>
      {(thread) => (
        <div className={thread.side === 'staff' ? 'thread-beside-notes' : 'thread-alone'}>
          <Conversation projectId={projectId} thread={thread} />
          {thread.side === 'staff' && <StaffNotes projectId={projectId} thread={thread} />}
        </div>
      )}
    </Loaded>
  );
}

interface Props {
  projectId: number;
  thread: ThreadDto;
}

function Conversation({ projectId, thread }: Props): ReactElement {
  const { side, awaits, stamp } = thread;
  const isStaff = side === 'staff';
  const settle = useSettleThread();
  return (
    <Panel title={isStaff ? 'Mensajes con el proyecto' : 'Mensajes con la coordinación'}>
      <p className="muted small">
        {NOT_FORMAL} Los leen la coordinación y quienes redactan el proyecto; quien evalúa, no.
      </p>
      <Messages projectId={projectId} thread={thread} internal={false} />
      {!thread.hasActiveAuthor && (
        <Callout type="warning">
          Nadie del proyecto tiene ya la cuenta activa: no leerán lo que escribas hasta que cambie
          de responsable.
        </Callout>
      )}
      {awaits === side && (
        <div className="row spread">
          <Tag tone="warning">
            Espera {isStaff ? 'la respuesta de la coordinación' : 'tu respuesta'}
          </Tag>
          <Button
            size="small"
            loading={settle.isPending}
            onClick={() => settle.mutate({ id: projectId, params: { seen: stamp } })}
          >
            No necesita respuesta
          </Button>
        </div>
      )}
      {awaits && awaits !== side && <p className="muted small">Pendiente de respuesta.</p>}
      <Composer
        projectId={projectId}
        seen={stamp}
        internal={false}
        label={isStaff ? 'Mensaje para el proyecto' : 'Tu mensaje'}
      />
    </Panel>
  );
}

function StaffNotes({ projectId, thread }: Props): ReactElement {
  return (
    <div className="staff-notes">
      <Panel
        title="Notas internas"
        extra={
          <Tag tone="warning">
            <LockOutlined aria-hidden /> Solo la coordinación
          </Tag>
        }
      >
        <p className="small">
          No las ve nadie del proyecto ni quien evalúa, y no van en el expediente.
        </p>
        <Messages projectId={projectId} thread={thread} internal />
        <Composer projectId={projectId} seen={thread.stamp} internal label="Nota interna" />
      </Panel>
    </div>
  );
}

function Messages({
  projectId,
  thread,
  internal,
}: Props & { internal: boolean }): ReactElement | null {
  const { role } = useSession();
  const messages = thread.items.filter((message) => message.internal === internal);
  if (messages.length === 0) return null;
  return (
    <ol className="bare-list messages">
      {messages.map(({ id, sender, side, subject, text, files, sentAt }) => (
        <li key={id} data-ours={side === thread.side}>
          <p className="muted small">
            <strong>{sender.name}</strong>
            {side === 'staff' && !internal && ', de la coordinación'} · <Instant at={sentAt} />
            {subject && ' · circular'}
          </p>
          {subject && <strong className="prose">{subject}</strong>}
          <p className="prose">{text}</p>
          {files.map((file) => (
            <FileLink
              key={file.id}
              {...file}
              href={getDownloadMessageFileUrl(projectId, file.id, { role })}
            />
          ))}
        </li>
      ))}
    </ol>
  );
}
