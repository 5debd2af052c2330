import { type ReactElement, useState } from 'react';
import type {
  ActionDto,
  JustificationDraftDto,
  SubsanacionSummaryDto,
} from '#api/generated/api.schemas';
import {
  getJustificationDraft,
  saveJustification,
  sendJustification,
  uploadJustificationFile,
  useGetJustificationDraft,
} from '#api/generated/justification';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { Requested } from '#features/subsanaciones/subsanacion-frame';
import { SendFiling } from '#forms/filing/send-filing';
import { useFilingDraft } from '#forms/filing/use-filing-draft';
import { TargetEditor } from '#forms/target-editor';
import { formatMoney } from '#lib/numbers';
import { FRESH } from '#lib/query-client';
import { Balance } from './balance';

const ROUTES = {
  read: getJustificationDraft,
  save: saveJustification,
  upload: uploadJustificationFile,
};

interface Props {
  projectId: number;
  send: ActionDto | undefined;
  /** When a subsanación is given, the form shows only what it asks for. */
  subsanacion: SubsanacionSummaryDto | null;
}

export function JustificationForm(props: Props): ReactElement {
  const query = useGetJustificationDraft(props.projectId, FRESH);
  return (
    <Loaded fresh query={query}>
      {(saved) => <Editor {...props} saved={saved} />}
    </Loaded>
  );
}

function Editor({
  projectId,
  send,
  subsanacion,
  saved,
}: Props & { saved: JustificationDraftDto }): ReactElement {
  const draft = useFilingDraft(
    ROUTES,
    saved,
    subsanacion ? `subsanacion:${subsanacion.id}` : `justificacion:${projectId}`,
  );
  const [reviewed, setReviewed] = useState(false);
  const { balance } = draft.doc;
  const editor = (target: string): ReactElement => (
    <TargetEditor key={target} sheet={draft} target={target} strict={reviewed} />
  );
  const sections = draft.form.sections.map(({ id, title, fields }) => (
    <Panel key={id} title={title}>
      {fields.map((field) => editor(`field:${field.id}`))}
    </Panel>
  ));
  const items = subsanacion?.items.map((item) => (
    <Panel key={item.id}>
      <Requested item={item} />
      {editor(item.target)}
    </Panel>
  ));
  const unspent = balance.unspent > 0 ? ` Quedan ${formatMoney(balance.unspent)} sin gastar.` : '';

  return (
    <>
      {items ?? sections}
      <Balance balance={balance} />
      <Panel>
        <p>
          <strong>Es un borrador:</strong> no cuenta hasta que lo presentes.
        </p>
        <SendFiling
          draft={draft}
          action={send}
          label={subsanacion ? 'Presentar la corrección' : 'Presentar la justificación'}
          question={subsanacion ? '¿Presentar la corrección?' : '¿Presentar la justificación?'}
          consequence={`${balance.sections.length > 0 ? `Justificas ${formatMoney(balance.justified)} de una ayuda de ${formatMoney(balance.awarded)}.${unspent} ` : ''}Después solo podrás cambiar lo que te pidan corregir.`}
          done={subsanacion ? 'Corrección presentada' : 'Justificación presentada'}
          send={sendJustification}
          reviewed={reviewed}
          onReview={() => setReviewed(true)}
        />
      </Panel>
    </>
  );
}
