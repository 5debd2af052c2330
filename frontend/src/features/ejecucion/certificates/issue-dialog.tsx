import '#features/ejecucion/ejecucion.css';
import { Checkbox, Form } from 'antd';
import { hoursServed } from 'backend/src/platform/text/hours-served';
import type { ReactElement } from 'react';
import type { ProjectCertificatesDto } from '#api/generated/api.schemas';
import { useIssueCertificates } from '#api/generated/certificates';
import { DayField } from '#components/day-input';
import { Field, TextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { formatNumber } from '#lib/numbers';
import { hoursInWords } from './served';

interface Row {
  isChosen: boolean;
  name: string;
  firstDay: string | null;
  lastDay: string | null;
}

export function IssueDialog({
  projectId: id,
  certificates,
}: {
  projectId: number;
  certificates: ProjectCertificatesDto;
}): ReactElement {
  const { uncertified, needConfirming, stamp, ...execution } = certificates;
  const [form] = Form.useForm<{ rows: Row[] }>();
  const rows = (Form.useWatch('rows', form) as Row[] | undefined) ?? [];
  const issue = useIssueCertificates();
  const hoursOf = (wholeHours: number, { firstDay, lastDay }: Partial<Row> = {}): string | false =>
    wholeHours > 0 &&
    !!firstDay &&
    !!lastDay &&
    firstDay <= lastDay &&
    `${hoursInWords(hoursServed(wholeHours, execution, { firstDay, lastDay }))} de ${formatNumber(wholeHours)}`;
  return (
    <FormDialog<{ rows: Row[] }>
      title="¿A quién se certifica?"
      submitLabel="Expedir"
      width={760}
      form={form}
      initialValues={{
        rows: uncertified.map(({ name, firstDay, lastDay }) => ({
          name,
          firstDay,
          lastDay,
          isChosen: needConfirming || uncertified.length === 1,
        })),
      }}
      onSubmit={({ rows: all = [] }) => {
        const people = all.flatMap(({ isChosen, name, firstDay, lastDay }, index) =>
          isChosen
            ? [
                {
                  key: uncertified[index]?.key ?? '',
                  name,
                  firstDay: firstDay as string,
                  lastDay: lastDay as string,
                },
              ]
            : [],
        );
        return issue.mutateAsync({ id, params: { seen: stamp }, data: { people } });
      }}
      done="Certificados confirmados"
    >
      <div className="stack">
        <p>
          Las fechas salen del equipo y de sus cambios. Corrígelas si no son ciertas. Quien no tiene
          cuenta recibe el suyo por correo, si el portal puede enviarlo.
        </p>
        {uncertified.map(({ key, name, role, wholeHours }, index) => (
          <fieldset key={key} className="quote change-group certified-person" aria-label={name}>
            <Field
              name={['rows', index, 'isChosen']}
              valuePropName="checked"
              extra={[role, hoursOf(wholeHours, rows[index])].filter(Boolean).join(' · ')}
            >
              <Checkbox>
                Certificar a <strong>{name}</strong>
              </Checkbox>
            </Field>
            {rows[index]?.isChosen && (
              <div className="field-grid">
                <TextField
                  name={['rows', index, 'name']}
                  label="Nombre"
                  required="Escribe el nombre."
                />
                <DayField
                  name={['rows', index, 'firstDay']}
                  label="Desde"
                  required="Indica el día."
                />
                <DayField
                  name={['rows', index, 'lastDay']}
                  label="Hasta"
                  required="Indica el día."
                />
              </div>
            )}
          </fieldset>
        ))}
      </div>
    </FormDialog>
  );
}
