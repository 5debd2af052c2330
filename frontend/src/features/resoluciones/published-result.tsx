import { amountDue, isUnfunded } from 'backend/src/platform/text/award-remarks';
import type { ReactElement, ReactNode } from 'react';
import type { PublishedResultDto, RowDetailDto } from '#api/generated/api.schemas';
import { LinkButton } from '#components/action-button';
import { BigFigure } from '#components/big-figure';
import { BigMoney } from '#components/credit-figures';
import { Instant } from '#components/deadline';
import { MeritList } from '#components/merit-list';
import { Money, Score } from '#components/money';
import { Facts, Panel, TwoLines } from '#components/panel';
import { OutcomeTag } from '#features/resoluciones/lists/outcome-tag';
import { counted, formatMoney, formatNumber } from '#lib/numbers';
import { paths } from '#lib/paths';
import { LIST_KINDS } from './lists/list-kinds';

export function PublishedResult({
  convocatoriaId,
  result: { list, row, detail },
  showsConditions,
}: {
  convocatoriaId: number;
  result: PublishedResultDto;
  /** Once there is an award, its own panel shows them. */
  showsConditions: boolean;
}): ReactElement {
  const { outcome, score, position, awarded, notes } = row;
  const provisional = list.kind === 'provisional';
  const reasons = [...notes, position !== null && detail.explanation].filter(Boolean).join(' ');
  return (
    <Panel
      title={list.title}
      extra={
        <LinkButton to={paths.lists(convocatoriaId, list.number)}>Ver la lista completa</LinkButton>
      }
    >
      <Facts
        items={{
          Resultado: <OutcomeTag kind={list.kind} outcome={outcome} />,
          Puntuación: score !== null && (
            <>
              <BigFigure>
                <Score points={score} />
              </BigFigure>{' '}
              <span className="muted">de {formatNumber(detail.maxScore ?? 0)}</span>
            </>
          ),
          Posición: position !== null && <BigFigure>{position}</BigFigure>,
          [LIST_KINDS[list.kind].award.single]:
            awarded > 0 ? (
              <BigMoney cents={awarded} />
            ) : (
              isUnfunded(row) && 'Aprobado sin financiación'
            ),
        }}
      />
      {reasons && <p>{reasons}</p>}
      {detail.committeeReason && (
        <div className="quote stack tight">
          <h3>
            {row.requested === 0 || row.committeeAmount === undefined
              ? 'Decisión de la comisión'
              : amountDue(row) === 0
                ? 'La comisión lo aprueba sin financiación'
                : `La comisión fija su importe en ${formatMoney(amountDue(row))}`}
          </h3>
          <p className="prose">{detail.committeeReason}</p>
        </div>
      )}
      {showsConditions && <Conditions text={detail.conditions} />}
      {detail.struckLines.length > 0 && (
        <div className="quote stack tight">
          <h3>Gastos no subvencionables</h3>
          {detail.struckLines.map(({ concept, amount, reason }, index) => (
            <div key={index} className="row spread">
              <TwoLines detail={reason}>{concept}</TwoLines>
              <Money cents={amount} />
            </div>
          ))}
        </div>
      )}
      <p className="muted small">
        Según la lista n.º {list.number}, del <Instant at={list.publishedAt} />.
        {provisional && ' Es una propuesta: puede cambiar en la resolución definitiva.'}
      </p>
    </Panel>
  );
}

export function Conditions({ text }: { text: string | undefined }): ReactNode {
  return (
    text && (
      <div className="quote stack tight">
        <h3>Condiciones</h3>
        <p className="prose">{text}</p>
      </div>
    )
  );
}

export function ResultMerits({ detail: { merits } }: { detail: RowDetailDto }): ReactNode {
  return (
    merits && (
      <Panel title="Méritos">
        <MeritList
          merits={merits.map(({ basis, correction, ...merit }) => ({
            ...merit,
            notes: [
              basis,
              correction &&
                `La coordinación ha corregido los ${formatNumber(correction.computed)} puntos calculados. Motivo: ${correction.reason}`,
            ],
          }))}
        />
      </Panel>
    )
  );
}

export function ResultCriteria({
  detail: { criteria, readings },
}: {
  detail: RowDetailDto;
}): ReactElement | null {
  if (criteria.length === 0) return null;
  return (
    <Panel
      title="Puntuación y comentarios por criterio"
      extra={<span className="muted">Media de {counted(readings, 'lectura', 'lecturas')}</span>}
    >
      {criteria.map(({ title, score, maxPoints, weight, comments }, index) => (
        <div key={index} className="stack tight">
          <div className="row spread">
            <h3>{title}</h3>
            {score !== null && (
              <span>
                <strong>
                  <Score points={score} />
                </strong>{' '}
                <span className="muted">
                  de {formatNumber(maxPoints)}
                  {weight !== 1 && `, con peso ${formatNumber(weight)}`}
                </span>
              </span>
            )}
          </div>
          {comments.map((comment, reading) => (
            <p key={reading} className="quote prose">
              {comment}
            </p>
          ))}
        </div>
      ))}
    </Panel>
  );
}
