import { Button } from 'antd';
import './official.css';
import type { ReactElement } from 'react';
import type { FormalNoticeDto } from '#api/generated/api.schemas';
import {
  getDownloadNoticeDocxUrl,
  getDownloadNoticeProofUrl,
  useListFormalNotices,
  useOpenFormalNotice,
} from '#api/generated/official';
import { Instant } from '#components/deadline';
import { DocxButton, PdfButton } from '#components/file-link';
import { Panel, TwoLines } from '#components/panel';
import { FRESH } from '#lib/query-client';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { NoticeText } from './opened-notices';

/** A project's formal notices, with what became of each. It draws nothing while there are none. */
export function NoticeRecords({ projectId }: { projectId: number }): ReactElement | null {
  const { data: notices = [] } = useListFormalNotices(projectId, FRESH);
  if (notices.length === 0) return null;
  return (
    <Panel title="Notificaciones">
      {notices.map((notice) => (
        <NoticeRecord key={notice.id} projectId={projectId} notice={notice} />
      ))}
    </Panel>
  );
}

function NoticeRecord({
  projectId,
  notice,
}: {
  projectId: number;
  notice: FormalNoticeDto;
}): ReactElement {
  const { id, title, availableAt, effect, addressees, isUnopened } = notice;
  const isStaff = useActsAs(STAFF);
  const open = useOpenFormalNotice();
  return (
    <article className="quote formal-notice stack tight" aria-label={title}>
      <div className="row spread top">
        <span className="grows">
          <TwoLines
            detail={
              <>
                Puesta a disposición el <Instant at={availableAt} withZone />
              </>
            }
          >
            <strong className="prose">{title}</strong>
          </TwoLines>
        </span>
        {isUnopened ? (
          <Button
            type="primary"
            loading={open.isPending}
            onClick={() => open.mutate({ id: projectId, noticeId: id })}
          >
            Abrir la notificación
          </Button>
        ) : (
          <span className="row">
            <PdfButton url={(role) => getDownloadNoticeProofUrl(projectId, id, { role })}>
              Justificante de notificación
            </PdfButton>
            {isStaff && (
              <DocxButton url={(role) => getDownloadNoticeDocxUrl(projectId, id, { role })}>
                Word
              </DocxButton>
            )}
          </span>
        )}
      </div>
      <p>{effect}</p>
      <ul className="plain-list small">
        {addressees.map(({ name, hasMail, mailedAt, openedAt }, index) => (
          <li key={index}>
            <strong>{name}</strong>:{' '}
            {openedAt ? (
              <>
                la abrió el <Instant at={openedAt} />
              </>
            ) : (
              'no la ha abierto'
            )}
            .{' '}
            {mailedAt ? (
              <>
                Correo enviado el <Instant at={mailedAt} />.
              </>
            ) : hasMail ? (
              'Su correo no ha salido.'
            ) : (
              'No se le envió correo.'
            )}
          </li>
        ))}
      </ul>
      {!isUnopened && <NoticeText notice={notice} />}
    </article>
  );
}
