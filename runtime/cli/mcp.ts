import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { connect } from '../agents/connect.ts';
import { createMcpServer } from '../agents/mcp.ts';

/** It serves until its input ends. Sayso itself may be started, and ended, meanwhile. */
export function mcp(): void {
  const sayso = connect();
  serveStdio(() => createMcpServer(sayso));
}
