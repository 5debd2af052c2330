import { applyDecorators } from '@nestjs/common';
import { ApiExtraModels, ApiOperation, getSchemaPath } from '@nestjs/swagger';
import { WebhookEventDto } from './webhook.dto.js';

const HEADERS = {
  'webhook-id': 'The same on each attempt, so that a repeat can be ignored.',
  'webhook-timestamp': 'When this attempt was made, in Unix seconds.',
  'webhook-signature': '`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`.',
};

/** Describes in openapi.yaml the request that the portal makes to a webhook. */
export function ApiWebhookCallback(): MethodDecorator {
  const post = {
    operationId: 'receiveWebhookEvent',
    summary: 'An event, signed as Standard Webhooks says.',
    security: [],
    parameters: Object.entries(HEADERS).map(([name, description]) => ({
      ...{ name, description, in: 'header' as const, required: true, schema: { type: 'string' } },
    })),
    requestBody: {
      required: true,
      content: { 'application/json': { schema: { $ref: getSchemaPath(WebhookEventDto) } } },
    },
    responses: {
      '2XX': { description: 'Received.' },
      '4XX': { description: 'Any other reply, or none in 10 seconds, is tried again.' },
    },
  };
  return applyDecorators(
    ApiExtraModels(WebhookEventDto),
    ApiOperation({ callbacks: { event: { '{$request.body#/url}': { post } } } }),
  );
}
