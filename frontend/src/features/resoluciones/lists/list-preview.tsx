import { Input } from 'antd';
import { amountDue, awardsInWords, isUnfunded } from 'backend/src/platform/text/award-remarks';
import { listed } from 'backend/src/platform/text/spanish';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type {
  ListKind,
  ListPreviewDto,
  ListRowDto,
  PublicationStepDto,
  PublishListDto,
} from '#api/generated/api.schemas';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import {
  getDownloadActaPreviewUrl,
  getDownloadListPreviewUrl,
  getDownloadPreviewDocxUrl,
  usePreviewList,
  usePublishList,
} from '#api/generated/lists';
import { LinkButton } from '#components/action-button';
import { Callout } from '#components/callout';
import { Rows } from '#components/data-table/rows';
import { Instant } from '#components/deadline';
import { DialogAction } from '#components/dialog-action';
import { Field, ReasonField } from '#components/fields';
import { DocxButton, PdfButton } from '#components/file-link';
import { Fold } from '#components/fold';
import { FormDialog } from '#components/form-dialog';
import { Loaded } from '#components/loaded';
import { Panel, TablePanel, TwoLines } from '#components/panel';
import { Ranked } from '#components/ranked';
import { MeetingDialog } from '#features/committee/meeting-dialog';
import { formatDay } from '#lib/dates';
import { counted, formatMoney, formatTwoDecimals } from '#lib/numbers';
import { paths } from '#lib/paths';
import { FRESH, refreshScreen } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';
import { ListContent } from './list-content';
import { LIST_KINDS } from './list-kinds';
import { OutcomeTag } from './outcome-tag';
import { TermLimits } from './term-limits';

interface Props {
  convocatoriaId: number;
  step: PublicationStepDto;
}

export function ListPreview({ convocatoriaId, step }: Props): ReactElement {
  const { kind, title } = step;
  const query = usePreviewList(convocatoriaId, { kind }, FRESH);
  const hasCommittee = Boolean(useGetConvocatoria(convocatoriaId).data?.committee.length);
  return (
    <Loaded query={query}>
      {(preview) => (
        <div className="stack">
          <Panel
            title={`${title}: borrador`}
            extra={<LinkButton to="?vista=listas">Volver a las listas</LinkButton>}
          >
            <Callout type="info">
              {preview.publish.allowed ? 'Así se publicaría ahora.' : 'Así está ahora.'} Todavía no
              lo ve nadie fuera de la coordinación.
            </Callout>
            <UpheldUnchanged preview={preview} />
            <div className="row top">
              <DialogAction action={preview.publish} type="primary" label="Publicar">
                <PublishDialog convocatoriaId={convocatoriaId} step={step} preview={preview} />
              </DialogAction>
            </div>
            <Fold
              title={LIST_KINDS[kind].scored ? 'Documentos y acta' : 'Documentos'}
              startsOpen={hasCommittee || Boolean(preview.meetingOn)}
            >
              <div className="row">
                <PdfButton
                  url={(role) => getDownloadListPreviewUrl(convocatoriaId, { kind, role })}
                >
                  Borrador de la lista
                </PdfButton>
                {LIST_KINDS[kind].scored && (
                  <PdfButton
                    url={(role) => getDownloadActaPreviewUrl(convocatoriaId, { kind, role })}
                  >
                    Borrador del acta{' '}
                  </PdfButton>
                )}
                <DocxButton
                  aria-label="Borrador de la lista en Word"
                  url={(role) => getDownloadPreviewDocxUrl(convocatoriaId, { kind, role })}
                >
                  Word
                </DocxButton>
                <LinkButton to={paths.documents(convocatoriaId, kind)}>Editar su texto</LinkButton>
                {kind !== 'admision' && (
                  <>
                    <DialogAction label="Sesión de la comisión">
                      <MeetingDialog convocatoriaId={convocatoriaId} kind={kind} />
                    </DialogAction>
                    <span className="muted small">
                      {preview.meetingOn
                        ? `El acta recoge la del ${formatDay(preview.meetingOn)}.`
                        : 'Sin ella, el acta sale con el lugar y la fecha en blanco.'}
                    </span>
                  </>
                )}
              </div>
            </Fold>
          </Panel>
          {preview.changes.length > 0 && (
            <TablePanel title={`Cambios desde la lista anterior (${preview.changes.length})`}>
              <Rows
                rows={preview.changes}
                rowKey={({ after }) => after.projectId}
                columns={[
                  {
                    title: 'Proyecto',
                    cell: ({ after }) => (
                      <Ranked title={after.title} details={[`N.º ${after.registryNumber}`]} />
                    ),
                  },
                  {
                    title: 'Antes',
                    cell: ({ before }) =>
                      before ? (
                        <RowResult kind={preview.replaces ? kind : 'provisional'} row={before} />
                      ) : (
                        'No figuraba'
                      ),
                  },
                  { title: 'Ahora', cell: ({ after }) => <RowResult kind={kind} row={after} /> },
                ]}
              />
            </TablePanel>
          )}
          <ListContent kind={kind} content={preview.content} />
        </div>
      )}
    </Loaded>
  );
}

function UpheldUnchanged({
  preview: { upheldUnchanged },
}: {
  preview: ListPreviewDto;
}): ReactElement | null {
  if (upheldUnchanged.length === 0) return null;
  const projects = listed(upheldUnchanged.map((number) => `n.º ${number}`));
  return (
    <Callout type="warning" title={`Con la alegación estimada y el mismo resultado: ${projects}`}>
      Si la respuesta cambia un importe o repone un gasto, hazlo en «Clasificación» antes de
      publicar.
    </Callout>
  );
}

function RowResult({ kind, row }: { kind: ListKind; row: ListRowDto }): ReactElement {
  const { outcome, score, awarded, requested, eligible, position, conditionsStamp } = row;
  const figures = [
    score !== null && `${formatTwoDecimals(score)} puntos`,
    outcome === 'reserva' && position !== null && `posición ${position}`,
    awarded > 0 && formatMoney(awarded),
    isUnfunded(row) && 'sin financiación',
    amountDue(row) < eligible && amountDue(row) > awarded && `hasta ${formatMoney(amountDue(row))}`,
    conditionsStamp && 'con condiciones',
    eligible < requested && `${formatMoney(requested - eligible)} no subvencionables`,
  ];
  return (
    <TwoLines detail={figures.filter(Boolean).join(' · ')}>
      <OutcomeTag kind={kind} outcome={outcome} />
    </TwoLines>
  );
}

function consequenceOf(kind: ListKind, { content: { rows }, replaces }: ListPreviewDto): string {
  const told = counted(
    rows.filter(({ outcome }) => outcome !== 'retirado').length,
    'proyecto',
    'proyectos',
  );
  if (kind !== 'definitiva') return `Se avisará a quienes presentan ${told}.`;
  if (replaces) return 'Recoge las ayudas como están hoy, y no abre ningún plazo.';
  const awards = awardsInWords(rows);
  return `La convocatoria quedará resuelta, ${awards ? `con ${awards}` : 'sin ninguna ayuda'}. Se avisará a quienes presentan ${told}.`;
}

function PublishDialog({
  convocatoriaId,
  step: { kind, title },
  preview,
}: Props & { preview: ListPreviewDto }): ReactElement {
  const { content, notice, replaces, termEndsAt, termFor } = preview;
  const navigate = useNavigate();
  // A refusal may mean that the list has changed, and the draft behind the dialog has to show it.
  const publish = usePublishList({
    mutation: { onError: ({ status }) => (status === 409 ? refreshScreen() : undefined) },
  });
  const send = async (values: Pick<PublishListDto, 'reason' | 'notice'>): Promise<void> => {
    const { number } = await publish.mutateAsync({
      id: convocatoriaId,
      data: { ...values, kind, digest: content.digest },
    });
    toastSuccess(`Lista n.º ${number} publicada`);
    await navigate('?vista=listas', { replace: true });
  };
  return (
    <FormDialog
      title={`¿Publicar la ${title.toLowerCase()}?`}
      submitLabel="Publicar la lista"
      initialValues={{ notice }}
      onSubmit={send}
    >
      <div className="stack">
        <UpheldUnchanged preview={preview} />
        <p>
          {consequenceOf(kind, preview)}{' '}
          {termEndsAt && (
            <>
              El plazo para {LIST_KINDS[kind].term.verb} terminará el{' '}
              <Instant at={termEndsAt} withZone />.{' '}
            </>
          )}
          {termFor && <TermLimits registryNumbers={termFor} />} Una lista publicada no se puede
          cambiar ni retirar.
        </p>
        <div>
          {replaces && (
            <ReasonField extra={`Por qué sustituye a la n.º ${replaces}. Se publica.`} />
          )}
          <Field
            name="notice"
            label="Texto al pie (opcional)"
            extra="Se añade al texto de la plantilla, que ya indica los recursos."
          >
            <Input.TextArea autoSize={{ minRows: 2, maxRows: 8 }} />
          </Field>
        </div>
      </div>
    </FormDialog>
  );
}
