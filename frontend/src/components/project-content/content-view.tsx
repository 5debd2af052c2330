import type { ReactElement, ReactNode } from 'react';
import type { BudgetSectionDto, ContentDto, FormDto } from '../../api/generated/api.schemas';
import { formatMoney, formatNumber } from '../../lib/numbers';
import { Money } from '../money';
import { Panel, TwoLines } from '../panel';
import './content.css';
import { FileLink } from './file-link';
import { answerText, budgetSectionAt, fieldAt, labelAt, OWN_TARGETS } from './form-lookup';

export interface ContentProps {
  projectId: number;
  form: FormDto;
  content: ContentDto;
}

const UNANSWERED = <span className="muted">Sin respuesta</span>;

/** A target's value when it is plain text; undefined for a file or a budget section. */
export function textAt({ form, content }: ContentProps, target: string): string | undefined {
  if (target === 'title') return content.title;
  if (target === 'center') return content.center?.name ?? '';
  if (target === 'families') return content.families.map(({ name }) => name).join(' · ');
  const field = fieldAt(form, target);
  return field && field.type !== 'file' ? answerText(field, content.answers[field.id]) : undefined;
}

export function TargetValue({ target, ...props }: ContentProps & { target: string }): ReactElement {
  const { projectId, form, content } = props;
  const text = textAt(props, target);
  if (text !== undefined) return text.trim() ? <p className="prose">{text}</p> : UNANSWERED;
  const section = budgetSectionAt(form, target);
  if (section) return <BudgetSectionView section={section} content={content} />;
  const file = content.files.find(
    ({ id }) => id === content.answers[fieldAt(form, target)?.id ?? ''],
  );
  return file ? <FileLink projectId={projectId} file={file} /> : UNANSWERED;
}

function BudgetSectionView({
  section,
  content,
}: {
  section: BudgetSectionDto;
  content: ContentDto;
}): ReactElement {
  const total = content.sectionTotals.find(({ sectionId }) => sectionId === section.id)?.total ?? 0;
  const lines = content.budget.filter(({ sectionId }) => sectionId === section.id);
  return (
    <div>
      <p className="budget-row">
        {section.title} <Money cents={total} />
      </p>
      <ul className="budget-view">
        {lines.map(({ id, concept, units, unitPrice, taxRate, amount }) => (
          <li key={id}>
            <TwoLines
              detail={`${formatNumber(units ?? 0)} × ${formatMoney(unitPrice ?? 0)} + ${formatNumber(taxRate ?? 0)} % de impuesto`}
            >
              {concept || 'Gasto sin concepto'}
            </TwoLines>
            <Money cents={amount} />
          </li>
        ))}
      </ul>
    </div>
  );
}

interface Props extends ContentProps {
  /** Something beside each block's heading, such as a link to change it. */
  extra?: (firstTarget: string, title: string) => ReactNode;
}

/** A whole application, to read. */
export function ContentView({ extra, ...props }: Props): ReactElement {
  const { form, content } = props;
  const blocks = [
    { title: 'Datos generales', targets: Object.keys(OWN_TARGETS) },
    ...form.sections.map(({ title, fields }) => ({
      title,
      targets: fields.map(({ id }) => `field:${id}`),
    })),
  ];
  return (
    <div className="stack">
      {blocks.map(({ title, targets }) => (
        <Panel key={targets[0]} title={title} extra={extra?.(targets[0] ?? '', title)}>
          <dl className="answers">
            {targets.map((target) => (
              <div key={target}>
                <dt>{labelAt(form, target)}</dt>
                <dd>
                  <TargetValue {...props} target={target} />
                </dd>
              </div>
            ))}
          </dl>
        </Panel>
      ))}
      <Panel title="Presupuesto" extra={extra?.('budget', 'Presupuesto')}>
        {form.budgetSections.map((section) => (
          <BudgetSectionView key={section.id} section={section} content={content} />
        ))}
        <p className="budget-row total">
          Total solicitado <Money cents={content.total} />
        </p>
      </Panel>
    </div>
  );
}
