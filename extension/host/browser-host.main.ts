// Chrome starts this for the extension. It joins Chrome's pipes to the runtime's socket, and ends
// with either: the extension then starts another, so no message is ever cut in two.
import { connect } from 'node:net';
import { PassThrough } from 'node:stream';

const RETRY_MS = 300;

// Standard input is read while waiting, to learn when Chrome goes.
const fromChrome = process.stdin.on('end', () => process.exit()).pipe(new PassThrough());

function join(socketPath: string): void {
  const socket = connect(socketPath);
  const retry = (): void => void setTimeout(join, RETRY_MS, socketPath);
  socket.once('error', retry);
  socket.once('connect', () => {
    socket.off('error', retry);
    socket.on('error', () => process.exit(1)).on('close', () => process.exit());
    const body = Buffer.from(JSON.stringify({ type: 'process', pid: process.ppid }));
    socket.write(Buffer.concat([new Uint8Array(Uint32Array.of(body.length).buffer), body]));
    fromChrome.pipe(socket).pipe(process.stdout);
  });
}

const [socketPath] = process.argv.slice(2);
if (!socketPath) throw new Error('Chrome starts this program; it is not for use by hand.');
join(socketPath);
