import { Button, Pagination } from 'antd';
import { useState, type ReactElement } from 'react';
import type { CalendarChangeDto } from '#api/generated/api.schemas';
import {
  useListCalendarChanges,
  usePreviewCalendarUndo,
  useUndoCalendarChange,
} from '#api/generated/master-records';
import { Instant } from '#components/deadline';
import { FormDialog } from '#components/form-dialog';
import { Loaded } from '#components/loaded';
import { Panel, TwoLines } from '#components/panel';
import { Tag } from '#components/status-tag';
import { counted } from '#lib/numbers';
import { FRESH } from '#lib/query-client';
import { TermMoves } from './term-moves';

const PAGE_SIZE = 5;

/** The changes to every calendar, each of which can be undone. */
export function CalendarChanges(): ReactElement | null {
  const [page, setPage] = useState(1);
  const [undoing, setUndoing] = useState<CalendarChangeDto>();
  const { data } = useListCalendarChanges(
    { page, pageSize: PAGE_SIZE },
    { query: { ...FRESH.query, placeholderData: (shown) => shown } },
  );
  if (!data?.total) return null;
  return (
    <Panel title="Últimos cambios en los calendarios">
      <ul className="bare-list calendar-changes">
        {data.items.map((change) => (
          <li key={change.id}>
            <TwoLines
              detail={
                <>
                  <Instant at={change.madeAt} />
                  {change.movedTerms > 0 &&
                    ` · Movió ${counted(change.movedTerms, 'plazo', 'plazos')}`}
                </>
              }
            >
              {change.summary}
            </TwoLines>
            {change.undoneAt ? (
              <Tag>Deshecho</Tag>
            ) : (
              <Button
                size="small"
                aria-label={`Deshacer: ${change.summary}`}
                onClick={() => setUndoing(change)}
              >
                Deshacer
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Pagination
        hideOnSinglePage
        showLessItems
        size="small"
        showSizeChanger={false}
        current={page}
        pageSize={PAGE_SIZE}
        total={data.total}
        onChange={setPage}
      />
      {undoing && <UndoDialog change={undoing} onClose={() => setUndoing(undefined)} />}
    </Panel>
  );
}

function UndoDialog({
  change: { id, summary },
  onClose,
}: {
  change: CalendarChangeDto;
  onClose: () => void;
}): ReactElement {
  const preview = usePreviewCalendarUndo(id, FRESH);
  const undo = useUndoCalendarChange();
  return (
    <FormDialog
      title="¿Deshacer este cambio?"
      submitLabel="Deshacer"
      danger
      width={560}
      onSubmit={() => undo.mutateAsync({ id, params: { seen: preview.data?.stamp ?? '' } })}
      done="Cambio deshecho"
      onClose={onClose}
    >
      <div className="stack">
        <p className="quote prose">{summary}</p>
        <Loaded query={preview}>
          {({ steps, terms, keptTerms }) => (
            <>
              {steps.map((step) => (
                <p key={step}>{step}</p>
              ))}
              <TermMoves terms={terms} />
              {keptTerms > 0 && (
                <p>{counted(keptTerms, 'plazo conserva', 'plazos conservan')} los días de más.</p>
              )}
              <p className="muted small">
                A quien pierde días le quedan al menos tres hábiles. No se acorta un plazo que ya se
                ha respondido, se ha ampliado después o está a punto de terminar.
              </p>
            </>
          )}
        </Loaded>
      </div>
    </FormDialog>
  );
}
