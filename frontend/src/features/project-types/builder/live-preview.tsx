import { Fragment, memo, type ReactElement, useEffect, useMemo, useRef } from 'react';
import type { FormDto, FormFieldDto } from '#api/generated/api.schemas';
import { blockId } from '#components/error-summary';
import { stepsOf } from '#forms/steps/steps';
import { TargetEditor } from '#forms/target-editor';
import { useTrial } from '#forms/use-trial';
import { asFunded } from './funding';
import { type PartKey, PARTS } from './parts';

interface Props {
  form: FormDto;
  convocatoriaId: number;
  part: PartKey;
  openId: string | undefined;
}

/** Gives stand-in names to what is half built, so that the form can be tried all the same. */
function named(built: FormDto): FormDto {
  const form = asFunded(built);
  const titled = <Item extends { title: string }>(item: Item): Item => ({
    ...item,
    title: item.title.trim() || 'Sin nombre',
  });
  const labelled = <Item extends Pick<FormFieldDto, 'label' | 'options' | 'columns'>>(
    item: Item,
  ): Item => ({
    ...item,
    label: item.label.trim() || 'Sin nombre',
    options: item.options?.map(labelled),
    columns: item.columns?.map(labelled),
  });
  return {
    ...form,
    maxAmount: form.maxAmount || 1,
    limits: form.limits && {
      ...form.limits,
      fixedAmounts: form.limits.fixedAmounts?.map((amount) => amount || 100),
    },
    sections: form.sections.map((section) => ({
      ...titled(section),
      fields: section.fields.map(labelled),
    })),
    budgetSections: form.budgetSections.map(titled),
    attachments: form.attachments.map(titled),
    teamRoles: form.teamRoles.map(titled),
  };
}

/** The part being built as a teacher will get it, with the server's real validation. */
export const LivePreview = memo(function LivePreview({
  form,
  convocatoriaId,
  part,
  openId,
}: Props): ReactElement {
  const sheet = useTrial(
    useMemo(() => named(form), [form]),
    convocatoriaId,
  );
  const steps = stepsOf(sheet.form, sheet.values).filter(({ targets }) =>
    PARTS[part].previews.test(targets[0] ?? ''),
  );
  const frame = useRef<HTMLElement>(null);

  useEffect(() => {
    const block = openId ? document.getElementById(blockId(`field:${openId}`)) : null;
    if (block && frame.current) frame.current.scrollTop = block.offsetTop - 80;
  }, [openId, form.sections.length]);

  return (
    <section
      className="live-preview panel stack roomy"
      aria-label="Vista previa"
      tabIndex={0}
      ref={frame}
    >
      <div>
        <h2>Vista previa</h2>
        <p className="muted small">
          Puedes rellenarla para probar las condiciones y los límites. No se guarda nada.
        </p>
        {sheet.error && <p className="field-error">{sheet.error.detail}</p>}
      </div>
      {steps.length === 0 && <p className="muted">Aquí no se pide nada todavía.</p>}
      {steps.map(({ title, targets }) => (
        <Fragment key={targets[0]}>
          <h3>{title}</h3>
          {targets.map((target) => (
            <TargetEditor key={target} sheet={sheet} target={target} strict={false} />
          ))}
        </Fragment>
      ))}
    </section>
  );
});
