import { amountRules, participationRules } from 'backend/src/platform/text/rules-in-words';
import type { ReactElement } from 'react';
import type { FormDto } from '#api/generated/api.schemas';
import { useVocabulary } from './type-rules';

/** Who may apply to a project type and for how much, for whoever is deciding whether to. */
export function TypeRulesList({ form }: { form: FormDto }): ReactElement {
  const rules = [...amountRules(form), ...participationRules(form, useVocabulary(form))];
  return (
    <ul className="plain-list">
      {rules.map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );
}
