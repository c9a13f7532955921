import type { Endpoints } from '../../../runtime/api/endpoints/index.ts';
import type { Call, Feed } from '../../../runtime/api/web/endpoint.ts';

type Name = keyof Endpoints;
type Named<Kind> = { [Each in Name]: Endpoints[Each]['kind'] extends Kind ? Each : never }[Name];

export type CallName = Named<'call'>;
export type FeedName = Named<'feed'>;

type Shape<Of extends Name> = Endpoints[Of] extends
  Call<infer Takes, infer Gives> | Feed<infer Takes, infer Gives>
  ? { input: Takes; output: Gives }
  : never;

export type Input<Of extends Name> = Shape<Of>['input'];
export type Output<Of extends Name> = Shape<Of>['output'];

/** An endpoint that takes nothing is given no argument. */
export type Arguments<Of extends Name> = undefined extends Input<Of> ? [Input<Of>?] : [Input<Of>];
