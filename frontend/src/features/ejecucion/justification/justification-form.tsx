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
import { LinkButton } from '#components/action-button';
import { Loaded } from '#components/loaded';
import { Panel } from '#components/panel';
import { FilingFields } from '#features/ejecucion/filing-fields';
import { SaveStatus, SaveTrouble } from '#forms/autosave/autosave-status';
import { SendFiling } from '#forms/filing/send-filing';
import { useFilingDraft } from '#forms/filing/use-filing-draft';
import { formatMoney } from '#lib/numbers';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { Balance } from './balance';
import { EXPENSES_SECTION, ExpenseTools, isExpenses, withLeadCenter } from './expense-tools';

const ROUTES = {
  read: getJustificationDraft,
  save: saveJustification,
  upload: uploadJustificationFile,
};

interface Props {
  projectId: number;
  send?: ActionDto;
  /** When a subsanación is given, the form shows only what it asks for. */
  subsanacion?: SubsanacionSummaryDto | null;
  /** For entering expenses through the year: it shows nothing else, and cannot be sent. */
  onlyExpenses?: true;
}

export function JustificationForm(props: Props): ReactElement {
  // An import writes to the draft on the server, so the editor then starts again from there.
  const [imports, setImports] = useState(0);
  return <Draft key={imports} {...props} onImported={() => setImports(imports + 1)} />;
}

function Draft(props: Props & { onImported: () => void }): ReactElement {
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
  onlyExpenses,
  saved,
  onImported,
}: Props & { saved: JustificationDraftDto; onImported: () => void }): ReactElement {
  const draft = useFilingDraft(
    ROUTES,
    saved,
    subsanacion ? `subsanacion:${subsanacion.id}` : `justificacion:${projectId}`,
  );
  const [reviewed, setReviewed] = useState(false);
  const { balance } = draft.doc;
  const unspent = balance.unspent > 0 ? ` Quedan ${formatMoney(balance.unspent)} sin gastar.` : '';
  const sums =
    balance.sections.length > 0
      ? `Justificas ${formatMoney(balance.justified)} de una ayuda de ${formatMoney(balance.awarded)}.${unspent} `
      : '';

  return (
    <>
      <FilingFields
        sheet={{ ...withLeadCenter(draft), isImported: subsanacion ? undefined : isExpenses }}
        strict={reviewed}
        corrections={subsanacion?.items}
        only={onlyExpenses && EXPENSES_SECTION}
        toolsOf={(section) =>
          section.id === EXPENSES_SECTION && (
            <ExpenseTools draft={draft} tables={section.fields} onImported={onImported} />
          )
        }
      />
      <Balance balance={balance} />
      {onlyExpenses ? (
        <Panel>
          <SaveTrouble autosave={draft} describe={draft.describe} />
          <div className="row">
            <LinkButton to={paths.project(projectId, 'ejecucion')}>Volver al proyecto</LinkButton>
            <SaveStatus autosave={draft} />
          </div>
        </Panel>
      ) : (
        <Panel>
          <p>
            <strong>Es un borrador:</strong> no cuenta hasta que lo presentes.
          </p>
          <SendFiling
            draft={draft}
            action={send}
            label={subsanacion ? 'Presentar la corrección' : 'Presentar la justificación'}
            question={subsanacion ? '¿Presentar la corrección?' : '¿Presentar la justificación?'}
            consequence={`${sums}Después solo podrás cambiar lo que te pidan corregir.`}
            done={subsanacion ? 'Corrección presentada' : 'Justificación presentada'}
            send={sendJustification}
            reviewed={reviewed}
            onReview={() => setReviewed(true)}
          />
        </Panel>
      )}
    </>
  );
}
