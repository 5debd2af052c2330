import { LIMITS } from 'backend/src/platform/limits';
import { centerRules, teamRules, type Vocabulary } from 'backend/src/platform/text/rules-in-words';
import { createElement, type ReactElement } from 'react';
import type { FormDto, FormFieldDto } from '#api/generated/api.schemas';
import { CenterSelect, FamilySelect } from '#components/directory-selects';
import { blockId } from '#components/error-summary';
import { BudgetTotal } from './budget-total';
import { contentValues } from './content-values';
import { traitsOf } from './field-types';
import {
  attachmentAt,
  budgetSectionAt,
  capsOf,
  fieldAt,
  labelAt,
  partnerMinimumsOf,
} from './form-lookup';
import { AttachmentEditor } from './inputs/attachment-editor';
import { BudgetEditor } from './inputs/budget-editor';
import { FixedAmountEditor } from './inputs/fixed-amount-editor';
import { PartnersEditor } from './inputs/partners-editor';
import { TeamEditor } from './inputs/team-editor';
import { type ControlProps, Question } from './question';
import { listAt, type Sheet, shownProblems } from './sheet';
import { partnerRulesOf, useVocabulary } from './type-rules';

const TITLE: FormFieldDto = {
  id: 'title',
  type: 'short_text',
  label: 'Título',
  required: true,
  maxLength: LIMITS.titleCharacters,
};

interface Props {
  sheet: Sheet;
  target: string;
  /** Until the user has reviewed the form, what is merely unfinished is not marked as wrong. */
  strict: boolean;
}

function helpAt(form: FormDto, target: string, vocabulary: Vocabulary): string | undefined {
  const { limits, endorsements } = form;
  if (target === 'center') return centerRules(form, vocabulary).join(' ');
  if (target === 'team') {
    const told = endorsements?.team
      ? 'Al presentarlo, se pedirá a cada persona que acepte.'
      : 'Al presentarlo avisaremos a los que tengan cuenta en el portal.';
    return ['Quienes harán el proyecto.', told, ...teamRules(form)].join(' ');
  }
  if (target === 'partners') {
    const eligible = limits?.anyPartnerCenter ? [] : centerRules(form, vocabulary);
    return [
      'Los que participan además del centro coordinador.',
      ...partnerRulesOf(form, vocabulary),
      ...eligible,
    ].join(' ');
  }
  if (limits?.fixedAmounts && target.startsWith('budget:'))
    return 'Elige uno. No hace falta detallar los gastos.';
  const section = budgetSectionAt(form, target);
  return section ? capsOf(section) : (fieldAt(form, target) ?? attachmentAt(form, target))?.help;
}

function isOptional(form: FormDto, target: string): boolean {
  if (target === 'team') return !form.limits?.minMembers && !form.teamRoles.some(({ min }) => min);
  if (target === 'partners') return !partnerMinimumsOf(form) && !form.limits?.minTerritories;
  return (fieldAt(form, target) ?? attachmentAt(form, target))?.required === false;
}

/** Whether there is already something that can be wrong, and not only unfinished. */
function isStarted({ content, values }: Sheet, target: string): boolean {
  const totals = content?.sectionTotals.find(({ sectionId }) => `budget:${sectionId}` === target);
  if (totals) return totals.total > (totals.cap ?? Infinity);
  // Until the first save returns, the server's problem is still that it is empty.
  return [values[target], content && contentValues(content)[target]].every(
    (value = '') => typeof value !== 'object' && value !== '',
  );
}

function TargetInput({
  sheet,
  target,
  strict,
  control,
}: Props & { control: ControlProps }): ReactElement {
  const { form, values } = sheet;
  const field = target === 'title' ? TITLE : fieldAt(form, target);
  const section = budgetSectionAt(form, target);
  const attachment = attachmentAt(form, target);
  const shared = { sheet, control, strict };
  const onChange = (value: unknown): void => sheet.update(target, () => value);

  const Input = field && traitsOf(field).Input;
  if (Input) return createElement(Input, { ...shared, field, value: values[target], onChange });
  if (section && form.limits?.fixedAmounts)
    return <FixedAmountEditor {...shared} amounts={form.limits.fixedAmounts} />;
  if (section) return <BudgetEditor {...shared} section={section} />;
  if (attachment) return <AttachmentEditor {...shared} attachment={attachment} />;
  if (target === 'team') return <TeamEditor {...shared} />;
  if (target === 'partners') return <PartnersEditor {...shared} />;
  if (target === 'center')
    return <CenterSelect {...control} value={values.center as number | null} onChange={onChange} />;
  return (
    <FamilySelect
      {...control}
      mode="multiple"
      placeholder="Elige una o varias"
      value={listAt<number>(sheet, target)}
      onChange={onChange}
    />
  );
}

/** The input for one part of a project, with the server's problems under it. */
export function TargetEditor({ sheet, target, strict }: Props): ReactElement {
  const { form } = sheet;
  const vocabulary = useVocabulary(form);
  if (target === 'budget') return <BudgetTotal sheet={sheet} strict={strict} />;
  const field = fieldAt(form, target);
  if (field && !traitsOf(field).Input) {
    return (
      <div className="form-notice stack tight" id={blockId(target)}>
        <strong>{field.label}</strong>
        {field.help && <p className="prose">{field.help}</p>}
      </div>
    );
  }

  // A card shows its own problems. A budget's lines have no room for theirs, which go under the section.
  const listsEntries = budgetSectionAt(form, target) !== undefined;
  const { problems } = shownProblems(sheet, strict || isStarted(sheet, target));
  const errors = problems.filter(
    (problem) => problem.target === target && (listsEntries || !problem.place),
  );
  return (
    <Question
      target={target}
      label={labelAt(form, target)}
      help={helpAt(form, target, vocabulary)}
      optional={isOptional(form, target)}
      errors={errors.map(({ message }) => message)}
      writers={sheet.others?.filter((other) => other.target === target).map(({ name }) => name)}
    >
      {(control) => <TargetInput sheet={sheet} target={target} strict={strict} control={control} />}
    </Question>
  );
}
