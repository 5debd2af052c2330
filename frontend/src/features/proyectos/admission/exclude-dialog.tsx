import { Checkbox } from 'antd';
import type { ReactElement } from 'react';
import type { ExcludeProjectDto } from '#api/generated/api.schemas';
import { useListReasons } from '#api/generated/master-records';
import { Field, LongTextField } from '#components/fields';
import { FormDialog, type FormDialogProps } from '#components/form-dialog';
import { atLeastOne } from '#components/form-error';
import { TwoLines } from '#components/panel';
import { FRESH } from '#lib/query-client';

interface Props extends Pick<FormDialogProps<ExcludeProjectDto>, 'onSubmit' | 'done'> {
  /** Names what is excluded: «este proyecto» or «3 proyectos». */
  what: string;
}

export function ExcludeDialog({ what, ...dialog }: Props): ReactElement {
  const { data: reasons = [] } = useListReasons({ kind: 'exclusion' }, FRESH);
  return (
    <FormDialog title={`¿Excluir ${what}?`} submitLabel="Excluir" danger width={640} {...dialog}>
      <p style={{ marginBottom: 12 }}>
        Se cancelan las subsanaciones y las evaluaciones abiertas, y se notifican los motivos. Se
        puede readmitir hasta la resolución.
      </p>
      <Field name="reasonIds" label="Motivos" rules={atLeastOne('Marca al menos un motivo.')}>
        <Checkbox.Group
          className="reason-choices"
          aria-label="Motivos"
          options={reasons.map(({ id, code, title, text }) => ({
            value: id,
            label: (
              <TwoLines detail={text}>
                {code} · {title}
              </TwoLines>
            ),
          }))}
        />
      </Field>
      <LongTextField name="comment" label="Aclaración (opcional)" />
    </FormDialog>
  );
}
