import { gridOf } from 'backend/src/platform/text/grid';
import { cleanText } from 'backend/src/platform/text/tidy';
import type { ReactElement, ReactNode } from 'react';
import type {
  BudgetSectionDto,
  ContentDto,
  FormDto,
  PartDto,
  PricedLineDto,
  ShownRowDto,
  ShownValueDto,
} from '#api/generated/api.schemas';
import { ProjectFileLink } from '#components/file-link';
import { Money } from '#components/money';
import { Panel, TwoLines } from '#components/panel';
import { formatMoney, formatNumber } from '#lib/numbers';
import { traitsOf } from './field-types';
import { budgetSectionAt, fieldAt } from './form-lookup';
import { counterpartsOf, MarkedText } from './marks';
import { RichValue } from './rich-value';
import './content.css';

export interface ContentProps {
  /** The project whose files are linked. A trial has none. */
  projectId?: number;
  form: FormDto;
  content: ContentDto;
}

/** A longer text gets a wide column. */
const WIDE_FROM = 40;

function rowsAt({ blocks }: ContentDto, target: string): ShownRowDto[] {
  return blocks.flatMap(({ parts }) => parts).find((part) => part.target === target)?.rows ?? [];
}

/** A target's value as plain text; undefined for a budget section, rows of cells or a file. */
export function textAt(content: ContentDto, target: string): string | undefined {
  const rows = rowsAt(content, target);
  if (
    target.startsWith('budget:') ||
    rows.some(({ values }) => values.some(({ fileId, label }) => fileId || label))
  )
    return undefined;
  return rows.map(({ values }) => values.map(({ text }) => text).join(' · ')).join('\n');
}

/** Whether a target reads the same in both, with the same files. */
export function isSameAt(one: ContentDto, other: ContentDto, target: string): boolean {
  const shown = (content: ContentDto): string =>
    JSON.stringify([
      rowsAt(content, target),
      // A formatted text can change in nothing but its format, or a picture.
      [content.answers[target.replace('field:', '')]].map(
        (answer) => typeof answer === 'string' && cleanText(answer).trim(),
      ),
      content.budget.filter(({ sectionId }) => `budget:${sectionId}` === target),
    ]);
  return shown(one) === shown(other);
}

/** The other side of a comparison, and the element that marks what this side does not share with it. */
export interface Against {
  content: ContentDto;
  Mark: 'ins' | 'del';
}

export function TargetValue({
  target,
  projectId,
  form,
  content,
  against,
}: ContentProps & { target: string; against?: Against }): ReactElement {
  const section = budgetSectionAt(form, target);
  if (section) return <BudgetSectionView section={section} content={content} against={against} />;

  const shown = ({ text, fileId }: ShownValueDto): ReactElement => {
    const file = content.files.find(({ id }) => id === fileId);
    return file ? (
      <ProjectFileLink projectId={projectId} file={file} />
    ) : (
      <p className="prose">{text}</p>
    );
  };
  const rows = rowsAt(content, target);
  const first = rows[0]?.values[0];
  if (!first) return <span className="muted">Sin respuesta</span>;
  const field = fieldAt(form, target);
  const { isRich, Chart } = field ? traitsOf(field) : {};
  const [answer, otherAnswer] = [content, against?.content].map(
    (one) => field && one?.answers[field.id],
  );
  if (isRich && typeof answer === 'string')
    return (
      <RichValue
        projectId={projectId}
        text={answer}
        other={typeof otherAnswer === 'string' ? otherAnswer : undefined}
        Mark={against?.Mark}
      />
    );
  if (!first.label) return shown(first);
  const counterparts = against && counterpartsOf(rows, rowsAt(against.content, target));
  const marked = (value: ShownValueDto, row: number): ReactElement => {
    const other = counterparts?.[row]?.values.find(({ label }) => label === value.label);
    if (!against || (other?.text === value.text && other.fileId === value.fileId))
      return shown(value);
    if (value.fileId) return <against.Mark>{shown(value)}</against.Mark>;
    return <MarkedText text={value.text} other={other?.text ?? ''} Mark={against.Mark} />;
  };

  const grid = gridOf(rows);
  return (
    <div className="shown-rows stack tight">
      <div className="table-scroll" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {grid.headers.map((header, column) => (
                <th key={column}>{header}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {grid.rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((value, column) => (
                  <td
                    key={column}
                    data-label={value?.label}
                    data-wide={value && value.text.length > WIDE_FROM}
                  >
                    {value && marked(value, row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {Chart && <Chart answer={answer} />}
    </div>
  );
}

function pricing({ units, unitPrice, taxRate, partnerName }: PricedLineDto): string {
  return `${formatNumber(units ?? 0)} × ${formatMoney(unitPrice ?? 0)} + ${formatNumber(taxRate ?? 0)} % de impuesto${partnerName ? ` · ${partnerName}` : ''}`;
}

function BudgetSectionView({
  section,
  content,
  against,
}: {
  section: BudgetSectionDto;
  content: ContentDto;
  against?: Against;
}): ReactElement {
  const total = content.sectionTotals.find(({ sectionId }) => sectionId === section.id)?.total ?? 0;
  const lines = content.budget.filter(({ sectionId }) => sectionId === section.id);
  return (
    <div>
      <p className="budget-row">
        {section.title} <Money cents={total} />
      </p>
      <ul className="bare-list budget-view">
        {lines.map((line) => {
          const other = against?.content.budget.find(({ id }) => id === line.id);
          const marked = (node: ReactNode, changed: boolean): ReactNode =>
            against && changed ? <against.Mark>{node}</against.Mark> : node;
          return (
            <li key={line.id}>
              <TwoLines detail={marked(pricing(line), !other || pricing(other) !== pricing(line))}>
                {marked(line.concept || 'Gasto sin concepto', other?.concept !== line.concept)}
              </TwoLines>
              {marked(<Money cents={line.amount} />, other?.amount !== line.amount)}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

interface Props extends ContentProps {
  /** Draws something beside each block's heading, such as a link to change it. */
  extra?: (firstTarget: string, title: string) => ReactNode;
  /** Draws something under each part, such as a way to ask for its correction. */
  under?: (target: string) => ReactNode;
}

export function Answers({
  parts,
  under,
  ...props
}: Omit<Props, 'extra'> & { parts: PartDto[] }): ReactElement {
  return (
    <dl className="answers">
      {parts.map(({ target, label }) => (
        <div key={target}>
          <dt>{label}</dt>
          <dd>
            <TargetValue {...props} target={target} />
            {under?.(target)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Shows a whole application that cannot be edited. */
export function ContentView({ extra, under, ...props }: Props): ReactElement {
  const { form, content } = props;
  return (
    <div className="stack">
      {content.blocks.map(({ title, parts }) => (
        <Panel key={parts[0]?.target} title={title} extra={extra?.(parts[0]?.target ?? '', title)}>
          <Answers {...props} parts={parts} under={under} />
        </Panel>
      ))}
      {!form.limits?.noMoney && (
        <Panel title="Presupuesto" extra={extra?.('budget', 'Presupuesto')}>
          {form.budgetSections.map((section) => (
            <div key={section.id}>
              <BudgetSectionView section={section} content={content} />
              {under?.(`budget:${section.id}`)}
            </div>
          ))}
          <p className="budget-row total">
            Total solicitado <Money cents={content.total} />
          </p>
        </Panel>
      )}
    </div>
  );
}
