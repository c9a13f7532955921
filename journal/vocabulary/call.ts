import { z } from 'zod';

export const MediaCommand = z.enum(['play', 'pause', 'stop', 'next', 'previous']);
export type MediaCommand = z.infer<typeof MediaCommand>;

export const VolumeChange = z.enum(['up', 'down', 'mute', 'unmute']);

/** A request to something that is worked without the screen. Values are never part of a script. */
export const Call = z.discriminatedUnion('service', [
  z.object({ service: z.literal('media'), command: MediaCommand }),
  /** A number is a percentage. */
  z.object({ service: z.literal('volume'), to: z.union([VolumeChange, z.number()]) }),
  /** An obs-websocket request, with its `data` as JSON. */
  z.object({ service: z.literal('obs'), request: z.string(), data: z.string().optional() }),
  z.object({ service: z.literal('applescript'), script: z.string(), values: z.array(z.string()) }),
  z.object({ service: z.literal('shortcut'), name: z.string(), input: z.string().optional() }),
  z.object({ service: z.literal('notes'), text: z.string() }),
]);
export type Call = z.infer<typeof Call>;
export type CallOf<Service extends Call['service']> = Extract<Call, { service: Service }>;

export const ServiceName = z.enum(Call.options.map(({ shape }) => shape.service.value));
export type ServiceName = Call['service'];
