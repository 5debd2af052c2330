import { Module } from '@nestjs/common';
import { RbacModule } from '#rbac/rbac.module';
import { ReportsModule } from '#reports/reports.module';
import { UsersModule } from '#users/users.module';
import { AdministrationExportsController } from './exports.controller.js';

@Module({
  imports: [RbacModule, ReportsModule, UsersModule],
  controllers: [AdministrationExportsController],
})
export class AdministrationModule {}
