import { Button, Pagination, Select } from 'antd';
import { type ReactElement, useId, useState } from 'react';
import type { EarlierTextCause, EarlierTextDto } from '#api/generated/api.schemas';
import { useGetDraftHistory } from '#api/generated/proyectos';
import { Instant } from '#components/deadline';
import { EmptyState } from '#components/empty-state';
import { Loaded } from '#components/loaded';
import { FRESH } from '#lib/query-client';
import { toastError, toastSuccess } from '#lib/toast';
import './history.css';

const PAGE_SIZE = 10;

const CAUSES: Record<EarlierTextCause, string> = {
  edited: 'Se cambió después',
  overwritten: 'Lo cambió otra persona',
  discarded: 'Se descartó',
  clash: 'Coincidió con otro cambio',
  unsaved: 'No se pudo guardar',
  form: 'El formulario dejó de pedirlo',
};

interface Props {
  projectId: number;
  /** Puts a text back in the form. It is absent while the project cannot be edited. */
  onRecover?: (target: string, text: EarlierTextDto) => void;
}

/** What a draft's parts used to say, newest first. */
export function EarlierTexts({ projectId, onRecover }: Props): ReactElement {
  const [{ target, page }, setShown] = useState<{ target?: string; page: number }>({ page: 1 });
  const query = useGetDraftHistory(
    projectId,
    { target, page, pageSize: PAGE_SIZE },
    { query: { ...FRESH.query, gcTime: 0, placeholderData: (previous) => previous } },
  );
  const selectId = useId();
  return (
    <Loaded query={query}>
      {({ items, total, parts }) =>
        total === 0 && !target ? (
          <EmptyState
            title="Aún no hay textos anteriores"
            hint="Aquí se guarda lo que se borra, se sustituye o se descarta en este proyecto."
          />
        ) : (
          <div className="stack">
            <p className="muted">
              Solo los veis quienes escribís el proyecto.
              {onRecover && ' Al recuperar uno, lo que sustituye también se guarda aquí.'}
            </p>
            <div className="stack tight">
              <label htmlFor={selectId}>Apartado</label>
              <Select
                id={selectId}
                value={target ?? ''}
                options={[
                  { value: '', label: 'Todos' },
                  ...parts.map((part) => ({ value: part.target, label: part.label })),
                ]}
                onChange={(picked) => setShown({ target: picked || undefined, page: 1 })}
              />
            </div>
            {items.map((text) => (
              <EarlierText key={text.id} text={text} onRecover={onRecover} />
            ))}
            <Pagination
              hideOnSinglePage
              size="small"
              showSizeChanger={false}
              current={page}
              pageSize={PAGE_SIZE}
              total={total}
              onChange={(next) => setShown({ target, page: next })}
            />
          </div>
        )
      }
    </Loaded>
  );
}

function EarlierText({
  text,
  onRecover,
}: Pick<Props, 'onRecover'> & { text: EarlierTextDto }): ReactElement {
  const { target, label, cause, writer, writtenAt } = text;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text.text);
      toastSuccess('Texto copiado');
    } catch {
      toastError('El navegador no permite copiarlo: selecciónalo y cópialo tú.');
    }
  };
  return (
    <div className="quote stack tight" role="group" aria-label={label}>
      <div>
        <strong>{label}</strong>
        <p className="muted small">
          {writer && `${writer} · `}
          <Instant at={writtenAt} /> · {CAUSES[cause]}
        </p>
      </div>
      <p className="prose earlier-text" tabIndex={0}>
        {text.text}
      </p>
      <div className="row">
        {target && onRecover && <Button onClick={() => onRecover(target, text)}>Recuperar</Button>}
        <Button type="text" onClick={() => void copy()}>
          Copiar
        </Button>
      </div>
    </div>
  );
}
