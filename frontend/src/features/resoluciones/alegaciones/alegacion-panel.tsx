import { type ReactElement, useState } from 'react';
import {
  getAlegacionDraft,
  saveAlegacion,
  sendAlegacion,
  uploadAlegacionFile,
  useGetAlegacionDraft,
  useWaiveAlegacion,
} from '#api/generated/alegaciones';
import type { AlegacionDetailDto, FilingDraftDto } from '#api/generated/api.schemas';
import { ActionButton } from '#components/action-button';
import { ConfirmAction } from '#components/confirm-action';
import { Deadline, Instant } from '#components/deadline';
import { DialogAction } from '#components/dialog-action';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { StatusTag } from '#components/status-tag';
import { FilingAnswers, FilingReceipt } from '#forms/filing/filing-answers';
import { SendFiling } from '#forms/filing/send-filing';
import { useFilingDraft } from '#forms/filing/use-filing-draft';
import { TargetEditor } from '#forms/target-editor';
import { FRESH } from '#lib/query-client';
import { AnswerDialog } from './answer-dialog';

const ROUTES = { read: getAlegacionDraft, save: saveAlegacion, upload: uploadAlegacionFile };

interface Props {
  alegacion: AlegacionDetailDto;
}

export function AlegacionPanel({ alegacion }: Props): ReactElement {
  const { project, status, term, filing, answer, answeredAt, actions } = alegacion;
  return (
    <Panel title="Alegación" extra={<StatusTag of="alegacion" status={status} />}>
      {term && <Deadline deadline={term} />}
      {actions.write && <OwnAlegacion alegacion={alegacion} />}
      {status === 'renunciada' && <p>Se ha renunciado a alegar contra la lista provisional.</p>}
      {filing && (
        <>
          <FilingAnswers
            projectId={project.id}
            filing={filing}
            parts={filing.content.blocks.flatMap(({ parts }) => parts)}
          />
          <FilingReceipt
            projectId={project.id}
            receipt={filing}
            label="Justificante de la alegación"
          />
        </>
      )}
      {answeredAt && (
        <div className="quote stack tight">
          <h3>
            Respuesta del <Instant at={answeredAt} />
          </h3>
          <p className="prose">{answer}</p>
        </div>
      )}
      {actions.answer && (
        <div>
          <DialogAction action={actions.answer} type="primary" label="Responder a la alegación">
            <AnswerDialog alegacion={alegacion} />
          </DialogAction>
        </div>
      )}
    </Panel>
  );
}

/** A draft that was started is always shown, so that nobody takes it for sent or for lost. */
function OwnAlegacion({ alegacion }: Props): ReactElement {
  const { project, actions } = alegacion;
  const query = useGetAlegacionDraft(project.id, FRESH);
  const waive = useWaiveAlegacion();
  const [started, setStarted] = useState(false);

  const waiveButton = actions.waive?.allowed && (
    <ConfirmAction
      action={actions.waive}
      label="No voy a alegar"
      question="¿Renunciar a presentar alegaciones?"
      consequence="El proyecto sigue en la convocatoria, pero ya no podrás alegar contra esta lista. Si nadie alega, la resolución puede llegar antes."
      done="Consta que no vas a alegar"
      onConfirm={() => waive.mutateAsync({ id: project.id, params: { seen: alegacion.stamp } })}
    />
  );
  return (
    <Loaded fresh query={query}>
      {(saved) =>
        started || Object.keys(saved.content.answers).length > 0 ? (
          <>
            <AlegacionForm alegacion={alegacion} saved={saved} />
            <div>{waiveButton}</div>
          </>
        ) : (
          <>
            {actions.write?.allowed && (
              <p>
                Si no estás de acuerdo con el resultado, puedes presentar una alegación, y solo una.
                Si lo estás, no tienes que hacer nada.
              </p>
            )}
            <div className="row top">
              <ActionButton action={actions.write} type="primary" onClick={() => setStarted(true)}>
                Escribir una alegación
              </ActionButton>
              {waiveButton}
            </div>
          </>
        )
      }
    </Loaded>
  );
}

function AlegacionForm({ alegacion, saved }: Props & { saved: FilingDraftDto }): ReactElement {
  const draft = useFilingDraft(ROUTES, saved, `alegacion:${alegacion.id}`);
  const [reviewed, setReviewed] = useState(false);
  return (
    <>
      <p>
        <strong>Es un borrador:</strong> no cuenta hasta que la presentes.
      </p>
      {draft.form.sections
        .flatMap(({ fields }) => fields)
        .map(({ id }) => (
          <TargetEditor key={id} sheet={draft} target={`field:${id}`} strict={reviewed} />
        ))}
      <SendFiling
        draft={draft}
        action={alegacion.actions.send}
        label="Presentar la alegación"
        question="¿Presentar la alegación?"
        consequence="Solo se puede presentar una, y después no podrás cambiarla. Recibirás un justificante y una respuesta motivada."
        done="Alegación presentada"
        send={sendAlegacion}
        reviewed={reviewed}
        onReview={() => setReviewed(true)}
      />
    </>
  );
}
