import { Injectable } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { RoleAssignment, User } from '../model/users/user.entity.js';
import { usersHolding } from '../model/users/user.scope.js';
import { may, type Actor } from '../platform/access/actor.js';
import { orderBySort, pageOf, whereMatches } from '../platform/database/queries.js';
import { found, notFound } from '../platform/http/api-error.js';
import { manages } from './user-management.rules.js';
import {
  toUserDto,
  type RoleAssignmentDto,
  type UserDto,
  type UserPageDto,
  type UserQueryDto,
} from './user.dto.js';

const SEARCHED = ['user.firstName', 'user.lastName', 'user.email', 'user.username', 'center.name'];
const SORTS = { name: 'user.lastName', email: 'user.email' };

@Injectable()
export class UsersService {
  constructor(private readonly database: DataSource) {}

  async get(id: number): Promise<UserDto> {
    return toUserDto(await this.withRoles(id));
  }

  async list(actor: Actor, filters: UserQueryDto): Promise<UserPageDto> {
    const db = this.database.manager;
    const query = filters.holding
      ? usersHolding(db, [filters.holding])
      : db.createQueryBuilder(User, 'user');
    query.leftJoinAndSelect('user.educationalCenter', 'center');
    whereMatches(query, SEARCHED, filters.q);
    orderBySort(query, SORTS, filters.sort ?? 'name');
    const { items: users, total } = await pageOf(query, filters);
    const assignments = await db.findBy(RoleAssignment, { userId: In(users.map(({ id }) => id)) });
    const items = users.map((user) => {
      user.roleAssignments = assignments.filter(({ userId }) => userId === user.id);
      const center = user.educationalCenter;
      return {
        ...toUserDto(user),
        center: center && { id: center.id, name: center.name },
        manageable: manages(
          actor,
          user.roleAssignments.map(({ role }) => role),
        ),
      };
    });
    return { items, total };
  }

  async rolesOf(actor: Actor, userId: number): Promise<RoleAssignmentDto[]> {
    if (userId !== actor.userId && !may(actor, 'users.manage')) throw notFound('la cuenta');
    const { roleAssignments } = await this.withRoles(userId);
    return roleAssignments.map(({ id, role, isActive }) => ({ id, role, isActive }));
  }

  private async withRoles(id: number): Promise<User> {
    const [user] = await this.database.manager.find(User, {
      where: { id },
      relations: { roleAssignments: true },
    });
    return found(user, 'la cuenta');
  }
}
