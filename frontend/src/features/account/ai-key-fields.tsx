import { Checkbox, Form, type FormRule, Input, Select } from 'antd';
import { API_KEY_FORMAT } from 'backend/src/platform/text/api-key';
import type { ReactElement } from 'react';
import type {
  AiProvider,
  UserSettingsChangesDto,
  UserSettingsDto,
} from '#api/generated/api.schemas';
import { Field } from '#components/fields';

const NAMES: Record<AiProvider, string> = {
  deepseek: 'DeepSeek',
  openai: 'OpenAI',
  gemini: 'Gemini',
};
const PROVIDERS = Object.keys(NAMES) as AiProvider[];

/** A badly pasted key stops the form before anything is saved. */
const KEY_RULES: FormRule[] = [
  {
    type: 'string',
    transform: (typed: string = '') => typed.trim(),
    pattern: API_KEY_FORMAT.pattern.test,
    max: API_KEY_FORMAT.max,
    message: `La clave ${API_KEY_FORMAT.pattern.complaint}.`,
  },
];

export interface AiKeyValues {
  keys?: Partial<Record<AiProvider, string>>;
  removed?: Partial<Record<AiProvider, boolean>>;
  preferredModel?: AiProvider | null;
}

/** The providers that will have a key once the form is saved. */
function usable(stored: UserSettingsDto, { keys, removed }: AiKeyValues): AiProvider[] {
  return PROVIDERS.filter(
    (provider) =>
      !removed?.[provider] && (stored[`${provider}ApiKey`] || Boolean(keys?.[provider]?.trim())),
  );
}

export function settingsChanges(
  stored: UserSettingsDto,
  values: AiKeyValues,
): UserSettingsChangesDto {
  const key = (provider: AiProvider): string | null =>
    values.removed?.[provider] ? null : (values.keys?.[provider] ?? '');
  return {
    deepseekApiKey: key('deepseek'),
    openaiApiKey: key('openai'),
    geminiApiKey: key('gemini'),
    preferredModel:
      usable(stored, values).find((provider) => provider === values.preferredModel) ?? null,
  };
}

export function AiKeyFields({ stored }: { stored: UserSettingsDto }): ReactElement {
  const keys = Form.useWatch<AiKeyValues['keys']>('keys');
  const removed = Form.useWatch<AiKeyValues['removed']>('removed');
  const offered = usable(stored, { keys, removed });
  return (
    <div className="stack tight">
      <p className="muted small">
        Se guardan cifradas y no se vuelven a mostrar. Una casilla vacía conserva la clave que ya
        tienes.
      </p>
      <div className="field-grid">
        {PROVIDERS.map((provider) => {
          const configured = stored[`${provider}ApiKey`];
          const removal = (
            <Field name={['removed', provider]} valuePropName="checked" noStyle>
              <Checkbox>Quitar la clave de {NAMES[provider]}</Checkbox>
            </Field>
          );
          return (
            <Field
              key={provider}
              name={['keys', provider]}
              label={`Clave de ${NAMES[provider]}`}
              extra={configured && removal}
              rules={removed?.[provider] ? [] : KEY_RULES}
            >
              <Input
                type="password"
                autoComplete="new-password"
                disabled={removed?.[provider]}
                placeholder={configured ? 'Configurada' : 'API no configurada'}
              />
            </Field>
          );
        })}
        <Field
          name="preferredModel"
          label="Modelo preferido"
          initialValue={stored.preferredModel}
          getValueProps={(value: AiProvider) => ({
            value: offered.includes(value) ? value : undefined,
          })}
        >
          <Select
            allowClear
            placeholder={offered.length > 0 ? 'Sin preferencia' : 'API no configurada'}
            notFoundContent="Añade antes una clave."
            options={offered.map((value) => ({ value, label: NAMES[value] }))}
          />
        </Field>
      </div>
    </div>
  );
}
