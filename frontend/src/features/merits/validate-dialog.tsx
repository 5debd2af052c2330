import { Form } from 'antd';
import { type ReactElement, useEffect } from 'react';
import { Link } from 'react-router-dom';
import { useValidateMerits } from '#api/generated/merits';
import type { ProjectMeritsDto } from '#api/generated/api.schemas';
import { DecimalInput } from '#components/decimal-input';
import { Field, LongTextField } from '#components/fields';
import { FormDialog, type FormDialogProps } from '#components/form-dialog';
import { formatNumber } from '#lib/numbers';
import { paths } from '#lib/paths';

interface Values {
  corrections: { points: number; reason?: string }[];
}

interface Props extends Pick<FormDialogProps<Values>, 'onClose' | 'staysOpen'> {
  merits: ProjectMeritsDto;
  submitLabel?: string;
  onValidated?: () => void;
}

/** Each merit starts at the points that count now. Giving others asks why. */
export function ValidateDialog({
  merits,
  submitLabel = 'Validar',
  onValidated,
  ...dialog
}: Props): ReactElement {
  const { project, center, items, stamp } = merits;
  const [form] = Form.useForm<Values>();
  const typed = Form.useWatch('corrections', form) as Values['corrections'] | undefined;
  const validate = useValidateMerits();
  const send = async ({ corrections }: Values): Promise<void> => {
    const data = {
      corrections: items.map(({ id, computed }, index) => ({
        meritId: id,
        points: computed,
        ...corrections[index],
      })),
    };
    await validate.mutateAsync({ id: project.id, params: { seen: stamp }, data });
    onValidated?.();
  };
  // If what a merit counts changes meanwhile, the earlier figure must not pass for a correction.
  const shown = JSON.stringify(
    items.map(({ points, reason }) => ({ points, reason: reason ?? undefined })),
  );
  useEffect(() => form.setFieldValue('corrections', JSON.parse(shown)), [form, shown]);
  return (
    <FormDialog<Values>
      {...dialog}
      title={`Méritos de «${project.title}»`}
      submitLabel={submitLabel}
      width={680}
      form={form}
      done="Méritos validados"
      onSubmit={send}
    >
      <div className="stack">
        <p className="muted">
          N.º {project.registryNumber} · {center} ·{' '}
          <Link to={paths.project(project.id, 'solicitud')} target="_blank">
            Abrir la solicitud en otra pestaña
          </Link>
        </p>
        {items.map(({ id, title, basis, earlier, computed, maxPoints }, index) => (
          <div key={id} className="quote" role="group" aria-label={title}>
            <div className="row spread top">
              <div className="grows">
                <strong>{title}</strong>
                <p className="small prose">{basis}</p>
                {earlier && <p className="muted small prose">{earlier}</p>}
              </div>
              <Field
                name={['corrections', index, 'points']}
                extra={`Calculados: ${formatNumber(computed)} de ${formatNumber(maxPoints)}`}
                required="Escribe los puntos."
                style={{ margin: 0, width: 160 }}
              >
                <DecimalInput aria-label={`Puntos de ${title}`} max={maxPoints} />
              </Field>
            </div>
            {(typed?.[index]?.points ?? computed) !== computed && (
              <LongTextField
                name={['corrections', index, 'reason']}
                label="Motivo de la corrección"
                extra="Quienes presentan el proyecto lo leerán con la lista."
                required="Explica por qué lo corriges."
              />
            )}
          </div>
        ))}
      </div>
    </FormDialog>
  );
}
