import { Radio } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { AbstainDto, EvaluationDto } from '#api/generated/api.schemas';
import { useAbstain, useConfirmNoConflict } from '#api/generated/evaluations';
import { ActionButton } from '#components/action-button';
import { Deadline } from '#components/deadline';
import { DialogAction } from '#components/dialog-action';
import { Field, LongTextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { FormError } from '#components/form-error';
import { Facts, Panel } from '#components/panel';
import { paths } from '#lib/paths';
import { toastSuccess } from '#lib/toast';
import { EvaluationPageFrame } from './evaluation-frame';

export function AbstainButton({
  evaluation: { id, actions, conflictCheck },
}: {
  evaluation: EvaluationDto;
}): ReactElement {
  const navigate = useNavigate();
  const abstain = useAbstain({
    mutation: {
      meta: { keepsCache: true },
      onSuccess: () => {
        toastSuccess('Abstención registrada');
        return navigate(paths.evaluations);
      },
    },
  });
  return (
    <DialogAction action={actions.abstain} label="Abstenerme">
      <FormDialog<AbstainDto>
        title="Abstenerse de evaluar este proyecto"
        submitLabel="Abstenerme"
        width={620}
        onSubmit={(data) => abstain.mutateAsync({ id, data })}
      >
        <Field name="ground" label="Motivo (Ley 40/2015, artículo 23)" required="Elige el motivo.">
          <Radio.Group
            vertical
            aria-label="Motivo"
            options={conflictCheck?.grounds.map(({ ground, label }) => ({
              value: ground,
              label,
            }))}
          />
        </Field>
        <LongTextField
          name="comment"
          label="Aclaración (opcional)"
          extra="Dejarás de ver el proyecto, y se borrará lo que hayas puntuado. No se puede deshacer."
        />
      </FormDialog>
    </DialogAction>
  );
}

/** Asks an evaluator about conflicts of interest before the project opens. */
export function ConflictCheck({ evaluation }: { evaluation: EvaluationDto }): ReactElement {
  const { id, blind, conflictCheck, actions, due } = evaluation;
  const confirm = useConfirmNoConflict();
  return (
    <EvaluationPageFrame narrow evaluation={evaluation}>
      <Panel title="Antes de abrir el proyecto">
        {blind ? (
          <p>
            La revisión es ciega: no verás de quién es. Si lo reconoces al leerlo y tienes un
            conflicto, podrás abstenerte entonces.
          </p>
        ) : (
          <Facts
            items={{
              Personas: conflictCheck?.people.join(', '),
              'Centros y empresas': conflictCheck?.entities.join(', '),
            }}
          />
        )}
        <div className="stack tight">
          <strong>Debes abstenerte si se da alguno de estos motivos:</strong>
          <ul className="plain-list">
            {conflictCheck?.grounds.map(({ ground, label }) => (
              <li key={ground}>{label}.</li>
            ))}
          </ul>
        </div>
        {due && <Deadline deadline={due} />}
        <FormError error={confirm.error} />
        <div className="row">
          <ActionButton
            action={actions.confirm}
            type="primary"
            loading={confirm.isPending || confirm.isSuccess}
            onClick={() => confirm.mutate({ id })}
          >
            No tengo conflicto: abrir el proyecto
          </ActionButton>
          <AbstainButton evaluation={evaluation} />
        </div>
      </Panel>
    </EvaluationPageFrame>
  );
}
