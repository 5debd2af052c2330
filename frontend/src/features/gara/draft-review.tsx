import { useMutation } from '@tanstack/react-query';
import { Alert } from 'antd';
import { type ReactElement, useEffect, useRef } from 'react';
import { Link } from 'react-router-dom';
import type { AdviceDto, AiProvider, DraftReviewDto } from '#api/generated/api.schemas';
import { reviewDraft, useGetDraftReview } from '#api/generated/gara';
import { leaveCorner } from '#components/corner';
import { DialogAction } from '#components/dialog-action';
import { FormDialog } from '#components/form-dialog';
import { Loaded } from '#components/loaded';
import { formatDateTime } from '#lib/dates';
import { paths } from '#lib/paths';
import { usePortal } from '#lib/portal';
import { FRESH } from '#lib/query-client';
import { recipientName } from './connection-words';
import './gara.css';

/** «Revisar con Gara», and what its last review suggested. */
export function DraftReview({ projectId }: { projectId: number }): ReactElement {
  const query = useGetDraftReview(projectId, FRESH);
  const top = useRef<HTMLDivElement>(null);
  const reviewedAt = query.data && (query.data.advice?.createdAt ?? null);
  const shown = useRef(reviewedAt);
  // A new review arrives below the fold of the card.
  useEffect(() => {
    if (shown.current !== undefined && shown.current !== reviewedAt)
      top.current?.scrollIntoView({ block: 'nearest' });
    shown.current = reviewedAt;
  }, [reviewedAt]);
  return (
    <Loaded query={query}>
      {({ ask, advice }) => (
        <div ref={top} className="stack">
          <DialogAction action={ask} type={advice ? 'default' : 'primary'} label="Revisar con Gara">
            <Consent projectId={projectId} />
          </DialogAction>
          {advice && <Advice projectId={projectId} advice={advice} />}
        </div>
      )}
    </Loaded>
  );
}

function Consent({ projectId }: { projectId: number }): ReactElement {
  const query = useGetDraftReview(projectId, FRESH);
  const request = useRef<AbortController>(undefined);
  useEffect(() => () => request.current?.abort(), []);
  const review = useMutation({
    mutationFn: (provider: AiProvider) => {
      request.current = new AbortController();
      return reviewDraft(projectId, { provider }, { signal: request.current.signal });
    },
    meta: { ownErrors: true },
    onError: () => query.refetch(),
  });
  const recipient = query.data?.recipient;
  const send = async (): Promise<void> => {
    if (!recipient) return;
    await review.mutateAsync(recipient.provider).catch((error: unknown) => {
      if (!request.current?.signal.aborted) throw error;
    });
  };
  return (
    <FormDialog
      title="Revisar con Gara"
      submitLabel={recipient ? `Enviar a ${recipient.name}` : 'Cerrar'}
      width={640}
      onSubmit={send}
    >
      <Loaded query={query}>{(data) => <WhatIsSent {...data} />}</Loaded>
      <p role="status" className="muted">
        {review.isPending && 'Gara está leyendo el borrador. Puede tardar un minuto.'}
      </p>
    </FormDialog>
  );
}

function WhatIsSent({ recipient, parts, ask }: DraftReviewDto): ReactElement {
  if (!recipient) return <p>{ask.reason}</p>;
  return (
    <div className="stack">
      <p>
        Gara compara tu borrador con la rúbrica de la convocatoria y te sugiere mejoras. No lo
        puntúa ni lo cambia, y nadie más ve sus sugerencias.
      </p>
      <p>
        El texto se envía a <strong>{recipientName(recipient)}</strong>, que lo trata fuera del
        portal, quizá fuera de la Unión Europea. No se envían los archivos, los NIF, los datos de
        contacto ni los nombres del equipo.
      </p>
      <details>
        <summary>Ver el texto que se envía</summary>
        <dl className="quote stack tight small review-text">
          {parts.map(({ target, label, text }) => (
            <div key={target}>
              <dt>
                <strong>{label}</strong>
              </dt>
              <dd className="prose">{text}</dd>
            </div>
          ))}
        </dl>
      </details>
    </div>
  );
}

function Advice({ projectId, advice }: { projectId: number; advice: AdviceDto }): ReactElement {
  const { zone } = usePortal();
  const { criteria, providerName, createdAt, outdated } = advice;
  return (
    <section className="stack" aria-label="Sugerencias de Gara">
      <h2>Sugerencias de Gara</h2>
      {outdated && <Alert type="info" title="Has cambiado el borrador después de esta revisión." />}
      {criteria.map(({ title, suggestions }, place) => (
        <div key={place} className="stack tight">
          <h3>{title}</h3>
          {suggestions.length === 0 && <p className="muted">Sin sugerencias.</p>}
          {suggestions.map(({ text, targets }, index) => (
            <div key={index} className="review-suggestion">
              <p className="prose">{text}</p>
              {targets.map(({ target, label }) => (
                <Link key={target} to={paths.editProject(projectId, target)} onClick={leaveCorner}>
                  Ir a «{label}»
                </Link>
              ))}
            </div>
          ))}
        </div>
      ))}
      <p className="muted small">
        Redactadas por {providerName} el {formatDateTime(createdAt, zone)}. No son una evaluación.
      </p>
    </section>
  );
}
