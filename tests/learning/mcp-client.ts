import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

/** The official client, on a Node program that serves MCP. `call` gives a tool's text, or throws it. */
export async function connectMcp(args: string[], env: NodeJS.ProcessEnv, cwd?: string) {
  const client = new Client({ name: 'tests', version: '1.0.0' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, cwd }));

  async function call(name: string, input = {}): Promise<string> {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const text = content.map((part) => part.text).join('\n');
    if (isError) throw new Error(text);
    return text;
  }
  return { client, call };
}
