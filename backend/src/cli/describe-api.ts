import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import type { OpenAPIObject } from '@nestjs/swagger';
import { AppModule } from '#app.module';
import { buildOpenApi, prefixApi } from '#platform/http/openapi';
import type { Edges } from '#platform/platform.module';

/** In preview nothing is instantiated, so this needs no database. */
export async function describeApi(): Promise<OpenAPIObject> {
  const app = await NestFactory.create(AppModule.with({} as Edges), {
    preview: true,
    logger: false,
  });
  prefixApi(app);
  return buildOpenApi(app);
}
