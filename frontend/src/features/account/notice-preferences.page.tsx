import { Button, Checkbox, Radio } from 'antd';
import { type ReactElement, useId, useState } from 'react';
import {
  useCreateOwnCalendar,
  useGetOwnCalendar,
  useRevokeOwnCalendar,
} from '#api/generated/account';
import {
  MailRhythm,
  type NoticePreferenceChangesDto,
  type NoticePreferencesDto,
  type OwnCalendarDto,
} from '#api/generated/api.schemas';
import { useChangeNoticePreferences, useGetNoticePreferences } from '#api/generated/notices';
import { Callout } from '#components/callout';
import { ConfirmAction } from '#components/confirm-action';
import { CopyField } from '#components/copy-field';
import { Instant } from '#components/deadline';
import { Loaded } from '#components/loaded';
import { Page } from '#components/page';
import { Panel } from '#components/panel';
import { usePortal } from '#lib/portal';
import { FRESH } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';

const RHYTHMS: Record<MailRhythm, string> = {
  inmediato: 'Al momento',
  diario: 'Un correo al día, con lo que no haya leído',
  nunca: 'Nunca: lo leeré en la campana',
};

export default function NoticePreferencesPage(): ReactElement {
  const preferences = useGetNoticePreferences(FRESH);
  const calendar = useGetOwnCalendar(FRESH);
  return (
    <Page title="Avisos y calendario" narrow>
      <Loaded query={preferences}>{(stored) => <Preferences stored={stored} />}</Loaded>
      <Loaded query={calendar}>{(feed) => <OwnCalendar feed={feed} />}</Loaded>
    </Page>
  );
}

function Preferences({ stored }: { stored: NoticePreferencesDto }): ReactElement {
  const { sendsMail } = usePortal();
  // A choice shows at once, and stays while it is saved and read again, unless it is refused.
  const [chosen, setChosen] = useState<NoticePreferenceChangesDto>({});
  const { mail, newConvocatorias } = { ...stored, ...chosen };
  const change = useChangeNoticePreferences({
    mutation: {
      // The scope sends quick changes one after another, so that the last one is what is stored.
      scope: { id: 'notice-preferences' },
      onSuccess: () => toastSuccess('Preferencia guardada'),
      onError: () => setChosen({}),
    },
  });
  const choose = (data: NoticePreferenceChangesDto): void => {
    setChosen({ ...chosen, ...data });
    change.mutate({ data });
  };
  const heading = useId();
  return (
    <Panel title="Avisos">
      <Checkbox
        checked={newConvocatorias}
        onChange={({ target }) => choose({ newConvocatorias: target.checked })}
      >
        Avisarme de cada convocatoria nueva
      </Checkbox>
      <div className="stack tight">
        <h3 id={heading}>Cuándo recibir por correo lo que no es formal</h3>
        <p className="muted">
          Son los mensajes, las respuestas a tus preguntas, los avisos entre coautores, las
          novedades de la red y, si coordinas, tu resumen de cada mañana. Las notificaciones, los
          justificantes, los recordatorios de plazos y los avisos de seguridad llegan siempre al
          momento.
        </p>
        <Radio.Group
          vertical
          aria-labelledby={heading}
          value={mail}
          options={Object.entries(RHYTHMS).map(([value, label]) => ({ value, label }))}
          onChange={({ target }) => choose({ mail: target.value as MailRhythm })}
        />
      </div>
      {!sendsMail && (
        <Callout type="info">Este portal aún no envía correo: todo llega a la campana.</Callout>
      )}
    </Panel>
  );
}

function OwnCalendar({ feed: { createdAt, stamp } }: { feed: OwnCalendarDto }): ReactElement {
  const params = { seen: stamp };
  const create = useCreateOwnCalendar();
  const revoke = useRevokeOwnCalendar();
  return (
    <Panel title="Tus plazos, en tu calendario">
      <p>
        Añade una dirección privada a Google Calendar, Outlook o el calendario de tu móvil, y verás
        allí el último día de cada tarea. Esos programas pueden tardar un día en recoger un cambio:
        el plazo que vale es el del portal.
      </p>
      {create.data?.stamp === stamp ? (
        <>
          <CopyField label="Dirección de tu calendario" value={create.data.url} />
          <Callout type="warning">
            Cópiala ahora, porque no se vuelve a mostrar. Quien la tenga podrá ver tus plazos.
          </Callout>
        </>
      ) : (
        createdAt && (
          <p>
            Creaste tu dirección el <Instant at={createdAt} />.
          </p>
        )
      )}
      <div className="row">
        {!createdAt && (
          <Button
            type="primary"
            loading={create.isPending}
            onClick={() => create.mutate({ params })}
          >
            Crear la dirección
          </Button>
        )}
        {createdAt && (
          <>
            <ConfirmAction
              label="Crear otra"
              question="¿Crear otra dirección?"
              consequence="La de ahora dejará de funcionar."
              done="Dirección creada"
              onConfirm={() => create.mutateAsync({ params })}
            />
            <ConfirmAction
              danger
              label="Anular la dirección"
              question="¿Anular la dirección?"
              consequence="Tu calendario dejará de recibir tus plazos."
              done="Dirección anulada"
              onConfirm={() => revoke.mutateAsync({ params })}
            />
          </>
        )}
      </div>
    </Panel>
  );
}
